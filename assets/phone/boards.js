// The board as a guest uses it: a close-up, and above it the whole board where there is room.
import { BoardView } from "./board.js";
import { $, show } from "./dom.js";
import { COLUMNS, ROWS, placeOf, squareAt } from "./words.js";

const FINGER = 40; // a square that is easy to hit
const LEAST_CLOSE_UP = 150;
const LINE_OF_TEXT = 24;
const ZOOM_BUTTONS = 46;
const ZOOM_STEP = 1.6;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Boards {
  constructor(choose) {
    this.choose = choose;
    this.scene = { pawns: [], mates: [], taken: [] };
    this.steered = false; // by the guest, in this round
    this.overview = new BoardView($("overview"), {
      overview: true,
      onPoint: (square) => {
        this.steered = true;
        choose(square);
        this.visit(square);
      },
    });
    this.closeUp = new BoardView($("board"), {
      onPoint: (square) => {
        choose(square);
        if (this.closeUp.frame.size < FINGER * 0.7) this.visit(square);
      },
      onPan: () => (this.steered = true),
      onMove: () => this.overview.show({ ...this.scene, lens: this.closeUp.sight }),
    });
    $("zoom-in").onclick = () => this.zoom(ZOOM_STEP);
    $("zoom-out").onclick = () => this.zoom(1 / ZOOM_STEP);
    $("board").onkeydown = (event) => this.step(event);
    new ResizeObserver(() => this.arrange()).observe($("boards"));
  }

  show(scene) {
    this.scene = scene;
    this.closeUp.show(scene);
    requestAnimationFrame(() => this.arrange());
  }

  arrange() {
    const { clientWidth, clientHeight } = $("boards");
    const upright = clientWidth > innerWidth * 0.8;
    // One more line of text must not rearrange the board under a finger.
    const needed = LEAST_CLOSE_UP - (this.split ? LINE_OF_TEXT : 0);
    const split = upright && !this.scene.scored && clientHeight - (clientWidth * ROWS) / COLUMNS >= needed;
    if (!clientWidth || split === this.split) return;
    this.split = split;
    show("overview", split);
    show("zoom", !split);
    this.closeUp.foot = split ? 0 : ZOOM_BUTTONS;
    const square = this.scene.scored || this.scene.chosen;
    if (square) this.visit(square);
    else this.reset();
  }

  reset() {
    this.steered = false;
    this.closeUp.look({ x: COLUMNS / 2, y: ROWS / 2, size: this.split ? FINGER : 0 });
  }

  visit(square) {
    const { row, column } = placeOf(square);
    const size = this.scene.scored ? FINGER : Math.max(FINGER, this.closeUp.camera.size);
    this.closeUp.glide({ x: column + 0.5, y: row + 0.5, size });
  }

  // Beside the whole board, the close-up can show what has just happened, until the guest moves it.
  glance(square) {
    if (this.split && !this.steered && !this.closeUp.fingers.size) this.visit(square);
  }

  zoom(factor) {
    const { x, y, size } = this.closeUp.frame;
    const place = factor > 1 && this.scene.chosen && placeOf(this.scene.chosen);
    this.closeUp.glide({ ...(place ? { x: place.column + 0.5, y: place.row + 0.5 } : { x, y }), size: size * factor });
  }

  step(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    let square = this.scene.chosen || "H15";
    do {
      const { row, column } = placeOf(square);
      square = squareAt((row + down + ROWS) % ROWS, (column + right + COLUMNS) % COLUMNS);
    } while (this.scene.taken.includes(square) && square !== (this.scene.chosen || "H15"));
    this.choose(square);
    this.visit(square);
  }
}
