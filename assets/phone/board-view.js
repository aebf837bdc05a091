// One view of the board on a canvas, which pans and zooms under the guest's fingers.
/** @import { Box, Scene } from "./board-drawing.js" */
import { BoardDrawing, GUTTER, clamp } from "./board-drawing.js";
import { COLUMNS, ROWS, squareAt } from "./squares.js";
import { isSecondTap } from "./taps.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {size: number}} Camera The middle of the view in squares, and a square's side in pixels. */

const LARGEST = 96;
const TAP_SLOP = 9;
const GLIDE_MS = 220;

/** @type {(one: Point, other: Point) => number} */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export class BoardView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {object} options
   * @param {boolean} [options.overview] An overview shows the whole board, and a drag on it points like a tap.
   * @param {(square: string) => void} options.onPoint
   * @param {() => void} [options.onPan]
   * @param {() => void} [options.onDrawn]
   */
  constructor(canvas, { overview = false, onPoint, onPan, onDrawn }) {
    this.canvas = canvas;
    this.overview = overview;
    this.onPoint = onPoint;
    this.onPan = onPan;
    this.onDrawn = onDrawn;
    this.gutter = overview ? 0 : GUTTER;
    this.foot = 0; // room under the board, so that no square is stuck behind a button
    /** @type {Camera} */
    this.camera = { x: COLUMNS / 2, y: ROWS / 2, size: 0 };
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Box | null} What the close-up shows, for an overview to mark. */
    this.lens = null;
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    /** @type {Point | null} */
    this.tapStart = null;
    this.glideRequest = 0;
    this.drawRequest = 0;
    canvas.onpointerdown = (event) => this.press(event);
    canvas.onpointermove = (event) => this.drag(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.lift(event);
    // Chromium gives a touch near the edge to a neighbour, unless this takes clicks too.
    canvas.onclick = () => {};
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoomAround(this.pointOf(event), Math.exp(-event.deltaY / 400));
    };
    new ResizeObserver(() => this.draw()).observe(canvas);
    // A phone that is short of memory empties its canvases, and Safari has no event for that.
    canvas.addEventListener("contextrestored", () => this.redraw());
    document.addEventListener("visibilitychange", () => this.redraw());
  }

  get width() { return this.canvas.clientWidth - this.gutter; }
  get height() { return this.canvas.clientHeight - this.gutter; }
  get smallest() { return Math.min(this.width / COLUMNS, (this.height - this.foot) / ROWS); }

  // The camera within its bounds, and where that puts the board's top left corner.
  get placement() {
    const size = Math.max(1, this.overview ? this.smallest : clamp(this.camera.size, this.smallest, LARGEST));
    /** @type {(middle: number, room: number, count: number) => number} */
    const within = (middle, room, count) => {
      const half = Math.min(room / size, count) / 2;
      return clamp(middle, half, count - half);
    };
    const x = within(this.camera.x, this.width, COLUMNS);
    const y = within(this.camera.y, this.height, ROWS + this.foot / size);
    const left = this.gutter + this.width / 2 - x * size;
    return { x, y, size, left, top: this.gutter + this.height / 2 - y * size };
  }

  // What is in sight, in squares.
  get sight() {
    const { x, y, size } = this.placement;
    const [width, height] = [Math.min(COLUMNS, this.width / size), Math.min(ROWS, this.height / size)];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** @param {Scene | null} scene */
  show(scene) {
    this.scene = scene;
    this.redraw();
  }

  /** @param {Camera} camera */
  look(camera) {
    cancelAnimationFrame(this.glideRequest);
    this.camera = camera;
    this.redraw();
  }

  /** @param {Camera} to */
  glide(to) {
    if (this.width <= 0 || matchMedia("(prefers-reduced-motion)").matches) return this.look(to);
    const [from, start] = [this.placement, performance.now()];
    const step = () => {
      const eased = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
      /** @param {keyof Camera} part */
      const mix = (part) => from[part] + (to[part] - from[part]) * eased;
      this.look({ x: mix("x"), y: mix("y"), size: mix("size") });
      if (eased < 1) this.glideRequest = requestAnimationFrame(step);
    };
    step();
  }

  /**
   * @param {Point} point
   * @param {number} factor
   */
  zoomAround(point, factor) {
    const before = this.placement;
    const size = clamp(before.size * factor, this.smallest, LARGEST);
    const shift = 1 / before.size - 1 / size;
    const x = before.x + (point.x - this.gutter - this.width / 2) * shift;
    this.look({ x, y: before.y + (point.y - this.gutter - this.height / 2) * shift, size });
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  /** @param {Point} point */
  point({ x, y }) {
    const { left, top, size } = this.placement;
    const [row, column] = [Math.floor((y - top) / size), Math.floor((x - left) / size)];
    const inside = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    if (inside && Math.min(x, y) >= this.gutter) this.onPoint(squareAt(row, column));
  }

  /** @param {PointerEvent} event */
  press(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, this.pointOf(event));
    this.tapStart = this.fingers.size === 1 ? this.pointOf(event) : null;
    if (this.overview && !isSecondTap()) this.point(this.pointOf(event));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const [from, to] = [this.fingers.get(event.pointerId), this.pointOf(event)];
    if (!from) return;
    if (this.tapStart && apart(this.tapStart, to) < TAP_SLOP) return;
    this.tapStart = null;
    if (this.overview) return this.point(to);
    this.onPan?.();
    this.fingers.set(event.pointerId, to);
    const other = [...this.fingers.values()].find((finger) => finger !== to);
    const { x, y, size } = this.placement;
    const share = size * (other ? 2 : 1);
    this.look({ x: x - (to.x - from.x) / share, y: y - (to.y - from.y) / share, size });
    if (other && apart(from, other) > 0) {
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      this.zoomAround(middle, apart(to, other) / apart(from, other));
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.fingers.delete(event.pointerId);
    if (this.tapStart && event.type === "pointerup" && !this.overview && !isSecondTap()) this.point(this.tapStart);
    this.tapStart = null;
  }

  redraw() {
    this.drawRequest ||= requestAnimationFrame(() => {
      this.drawRequest = 0;
      this.draw();
    });
  }

  draw() {
    const { canvas, scene } = this;
    const pen = canvas.getContext("2d");
    if (!pen || !scene || this.width <= 0 || this.height <= 0) return;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const drawing = new BoardDrawing(pen, this.placement, () => this.redraw());
    drawing.draw(scene);
    if (this.lens) drawing.drawLens(this.lens);
    if (!this.overview) drawing.drawLabels(scene.chosen);
    this.onDrawn?.();
  }
}
