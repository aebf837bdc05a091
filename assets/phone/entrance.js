// The form for the room code, and the notices that say why a guest is not in the game.
/** @import { State, ToPhone } from "./types/messages.js" */
/** @import { App, ScreenId } from "./app.js" */
import { $, button, input, onSubmit, recall, remember, setIcon, setPawn, write } from "./dom.js";
import { facts } from "./facts.js";
import { announce } from "./overlays.js";
import { t } from "./texts.js";

export const CODE_PROBLEMS = ["no_code", "wrong_length", "wrong_code", "too_many_tries"];

/** @type {Record<string, {icon?: string, action?: string}>} */
const NOTICES = {
  connecting: { icon: "screen" },
  switched_off: { icon: "screen" },
  locked: { icon: "lock" },
  card: { icon: "card" },
  asked: { action: "cancel" },
  removed: { icon: "phone", action: "notice.rejoin" },
  elsewhere: { icon: "phone", action: "notice.play_here" },
  crowded: { icon: "warning", action: "notice.rejoin" },
};

/** @param {string} text */
const lettersOf = (text) => text.replace(/%[\da-f]{2}|[^a-z\d]/gi, "").toUpperCase();

/**
 * What a phone with this screen would lose if the game forgot it.
 * @param {State} state
 */
function placeIn(state) {
  if (state.screen === "card" || (state.screen === "play" && state.is_the_card)) return "card";
  if (state.screen === "asked") return "request";
  return state.screen === "lobby" || state.screen === "play" ? "seat" : "";
}

export class Entrance {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.token = recall("token");
    this.room = recall("room");
    this.lost = "";
    input("code-input").value = lettersOf(location.pathname);
    input("code-input").oninput = () => {
      app.refusal = "no_code";
      app.render();
    };
    onSubmit("code", () => app.enter(this.typedCode));
    $("notice-button").onclick = () => (app.state?.screen === "asked" ? app.ask({ type: "withdraw" }) : app.enter(app.link.room));
  }

  get typedCode() {
    return lettersOf(input("code-input").value);
  }

  /**
   * A new token in the same room means that the game forgot this phone while it was out of reach.
   * @param {ToPhone} message
   */
  hear(message) {
    if (message.type === "welcome") {
      const forgotten = message.token !== this.token && this.app.link.room === this.room;
      this.lost = (forgotten && recall("place")) || "";
      [this.token, this.room] = [message.token, this.app.link.room];
    }
    if (message.type === "refused" && message.reason === "removed") remember("place", "");
    if (message.type !== "state") return;
    if (this.lost && !placeIn(message)) announce(t(`lost.${this.lost}`));
    this.lost = "";
    remember("place", placeIn(message));
  }

  /** @param {ScreenId} screen */
  render(screen) {
    if (screen === "code") this.renderCode();
    if (screen === "notice") this.renderNotice();
  }

  renderCode() {
    const count = this.typedCode.length;
    const untried = this.app.refusal === "no_code" || !count;
    write("code-hint", t(untried ? "code.hint" : `code.${this.app.refusal}`, { count, length: facts.limits.code }));
    $("code-hint").classList.toggle("problem", !untried);
    button("code-enter").disabled = !count;
  }

  renderNotice() {
    const { state, refusal } = this.app;
    const kind = refusal ?? (state && state.screen in NOTICES ? state.screen : "connecting");
    const request = state?.screen === "asked" ? state : undefined;
    const { icon, action } = NOTICES[kind];
    setIcon("notice-icon", icon);
    setPawn("notice-pawn", request?.pawn, "thinking");
    write("notice-title", request?.name === "" ? t("notice.asked_nameless") : t(`notice.${kind}`, request));
    write("notice-hint", t(`notice.${kind}_hint`));
    write("notice-button", action && t(action));
    $("notice-button").classList.toggle("main", !request);
  }
}
