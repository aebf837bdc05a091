// What appears on top of a screen: short messages and questions.
import { $, all, setIcon, show, write } from "./dom.js";

const TOAST_MS = 5000;
let toastTimer;
let dismissed;

// It stays until the page has been in view for long enough, and above any dialog.
export function toast(text) {
  (document.querySelector("dialog[open]") ?? document.body).append($("toast"));
  write("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (document.hidden ? toast(text) : show("toast", false)), TOAST_MS);
}

// `onDismiss` is for every way out but yes.
export function question({ icon, title, text, no, yes, onYes, onNo, onDismiss }) {
  setIcon("question-icon", icon);
  write("question-title", title);
  write("question-text", text);
  write("question-no", no);
  write("question-yes", yes);
  $("question-yes").onclick = () => {
    dismissed = null;
    $("question").close();
    onYes();
  };
  $("question-no").onclick = () => {
    $("question").close();
    onNo?.();
  };
  closeDialogs();
  dismissed = onDismiss;
  $("question").showModal();
}

export function closeDialogs() {
  for (const dialog of all("dialog")) dialog.close();
}

for (const dialog of all("dialog")) {
  dialog.onclick = ({ target }) => (target === dialog || target.closest(".dismiss")) && dialog.close();
  dialog.onclose = () => {
    document.body.append($("toast"));
    if (dialog.id === "question" && !dialog.open) dismissed?.();
  };
}
