// A seat's secret on the stage: its cover, its card, and the colour that was picked.
/** @import { Secret } from "./types/messages.js" */
import { describe, loadedBoard, swatch } from "./colours.js";
import { all, fill, make, show, write } from "./dom.js";
import { say } from "./texts.js";

const COVER_SQUARES = ["C9", "L3", "N16", "F26"];
// This browser's dark mode ignores what a page asks for, and a page cannot tell whether it is on.
const MAY_DARKEN_COLOURS = navigator.userAgent.includes("SamsungBrowser");

/** @param {Secret | null} secret */
export function renderCover(secret) {
  write("cover-title", say(secret?.cover));
  show("dark-mode", MAY_DARKEN_COLOURS);
  fill("cover-art", loadedBoard, () => COVER_SQUARES.map(swatch));
}

/**
 * @param {string[]} card Empty while it is covered, so that it is not even in the page.
 * @param {string | null} chosen
 * @param {boolean} inWords
 * @param {(square: string) => void} choose
 */
export function renderCard(card, chosen, inWords, choose) {
  /** @param {string} square */
  const face = (square) => [swatch(square), make("b", {}, square), inWords && make("small", {}, describe(square))];
  fill("card", [card, inWords, loadedBoard], () =>
    card.map((square) => make("button", { value: square, onclick: () => choose(square) }, ...face(square))),
  );
  for (const one of all("#card button")) one.setAttribute("aria-pressed", `${one.getAttribute("value") === chosen}`);
}

/** @type {(id: string, square: string | null) => void} */
export function renderSwatch(id, square) {
  fill(id, [square, loadedBoard], () => [square && swatch(square)]);
}
