// The colours of the game's board, and the words for them.
/** @import { BoardFile } from "./types/messages.js" */
import { all, make } from "./dom.js";
import { fetchJson } from "./facts.js";
import { indexOf } from "./squares.js";
import { language } from "./texts.js";

/** @type {BoardFile} */
let board;
let wanted = "";
/** The name of the board whose colours have arrived. */
export let loadedBoard = "";

/**
 * Resolves to true if the board has changed.
 * @param {string} name
 */
export async function loadBoard(name) {
  if (name === wanted) return false;
  wanted = name;
  const loaded = await fetchJson(`/boards/${name}.json`);
  if (name !== wanted) return false;
  [board, loadedBoard] = [loaded, name];
  return true;
}

/** @param {string} square */
export const colourOf = (square) => board.colours[indexOf(square)];
/** @param {string} square */
export const describe = (square) => board.words[language].descriptions[indexOf(square)];
export const regions = () => board.words[language].regions;

/**
 * A patch of a square's colour. It is a canvas, because forced colours and Samsung Internet's
 * dark mode replace a CSS background.
 * @param {string} square
 */
export function swatch(square) {
  const canvas = make("canvas", { className: "colour", width: 1, height: 1 });
  canvas.dataset.colour = colourOf(square);
  canvas.addEventListener("contextrestored", () => paint(canvas));
  paint(canvas);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function paint(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.fillStyle = `${canvas.dataset.colour}`;
  pen.fillRect(0, 0, 1, 1);
}

// A browser can empty the canvases of a hidden page without any event for it.
document.addEventListener("visibilitychange", () => {
  for (const canvas of all(".colour")) if (canvas instanceof HTMLCanvasElement) paint(canvas);
});
