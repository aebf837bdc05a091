// The host's panel, on the one phone that the TV has made the host's.
/** @import { App } from "./app.js" */
/** @import { HostButton, HostSection, ToPhone } from "./types/messages.js" */
import { callOwner } from "./device.js";
import { all, dialog, fill, make } from "./dom.js";
import { announce, question } from "./overlays.js";
import { say, t } from "./texts.js";

// A sleeping phone often wakes, and the TV often answers, before the host need be disturbed.
const CALL_AFTER_MS = 2000;

export class Host {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    /** @type {HostSection[]} */
    this.sections = [];
    /** @type {string[]} */
    this.waiting = [];
    for (const one of all(".open-host")) one.onclick = () => dialog("host").showModal();
  }

  /** @param {ToPhone} message */
  hear(message) {
    if (message.type === "welcome") this.sections = [];
    if (message.type !== "host") return;
    // A panel that opened under a finger in the middle of a move would take the next tap.
    const added = message.waiting.filter((one) => !this.waiting.includes(one));
    this.sections = message.sections;
    this.waiting = message.waiting;
    if (added.length && this.app.screen === "lobby") dialog("host").showModal();
    for (const id of added) setTimeout(() => this.call(id), CALL_AFTER_MS);
  }

  /**
   * Chimes and says who waits for the host, if they still do.
   * @param {string} id Of the first button of their section.
   */
  call(id) {
    const title = this.sections.find(({ buttons }) => buttons[0]?.id === id)?.title;
    if (!title) return;
    callOwner();
    if (!dialog("host").open) announce(t("host.call", { what: say(title) }));
  }

  /** @param {HostButton} button */
  press(button) {
    const send = () => this.app.ask({ type: "host", button: button.id });
    if (button.chosen === null) dialog("host").close();
    if (!button.question) return send();
    question({ icon: "whistle", title: say(button.label), text: say(button.question), no: t("cancel"), yes: say(button.label), onYes: send });
  }

  /** @param {HostButton} button */
  buttonFor(button) {
    const note = button.note && make("small", {}, say(button.note));
    const made = make("button", { className: button.main ? "main" : "", onclick: () => this.press(button) }, say(button.label), note);
    if (button.chosen !== null) made.setAttribute("aria-pressed", String(button.chosen));
    return made;
  }

  render() {
    const { sections, waiting } = this;
    for (const one of all(".open-host")) {
      one.hidden = sections.length === 0;
      one.classList.toggle("calling", waiting.length > 0);
      one.ariaLabel = t(waiting.length ? "host.calling" : "host.title");
    }
    if (sections.length === 0) dialog("host").close();
    fill("host-sections", sections, () =>
      sections.flatMap(({ title, buttons }) => [
        title && make("h2", {}, say(title)),
        make("div", { className: "host-buttons" }, ...buttons.map((one) => this.buttonFor(one))),
      ]),
    );
  }
}
