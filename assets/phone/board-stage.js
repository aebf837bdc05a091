// The board as a guest uses it: a close-up, and above it the whole board where there is room.
/** @import { Scene } from "./board-drawing.js" */
import { BoardView } from "./board-view.js";
import { $, element, show } from "./dom.js";
import { COLUMNS, ROWS, placeOf, squareAt } from "./squares.js";

const FINGER = 40; // a square that is easy to hit
const LEAST_CLOSE_UP = 150;
const LINE_OF_TEXT = 24;
const ZOOM_BUTTONS = 46;
const ZOOM_STEP = 1.6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class BoardStage {
  /** @param {(square: string) => void} choose */
  constructor(choose) {
    this.choose = choose;
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {boolean | null} Whether the overview shows above the close-up. */
    this.split = null;
    this.steered = false; // by the guest, in this round
    this.overview = new BoardView(element("overview", HTMLCanvasElement), {
      overview: true,
      onPoint: (square) => {
        this.steered = true;
        choose(square);
        this.visit(square);
      },
    });
    this.closeUp = new BoardView(element("board", HTMLCanvasElement), {
      onPoint: (square) => {
        choose(square);
        if (this.closeUp.placement.size < FINGER * 0.7) this.visit(square);
      },
      onPan: () => {
        this.steered = true;
      },
      onDrawn: () => {
        this.overview.lens = this.closeUp.sight;
        this.overview.show(this.scene);
      },
    });
    $("zoom-in").onclick = () => this.zoom(ZOOM_STEP);
    $("zoom-out").onclick = () => this.zoom(1 / ZOOM_STEP);
    $("board").onkeydown = (event) => this.followArrow(event);
    new ResizeObserver(() => this.layOut()).observe($("boards"));
  }

  /** @param {Scene} scene */
  show(scene) {
    const newlyRevealed = !this.scene?.revealed && scene.revealed;
    this.scene = scene;
    if (newlyRevealed) this.visit(newlyRevealed);
    this.closeUp.show(scene);
    requestAnimationFrame(() => this.layOut());
  }

  layOut() {
    const { clientWidth, clientHeight } = $("boards");
    const upright = clientWidth > innerWidth * 0.8;
    // One more line of text must not rearrange the board under a finger.
    const needed = LEAST_CLOSE_UP - (this.split ? LINE_OF_TEXT : 0);
    const split = upright && !this.scene?.revealed && clientHeight - (clientWidth * ROWS) / COLUMNS >= needed;
    if (!clientWidth || split === this.split) return;
    this.split = split;
    show("overview", split);
    show("zoom", !split);
    this.closeUp.foot = split ? 0 : ZOOM_BUTTONS;
    const square = this.scene?.revealed || this.scene?.chosen;
    if (square) this.visit(square);
    else this.reset();
  }

  reset() {
    this.steered = false;
    this.closeUp.look({ x: COLUMNS / 2, y: ROWS / 2, size: this.split ? FINGER : 0 });
  }

  /** @param {string} square */
  visit(square) {
    const { row, column } = placeOf(square);
    const size = this.scene?.revealed ? FINGER : Math.max(FINGER, this.closeUp.camera.size);
    this.closeUp.glide({ x: column + 0.5, y: row + 0.5, size });
  }

  /**
   * Beside the whole board, the close-up can show what has just happened, until the guest moves it.
   * @param {string} square
   */
  glance(square) {
    if (this.split && !this.steered && !this.closeUp.fingers.size) this.visit(square);
  }

  /** @param {number} factor */
  zoom(factor) {
    const { x, y, size } = this.closeUp.placement;
    const place = factor > 1 && this.scene?.chosen && placeOf(this.scene?.chosen);
    this.closeUp.glide({ ...(place ? { x: place.column + 0.5, y: place.row + 0.5 } : { x, y }), size: size * factor });
  }

  /** @param {KeyboardEvent} event */
  followArrow(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    let square = this.scene?.chosen || "H15";
    do {
      const { row, column } = placeOf(square);
      square = squareAt((row + down + ROWS) % ROWS, (column + right + COLUMNS) % COLUMNS);
    } while (this.scene?.taken.includes(square) && square !== (this.scene?.chosen || "H15"));
    this.choose(square);
    this.visit(square);
  }
}
