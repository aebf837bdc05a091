// What appears on top of a screen: short messages and questions.
import { $, all, dialog, setIcon, show, write } from "./dom.js";

const TOAST_MS = 5000;
const LEAST_NEWS_MS = 2500;
const TOGETHER_MS = 50;
let toastTimer = 0;
let toastStaysUntil = 0;
/** @type {(() => void) | undefined} */
let onQuestionDismissed;

/**
 * Shows a message above any dialog, until the page has been in view for long enough to read it.
 * @param {string} text
 */
export function toast(text) {
  (document.querySelector("dialog[open]") ?? document.body).append($("toast"));
  write("toast", text);
  toastStaysUntil = 0;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (document.hidden ? toast(text) : clearToast()), TOAST_MS);
}

/**
 * A message that stays long enough to be read, even if the game moves on at once.
 * @param {string} text
 */
export function announce(text) {
  const arrivedTogether = toastStaysUntil - Date.now() > LEAST_NEWS_MS - TOGETHER_MS;
  toast(arrivedTogether ? `${$("toast").textContent}\n${text}` : text);
  toastStaysUntil = Date.now() + LEAST_NEWS_MS;
}

/** Takes away a message that belongs to the screen before. */
export function expireToast() {
  if (document.hidden && toastStaysUntil) return;
  if (Date.now() >= toastStaysUntil) return clearToast();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, toastStaysUntil - Date.now());
}

export function clearToast() {
  clearTimeout(toastTimer);
  show("toast", false);
}

/**
 * @typedef {object} Question
 * @property {string} icon
 * @property {string} title
 * @property {string} text
 * @property {string} no The label of the main button, which is the safe answer.
 * @property {string} yes
 * @property {() => void} onYes
 * @property {() => void} [onNo]
 * @property {() => void} [onDismiss] For every way out but yes.
 */

/** @param {Question} question */
export function question({ icon, title, text, no, yes, onYes, onNo, onDismiss }) {
  setIcon("question-icon", icon);
  write("question-title", title);
  write("question-text", text);
  write("question-no", no);
  write("question-yes", yes);
  $("question-yes").onclick = () => {
    onQuestionDismissed = undefined;
    dialog("question").close();
    onYes();
  };
  $("question-no").onclick = () => {
    dialog("question").close();
    onNo?.();
  };
  closeDialogs();
  onQuestionDismissed = onDismiss;
  dialog("question").showModal();
}

const dialogs = all("dialog").map(({ id }) => dialog(id));

export function closeDialogs() {
  for (const one of dialogs) one.close();
}

for (const one of dialogs) {
  one.onclick = ({ target }) => {
    if (target === one || (target instanceof Element && target.closest(".dismiss"))) one.close();
  };
  one.onclose = () => {
    document.body.append($("toast"));
    if (one.id === "question" && !one.open) onQuestionDismissed?.();
  };
}
