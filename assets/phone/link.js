// The connection to the game. It mends itself, and sends an unanswered move again.
/** @import { Channel } from "./channels.js" */
/** @import { FromPhone, State, Text, ToPhone } from "./types/messages.js" */
/** @import { Without } from "./app.js" */
import { openRequests, openSocket } from "./channels.js";
import { recall, remember } from "./dom.js";

const PING_MS = 3000;
const PATIENCE_MS = 4000;
const PATIENCE_TO_OPEN_MS = 2000;
const PATIENCE_ON_WAKING_MS = 300;
const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2000;
const LONG_LOST_MS = 20000;
// After these, trying again is up to the guest.
const FINAL = ["wrong_code", "too_many_tries", "removed", "elsewhere", "crowded"];

export class Link {
  /** @param {(message: ToPhone | {type: "offline"}) => void} hear Gets every message, and word of a lost connection. */
  constructor(hear) {
    this.hear = hear;
    this.room = "";
    this.online = false;
    this.wanted = false;
    /** @type {{message: FromPhone & {id: number}, resolve: (problem: Text | null) => void} | null} */
    this.pending = null;
    this.lastId = Date.now();
    this.openChannel = openSocket;
    /** @type {Channel | null} */
    this.channel = null;
    this.channelWorks = false;
    this.failures = 0;
    /** @type {number | null} */
    this.lostAt = null;
    /** @type {number | undefined} */
    this.retry = undefined;
    /** @type {number | undefined} */
    this.watchdog = undefined;
    setInterval(() => document.hidden || this.ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", (event) => event.persisted && this.wake());
  }

  get longLost() {
    return this.lostAt !== null && Date.now() - this.lostAt > LONG_LOST_MS;
  }

  open(room = this.room) {
    this.room = room;
    this.wanted = true;
    this.failures = 0;
    this.lostAt = null;
    this.connect();
  }

  connect() {
    this.hangUp();
    this.channelWorks = false;
    this.channel = this.openChannel({
      opened: () => {
        this.expectAnswer(PATIENCE_MS);
        this.send({ type: "hello", room: this.room, token: recall("token") });
      },
      heard: (text) => this.receive(JSON.parse(text)),
      closed: () => this.lost(),
    });
    this.expectAnswer(this.failures ? PATIENCE_MS : PATIENCE_TO_OPEN_MS);
  }

  hangUp() {
    clearTimeout(this.retry);
    this.stopWatchdog();
    this.channel?.close();
    this.channel = null;
    this.online = false;
  }

  lost() {
    this.hangUp();
    // The two kinds of channel take turns until one gets through.
    if (!this.channelWorks) this.openChannel = this.openChannel === openSocket ? openRequests : openSocket;
    this.lostAt ??= Date.now();
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), delay * (0.75 + Math.random() / 2));
    this.hear({ type: "offline" });
  }

  ping() {
    if (!this.online || this.watchdog) return;
    this.send({ type: "ping" });
    this.expectAnswer(PATIENCE_MS);
  }

  // A channel can look open long after the phone has slept or left the Wi-Fi.
  wake() {
    if (!this.wanted || document.hidden) return;
    this.failures = 0;
    if (!this.online) return this.connect();
    this.send({ type: "ping" });
    this.expectAnswer(PATIENCE_ON_WAKING_MS, () => this.connect());
  }

  /** @param {number} patience */
  expectAnswer(patience, otherwise = () => this.lost()) {
    this.stopWatchdog();
    this.watchdog = setTimeout(otherwise, patience);
  }

  stopWatchdog() {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  /** @param {FromPhone} message */
  send(message) {
    this.channel?.send(JSON.stringify(message));
  }

  /**
   * One request at a time, so a double tap does no harm.
   * @param {Without<"id">} request
   * @returns {Promise<Text | null>} The problem.
   */
  ask(request) {
    if (this.pending) return Promise.resolve(null);
    return new Promise((resolve) => {
      this.pending = { message: { ...request, id: ++this.lastId }, resolve };
      if (this.online) this.send(this.pending.message);
    });
  }

  /** @param {Text | null} problem */
  settle(problem) {
    this.pending?.resolve(problem);
    this.pending = null;
  }

  /** @param {ToPhone} message */
  receive(message) {
    this.stopWatchdog();
    this.channelWorks = true;
    if (message.type === "welcome") {
      remember("token", message.token);
      this.expectAnswer(PATIENCE_MS);
    }
    if (message.type === "answer" && message.id === this.pending?.message.id) this.settle(message.problem);
    if (message.type === "state" && !this.online) this.resume(message);
    if (message.type === "refused" && FINAL.includes(message.reason)) {
      this.wanted = false;
      this.hangUp();
    }
    if (message.type === "refused") this.settle(null);
    this.hear(message);
  }

  /** @param {State} state */
  resume(state) {
    this.online = true;
    this.failures = 0;
    this.lostAt = null;
    const unanswered = this.pending?.message;
    if (!unanswered) return;
    const turnIsOver = "turn_id" in unanswered && !("turn_id" in state && state.turn_id === unanswered.turn_id);
    if (turnIsOver) this.settle(null);
    else this.send(unanswered);
  }
}
