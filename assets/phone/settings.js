// The dialog behind the gear button: language, colour help, the chime, and leaving.
/** @import { App } from "./app.js" */
import { soundIsOn } from "./device.js";
import { $, all, dialog, make, remember, show } from "./dom.js";
import { facts } from "./facts.js";
import { question } from "./overlays.js";
import { language, texts } from "./texts.js";

export class Settings {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    for (const one of all(".open-settings")) one.onclick = () => dialog("settings").showModal();
    for (const one of all(".colour-help")) one.onclick = () => app.ask({ type: "colour_help", on: !this.colourHelp });
    for (const [code, name] of Object.entries(facts.languages)) {
      $("languages").append(make("button", { lang: code, onclick: () => this.chooseLanguage(code) }, name));
    }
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
    const { state } = this.app;
    return state !== null && "colour_help" in state && state.colour_help;
  }

  /** @param {string} code */
  chooseLanguage(code) {
    remember("language", code);
    this.app.followLanguage();
  }

  render() {
    show("leave", this.app.seated);
    for (const one of all(".colour-help")) {
      one.hidden = !this.app.seated;
      one.setAttribute("aria-checked", `${this.colourHelp}`);
    }
    $("sound").setAttribute("aria-checked", `${soundIsOn()}`);
    for (const one of all("#languages button")) one.setAttribute("aria-pressed", `${one.lang === language}`);
  }
}
