// Passes the game's messages to the parts of the page, and shows the screen that they call for.
/** @import { FromPhone, News, State, Text, ToPhone } from "./types/messages.js" */
import { loadBoard, loadedBoard } from "./colours.js";
import { stayAwake } from "./device.js";
import { recall, remember, show, write } from "./dom.js";
import { CODE_PROBLEMS, Entrance } from "./entrance.js";
import { facts } from "./facts.js";
import { Host } from "./host.js";
import { Joining } from "./joining.js";
import { Language } from "./language.js";
import { Link } from "./link.js";
import { announce, clearToast, closeDialogs, toast } from "./overlays.js";
import { Play } from "./play.js";
import { Settings } from "./settings.js";
import { say, t } from "./texts.js";

/** @typedef {"code" | "notice" | "join" | "lobby" | "play"} ScreenId The id of a screen's element. */

/**
 * A part of the page, such as a screen or a panel. To add one, put it in `App.parts`.
 * @typedef {object} Part
 * @property {(screen: ScreenId) => void} render Called after every change, whichever screen shows.
 * @property {(message: ToPhone) => void} [hear] Called for every message, before `render`.
 */

/**
 * A request without the fields that are filled in when it is sent.
 * @template {string} Filled
 * @template [Message=FromPhone]
 * @typedef {Message extends Record<Filled, unknown> ? Omit<Message, Filled> : never} Without
 */

/** @type {ScreenId[]} */
const SCREENS = ["code", "notice", "join", "lobby", "play"];
const NEWS_REMEMBERED = 10;
// These problems are put to the guest as questions.
const ASKED = /^(referee\.|phone\.join\.is_)/;

export class App {
  constructor() {
    /** @type {State | null} */
    this.state = null;
    /** @type {string | null} Why the phone is not connected, if the guest must act on that. */
    this.refusal = null;
    this.link = new Link((/** @type {ToPhone | {type: "offline"}} */ message) => this.hear(message));
    this.entrance = new Entrance(this);
    this.joining = new Joining(this);
    this.play = new Play(this);
    /** @type {Part[]} */
    this.parts = [this.entrance, this.joining, new Settings(this), new Language(this), this.play, new Host(this)];
  }

  /** Whether the phone has a seat, or is the table's card. */
  get takesPart() {
    return ["lobby", "play", "card"].includes(this.state?.screen ?? "");
  }

  /** The screen, if the phone stands for one person. */
  get personal() {
    const { state } = this;
    return state?.screen === "lobby" || (state?.screen === "play" && !state.is_the_card) ? state : null;
  }

  start() {
    const room = this.entrance.typedCode || recall("room");
    if (room) return this.enter(room);
    this.refusal = "no_code";
    this.render();
  }

  /** @param {string} room */
  enter(room) {
    this.state = null;
    this.refusal = room.length === facts.limits.code ? null : "wrong_length";
    if (!this.refusal) this.link.open(room);
    this.render();
  }

  /**
   * Sends a request, and shows the problem if it is refused.
   * @param {Without<"id">} request
   * @param {() => boolean} [isOvertaken] Whether news has since told the guest more than a refusal would.
   * @returns {Promise<Text | null>} The problem.
   */
  async ask(request, isOvertaken) {
    const answer = this.link.ask(request);
    this.render();
    const problem = await answer;
    if (problem && !ASKED.test(problem.key) && !isOvertaken?.()) toast(say(problem));
    this.render();
    return problem;
  }

  /** @param {ToPhone | {type: "offline"}} message */
  hear(message) {
    if (message.type === "pong") return;
    if (message.type === "news") this.tell(message);
    if (message.type === "state") this.follow(message);
    if (message.type === "welcome") {
      remember("room", this.link.room);
      history.replaceState(null, "", `/${this.link.room}`);
      this.refusal = null;
    }
    if (message.type === "refused" && (!this.link.wanted || message.reason === "switched_off")) {
      this.refusal = message.reason;
      this.state = null;
      this.clearOverlays();
    }
    if (message.type !== "offline") for (const part of this.parts) part.hear?.(message);
    this.render();
  }

  /**
   * The game sends its news again on every new connection.
   * @param {News} news
   */
  tell(news) {
    const seen = (recall("news") ?? "").split(" ");
    if (seen.includes(news.id)) return;
    remember("news", [...seen, news.id].slice(-NEWS_REMEMBERED).join(" "));
    announce(say(news));
  }

  /** @param {State} state */
  follow(state) {
    if (state.screen !== this.state?.screen) {
      this.clearOverlays();
      this.joining.editing = false;
    }
    this.state = state;
    if (state.screen === "play") loadBoard(state.game.board).then((changed) => changed && this.render());
  }

  clearOverlays() {
    closeDialogs();
    clearToast();
  }

  /** @returns {ScreenId} */
  get screen() {
    const { state, refusal } = this;
    if (refusal) return CODE_PROBLEMS.includes(refusal) ? "code" : "notice";
    switch (state?.screen) {
      case "join":
      case "ask":
        return "join";
      case "lobby":
        return this.joining.editing ? "join" : "lobby";
      case "play":
        return state.game.board === loadedBoard ? "play" : "notice";
      default:
        return "notice";
    }
  }

  render() {
    const { screen, state, link } = this;
    for (const id of SCREENS) show(id, id === screen);
    show("outside", screen !== "play");
    write("offline", state && link.wanted && !link.online && t(link.longLost ? "long_lost" : "reconnecting"));
    const gameIsOver = state?.screen === "play" && state.game.phase === "over";
    stayAwake(this.takesPart && !link.longLost && !gameIsOver);
    for (const part of this.parts) part.render(screen);
  }
}
