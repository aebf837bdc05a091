// The connection to the game. It mends itself, and sends an unanswered move again.
// @ts-nocheck
import { recall, remember } from "./dom.js";

const PING_MS = 3000;
const PATIENCE_MS = 4000;
const LONGEST_RETRY_MS = 2000;
const LONG_LOST_MS = 20000;
// After these, trying again is up to the guest.
const FINAL = ["wrong_code", "too_many_tries", "removed", "elsewhere", "crowded"];

export class Link {
  // `hear` gets every message, and {type: "offline"} when the connection is lost.
  constructor(hear) {
    this.hear = hear;
    this.online = false;
    this.wanted = false;
    this.pending = null;
    this.lastId = Date.now();
    const check = () => document.hidden || this.check();
    setInterval(check, PING_MS);
    document.addEventListener("visibilitychange", check);
    for (const event of ["online", "pageshow"]) addEventListener(event, check);
  }

  get longLost() {
    return this.lostAt && Date.now() - this.lostAt > LONG_LOST_MS;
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
    const socket = new WebSocket(`ws://${location.host}/ws`);
    this.socket = socket;
    socket.onopen = () => this.send({ type: "hello", room: this.room, token: recall("token") });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lost();
    this.expectAnswer();
  }

  hangUp() {
    clearTimeout(this.retry);
    clearTimeout(this.watchdog);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.watchdog = null;
    this.online = false;
  }

  lost() {
    this.hangUp();
    this.lostAt ??= Date.now();
    const delay = Math.min(LONGEST_RETRY_MS, 150 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), delay * (0.75 + Math.random() / 2));
    this.hear({ type: "offline" });
  }

  // A socket can look open long after the phone has slept or left the Wi-Fi.
  check() {
    if (!this.wanted) return;
    if (!this.socket) return this.connect();
    if (this.online) this.send({ type: "ping" });
    this.expectAnswer();
  }

  expectAnswer() {
    this.watchdog ||= setTimeout(() => this.lost(), PATIENCE_MS);
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  // Resolves to the problem, or to null. One wish at a time, so a double tap does no harm.
  ask(message) {
    if (this.pending) return Promise.resolve(null);
    return new Promise((resolve) => {
      this.pending = { message: { ...message, id: ++this.lastId }, resolve };
      if (this.online) this.send(this.pending.message);
    });
  }

  settle(problem) {
    this.pending?.resolve(problem);
    this.pending = null;
  }

  receive(message) {
    clearTimeout(this.watchdog);
    this.watchdog = null;
    if (message.type === "welcome") remember("token", message.token);
    if (message.type === "answer" && message.id === this.pending?.message.id) this.settle(message.problem);
    if (message.type === "state" && !this.online) this.resume(message);
    if (message.type === "refused" && FINAL.includes(message.reason)) {
      this.wanted = false;
      this.hangUp();
    }
    if (message.type === "refused") this.settle(null);
    this.hear(message);
  }

  resume(state) {
    this.online = true;
    this.failures = 0;
    this.lostAt = null;
    const unanswered = this.pending?.message;
    if (unanswered?.turn_id && unanswered.turn_id !== state.turn_id) this.settle(null);
    else if (unanswered) this.send(unanswered);
  }
}
