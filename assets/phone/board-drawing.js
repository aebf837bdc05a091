// Draws the board, and what stands on it, on a canvas.
/** @import { MateChoice, Pawn } from "./types/messages.js" */
import { colourOf } from "./colours.js";
import { pawnImage } from "./dom.js";
import { COLUMNS, ROWS, placeOf, rowLetter, squareAt } from "./squares.js";

/**
 * What is on the board.
 * @typedef {object} Scene
 * @property {(Pawn & {pawn: string})[]} pawns
 * @property {string[]} taken
 * @property {MateChoice[]} mates
 * @property {string | null} chosen
 * @property {string | null} ghost The pawn that would go on the chosen square.
 * @property {string | null} target
 * @property {string | null} revealed The square around which to draw the scoring frame.
 * @property {Record<string, string>} regions
 */

/** @typedef {{left: number, top: number, size: number}} Placement The board's corner, and a square's side. */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const GUTTER = 20; // the room for the rows' letters and the columns' numbers
const SURROUND = "#1c1c1c";
const LARGE_ENOUGH_FOR_DETAIL = 24;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {Record<string, HTMLImageElement>} */
const pawnImages = {};

export class BoardDrawing {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Placement} placement
   * @param {() => void} redraw Called when a pawn's picture has arrived.
   */
  constructor(pen, { left, top, size }, redraw) {
    this.pen = pen;
    this.left = left;
    this.top = top;
    this.size = size;
    this.redraw = redraw;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  }

  /** @param {Scene} scene */
  draw({ pawns, mates, chosen, ghost, target, revealed, regions }) {
    this.drawSquares();
    if (revealed) this.outline(revealed, 2, [4, 5]);
    if (revealed) this.outline(revealed, 1);
    if (target) this.outline(target, 0);
    if (this.size < 30) for (const [square, name] of Object.entries(regions)) this.drawRegion(square, name);
    for (const square of new Set(pawns.map((pawn) => pawn.square))) this.drawPawns(pawns.filter((pawn) => pawn.square === square));
    for (const mate of mates) this.drawMate(mate);
    if (chosen) this.outline(chosen, 0);
    if (chosen && ghost && this.size >= LARGE_ENOUGH_FOR_DETAIL) this.drawGhost(ghost, chosen);
  }

  drawSquares() {
    const { pen, left, top, size } = this;
    /** @param {number} value */
    const snap = (value) => Math.round(value * devicePixelRatio) / devicePixelRatio;
    const gap = Math.max(1 / devicePixelRatio, snap(size / 22));
    pen.fillStyle = SURROUND;
    pen.fillRect(0, 0, pen.canvas.clientWidth + 1, pen.canvas.clientHeight + 1);
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        const [x, y] = [left + column * size, top + row * size];
        pen.fillStyle = colourOf(squareAt(row, column));
        pen.fillRect(snap(x), snap(y), snap(x + size) - snap(x) - gap, snap(y + size) - snap(y) - gap);
      }
    }
  }

  /**
   * A white line on a black one shows against every colour.
   * @param {Box} box
   * @param {number} weight
   * @param {number[]} dashes
   */
  strokeBox({ x, y, width, height }, weight, dashes = []) {
    this.pen.setLineDash(dashes);
    for (const [strokeStyle, lineWidth] of [["#000", weight * 2], ["#fff", weight]]) {
      Object.assign(this.pen, { strokeStyle, lineWidth });
      this.pen.strokeRect(x, y, width, height);
    }
    this.pen.setLineDash([]);
  }

  /**
   * @param {string} square
   * @param {number} reach How many rings of squares around it to take in.
   * @param {number[]} [dashes]
   */
  outline(square, reach, dashes) {
    const { left, top, size } = this;
    const { row, column } = placeOf(square);
    const side = (2 * reach + 1) * size + 1;
    const box = { x: left + (column - reach) * size - 1, y: top + (row - reach) * size - 1, width: side, height: side };
    this.strokeBox(box, dashes ? 1.5 : clamp(size / 11, 2, 4), dashes);
  }

  /** @param {Box} sight What the close-up shows, in squares. */
  drawLens({ x, y, width, height }) {
    const { left, top, size } = this;
    if (width >= COLUMNS && height >= ROWS) return;
    this.strokeBox({ x: left + x * size, y: top + y * size, width: width * size, height: height * size }, 1.7);
  }

  /**
   * @param {string} pawn
   * @param {number} x
   * @param {number} y
   * @param {number} side
   */
  drawPawn(pawn, x, y, side) {
    pawnImages[pawn] ??= pawnImage(pawn);
    const image = pawnImages[pawn];
    if (!image.complete) image.addEventListener("load", this.redraw, { once: true });
    else if (image.naturalWidth) this.pen.drawImage(image, x, y, side, side);
  }

  /**
   * The ghost perches on the square's corner, so that the colour stays in sight.
   * @param {string} pawn
   * @param {string} square
   */
  drawGhost(pawn, square) {
    const { row, column } = placeOf(square);
    const [x, y] = [column + (column < COLUMNS - 1 ? 0.62 : -0.3), row + (row ? -0.36 : 0.62)];
    this.drawPawn(pawn, this.left + x * this.size, this.top + y * this.size, this.size * 0.7);
  }

  /**
   * Pawns that share a square stand in a ring, each tied to its middle.
   * @param {Scene["pawns"]} pawns Those of one square.
   */
  drawPawns(pawns) {
    const { pen, left, top, size } = this;
    const { row, column } = placeOf(pawns[0].square);
    const [x, y] = [left + (column + 0.48) * size, top + (row + 0.48) * size];
    const shared = pawns.length > 1;
    const side = Math.max(size * (shared ? 0.7 : 0.82), shared ? 12 : 15);
    const radius = shared ? Math.max(size * 0.36, (side * 0.5) / Math.sin(Math.PI / pawns.length)) : 0;
    // At the board's edge the ring moves in, so that none of it is cut off.
    const margin = shared ? radius + side / 2 : 0;
    const ring = { x: clamp(x, left + margin, left + COLUMNS * size - margin), y: clamp(y, top + margin, top + ROWS * size - margin) };
    const places = pawns.map((_, index) => {
      const angle = (2 * index * Math.PI) / pawns.length - Math.PI * 0.75;
      return [ring.x + radius * Math.cos(angle), ring.y + radius * Math.sin(angle)];
    });
    if (shared) {
      Object.assign(pen, { strokeStyle: "#000", lineWidth: 1.5 });
      pen.stroke(new Path2D(places.map((place) => `M${x} ${y}L${place}`).join("")));
      this.strokeBox({ x: left + column * size, y: top + row * size, width: size - 1, height: size - 1 }, 1.2);
    }
    pawns.forEach(({ pawn, number }, index) => {
      const [x, y] = places[index];
      this.drawPawn(pawn, x - side / 2, y - side / 2, side);
      if (number === 2 && size >= LARGE_ENOUGH_FOR_DETAIL) this.caption("2", x + side * 0.38, y + side * 0.38, side * 0.44);
    });
  }

  /** @param {MateChoice} choice */
  drawMate({ name, square }) {
    const { row, column } = placeOf(square);
    this.outline(square, 0, [4, 3]);
    const y = row < ROWS - 1 ? (row + 1) * this.size + 8 : row * this.size - 8;
    this.caption(name, this.left + (column + 0.5) * this.size, this.top + y, 13);
  }

  /**
   * @param {string} square
   * @param {string} name
   */
  drawRegion(square, name) {
    const { row, column } = placeOf(square);
    this.caption(name, this.left + (column + 0.5) * this.size, this.top + (row + 0.5) * this.size, clamp(this.size, 11, 16));
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} height
   */
  caption(text, x, y, height) {
    Object.assign(this.pen, { font: `800 ${height}px Baloo, sans-serif`, fillStyle: "#fff", strokeStyle: "#000", lineWidth: 3 });
    this.pen.strokeText(text, x, y);
    this.pen.fillText(text, x, y);
  }

  /** @param {string | null} chosen The square whose letter and number are lit. */
  drawLabels(chosen) {
    const { pen, left, top, size } = this;
    const [edgeX, edgeY] = [Math.max(left, GUTTER), Math.max(top, GUTTER)];
    const lit = chosen ? placeOf(chosen) : null;
    pen.fillStyle = SURROUND;
    pen.fillRect(0, 0, edgeX, pen.canvas.clientHeight);
    pen.fillRect(0, 0, pen.canvas.clientWidth, edgeY);
    /** @type {(text: string, x: number, y: number, isLit: boolean) => void} */
    const label = (text, x, y, isLit) => {
      pen.font = `${isLit ? 800 : 600} ${clamp(size * 0.8, 10, 15)}px Baloo, sans-serif`;
      pen.fillStyle = isLit ? "#fff" : "#a8a8a8";
      pen.fillText(text, x, y);
    };
    for (let column = 0; column < COLUMNS; column++) {
      const x = left + (column + 0.5) * size;
      const fits = size >= 15 || column % 2 === 0;
      if (x > edgeX && fits) label(`${column + 1}`, x, edgeY - GUTTER / 2, column === lit?.column);
    }
    for (let row = 0; row < ROWS; row++) {
      const y = top + (row + 0.55) * size;
      if (y > edgeY) label(rowLetter(row), edgeX - GUTTER / 2, y, row === lit?.row);
    }
  }
}
