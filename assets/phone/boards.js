// The board as a guest uses it: a close-up, and above it the whole board where there is room.
import { BoardView } from "./board.js";
import { $, show } from "./dom.js";
import { COLUMNS, ROWS, placeOf, squareAt } from "./words.js";

const FINGER = 40; // a square that is easy to hit
const LEAST_CLOSE_UP = 130;
const ZOOM_STEP = 1.6;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Boards {
  constructor(choose) {
    this.choose = choose;
    this.scene = { pawns: [] };
    this.overview = new BoardView($("overview"), {
      overview: true,
      onPoint: (square) => {
        choose(square);
        this.visit(square);
      },
    });
    this.closeUp = new BoardView($("board"), {
      onPoint: (square) => {
        choose(square);
        if (this.closeUp.frame.size < FINGER * 0.7) this.visit(square);
      },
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
  }

  arrange() {
    const { clientWidth, clientHeight } = $("boards");
    const split = clientHeight - (clientWidth * ROWS) / COLUMNS >= LEAST_CLOSE_UP;
    if (!clientWidth || split === this.split) return;
    this.split = split;
    show("overview", split);
    const square = this.scene.scored || this.scene.chosen;
    if (square) this.visit(square);
    else this.reset();
  }

  reset() {
    this.closeUp.look({ x: COLUMNS / 2, y: ROWS / 2, size: this.split ? FINGER : 0 });
  }

  visit(square) {
    const { row, column } = placeOf(square);
    const { camera, height } = this.closeUp;
    // The scoring frame and the squares around it are five high.
    const size = this.scene.scored ? Math.min(FINGER, height / 5.4) : Math.max(FINGER, camera.size);
    this.closeUp.glide({ x: column + 0.5, y: row + 0.5, size });
  }

  // Beside the whole board, the close-up can show what has just happened.
  glance(square) {
    if (this.split && !this.closeUp.fingers.size) this.visit(square);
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
    } while (this.scene.pawns.some((pawn) => pawn.square === square) && square !== (this.scene.chosen || "H15"));
    this.choose(square);
    this.visit(square);
  }
}
