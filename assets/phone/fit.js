// Gives the board or the card its room first. On a small screen or with large text, the rest
// folds away, and what still does not fit scrolls.
import { $ } from "./dom.js";

export function fit() {
  const play = $("play");
  const scrolledTo = play.scrollTop;
  play.classList.remove("folded");
  play.classList.toggle("folded", play.scrollHeight > play.clientHeight + 1);
  play.scrollTop = scrolledTo;
  // Messages hang below the header, where the timer is.
  const header = play.querySelector("header")?.getBoundingClientRect();
  document.body.style.setProperty("--below-header", `${header?.bottom ?? 0}px`);
}

new ResizeObserver(fit).observe($("play"));
document.fonts.addEventListener("loadingdone", fit);
