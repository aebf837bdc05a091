// The dialog behind the gear button: colour help, the chime, and leaving.
/** @import { App } from "./app.js" */
import { soundIsOn } from "./device.js";
import { $, all, dialog, remember, show } from "./dom.js";
import { question } from "./overlays.js";
import { texts } from "./texts.js";

export class Settings {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    for (const one of all(".open-settings")) one.onclick = () => dialog("settings").showModal();
    for (const one of all(".colour-help")) one.onclick = () => app.ask({ type: "colour_help", on: !this.colourHelp });
    $("sound").onclick = () => {
      remember("sound", soundIsOn() ? "off" : "on");
      app.render();
    };
    $("leave").onclick = () => {
      const [title, text, no, yes] = texts("menu.leave_title", "menu.leave_hint", "menu.stay", "menu.leave_confirm");
      question({ icon: "phone", title, text, no, yes, onYes: () => app.ask({ type: "leave" }) });
    };
  }

  get colourHelp() {
    return this.app.personal?.colour_help ?? false;
  }

  render() {
    show("leave", this.app.takesPart);
    for (const one of all(".colour-help")) {
      one.hidden = !this.app.personal;
      one.setAttribute("aria-checked", `${this.colourHelp}`);
    }
    $("sound").setAttribute("aria-checked", `${soundIsOn()}`);
  }
}
