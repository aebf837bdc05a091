// What appears on top of a screen: short messages and questions.
import { $, all, setIcon, show, write } from "./dom.js";

const TOAST_MS = 3500;
let toastTimer;

export function toast(text) {
  write("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => show("toast", false), TOAST_MS);
}

export function question({ icon, title, text, no, yes, onYes, onNo }) {
  setIcon("question-icon", icon);
  write("question-title", title);
  write("question-text", text);
  write("question-no", no);
  write("question-yes", yes);
  $("question-yes").onclick = () => {
    $("question").close();
    onYes();
  };
  $("question-no").onclick = () => {
    $("question").close();
    onNo?.();
  };
  closeDialogs();
  $("question").showModal();
}

export function closeDialogs() {
  for (const dialog of all("dialog")) dialog.close();
}

for (const dialog of all("dialog")) {
  dialog.onclick = ({ target }) => (target === dialog || target.closest(".dismiss")) && dialog.close();
}
