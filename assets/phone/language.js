// Keeps the page's language in step with that of the person whom the phone stands for.
/** @import { ToPhone } from "./types/messages.js" */
/** @import { App } from "./app.js" */
import { $, all, make, recall, remember } from "./dom.js";
import { facts } from "./facts.js";
import { language, loadLanguage } from "./texts.js";

/** The guest's choice on this phone, or else the browser's language, if the game has it. */
export function phonesLanguage() {
  const ofBrowser = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return [recall("language"), ...ofBrowser].find((code) => code && facts.languages[code]);
}

export class Language {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.byHand = ""; // a choice that the game has yet to take in
    for (const [code, name] of Object.entries(facts.languages)) {
      $("languages").append(make("button", { lang: code, onclick: () => this.choose(code) }, name));
    }
  }

  /** @param {string} code */
  choose(code) {
    remember("language", code);
    this.byHand = code;
    this.follow();
  }

  /** @param {ToPhone} message */
  hear(message) {
    if (message.type === "state") this.follow();
  }

  async follow() {
    const { state, personal, link } = this.app;
    if (personal?.speaks === this.byHand) this.byHand = "";
    const offered = personal && (this.byHand || (!personal.speaks && phonesLanguage()));
    if (offered) link.send({ type: "speak", language: offered, by_hand: Boolean(this.byHand) });
    // The table's card is in the language of each giver whom it is handed to.
    const ofCard = state?.screen === "play" && state.is_the_card && state.speaks;
    const wanted = [ofCard, this.byHand, personal?.speaks, phonesLanguage(), state?.language];
    if (await loadLanguage(wanted.find((code) => code && facts.languages[code]) || "en")) this.app.render();
  }

  render() {
    for (const one of all("#languages button")) one.setAttribute("aria-pressed", `${one.lang === language}`);
  }
}
