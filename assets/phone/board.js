// One view of the board on a canvas: it draws, pans and zooms.
import { pawnImage } from "./dom.js";
import { isSecondTap } from "./taps.js";
import { COLUMNS, ROWS, colourOf, placeOf, rowLetter, squareAt } from "./words.js";

const SURROUND = "#1c1c1c";
const GUTTER = 20;
const LARGEST = 96;
const TAP_SLOP = 9;
const GLIDE_MS = 220;
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export class BoardView {
  // An overview always shows the whole board, and a drag on it points like a tap.
  constructor(canvas, { overview = false, onPoint, onPan, onMove = () => {} }) {
    Object.assign(this, { canvas, overview, onPoint, onPan, onMove });
    this.gutter = overview ? 0 : GUTTER;
    this.foot = 0; // room under the board, so that no square is stuck behind a button
    this.camera = { x: COLUMNS / 2, y: ROWS / 2, size: 0 }; // the middle, and a square's pixels
    this.scene = { pawns: [], mates: [] };
    this.images = {};
    this.fingers = new Map();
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
  }

  get width() { return this.canvas.clientWidth - this.gutter; }
  get height() { return this.canvas.clientHeight - this.gutter; }
  get smallest() { return Math.min(this.width / COLUMNS, (this.height - this.foot) / ROWS); }

  // The camera within its bounds, and where that puts the board's top left corner.
  get frame() {
    const size = Math.max(1, this.overview ? this.smallest : clamp(this.camera.size, this.smallest, LARGEST));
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
    const { x, y, size } = this.frame;
    const [width, height] = [Math.min(COLUMNS, this.width / size), Math.min(ROWS, this.height / size)];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  show(scene) {
    this.scene = scene;
    this.redraw();
  }

  look(camera) {
    cancelAnimationFrame(this.gliding);
    this.camera = camera;
    this.redraw();
  }

  glide(to) {
    if (this.width <= 0 || matchMedia("(prefers-reduced-motion)").matches) return this.look(to);
    const [from, start] = [this.frame, performance.now()];
    const step = () => {
      const eased = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
      const mix = (key) => from[key] + (to[key] - from[key]) * eased;
      this.look({ x: mix("x"), y: mix("y"), size: mix("size") });
      if (eased < 1) this.gliding = requestAnimationFrame(step);
    };
    step();
  }

  zoomAround(point, factor) {
    const before = this.frame;
    const size = clamp(before.size * factor, this.smallest, LARGEST);
    const shift = 1 / before.size - 1 / size;
    const x = before.x + (point.x - this.gutter - this.width / 2) * shift;
    this.look({ x, y: before.y + (point.y - this.gutter - this.height / 2) * shift, size });
  }

  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  point({ x, y }) {
    const { left, top, size } = this.frame;
    const [row, column] = [Math.floor((y - top) / size), Math.floor((x - left) / size)];
    const inside = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    if (inside && Math.min(x, y) >= this.gutter) this.onPoint(squareAt(row, column));
  }

  press(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, this.pointOf(event));
    this.tapStart = this.fingers.size === 1 ? this.pointOf(event) : null;
    if (this.overview && !isSecondTap()) this.point(this.pointOf(event));
  }

  drag(event) {
    const [from, to] = [this.fingers.get(event.pointerId), this.pointOf(event)];
    if (!from) return;
    const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
    if (this.tapStart && apart(this.tapStart, to) < TAP_SLOP) return;
    this.tapStart = null;
    if (this.overview) return this.point(to);
    this.onPan();
    this.fingers.set(event.pointerId, to);
    const other = [...this.fingers.values()].find((finger) => finger !== to);
    const { x, y, size } = this.frame;
    const share = size * (other ? 2 : 1);
    this.look({ x: x - (to.x - from.x) / share, y: y - (to.y - from.y) / share, size });
    if (other && apart(from, other) > 0) {
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      this.zoomAround(middle, apart(to, other) / apart(from, other));
    }
  }

  lift(event) {
    this.fingers.delete(event.pointerId);
    if (this.tapStart && event.type === "pointerup" && !this.overview && !isSecondTap()) this.point(this.tapStart);
    this.tapStart = null;
  }

  redraw() {
    this.drawing ||= requestAnimationFrame(() => {
      this.drawing = null;
      this.draw();
    });
  }

  draw() {
    if (this.width <= 0 || this.height <= 0) return;
    const { canvas, scene, frame } = this;
    const ratio = devicePixelRatio;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d");
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.fillStyle = SURROUND;
    pen.fillRect(0, 0, width, height);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    this.drawSquares(pen, frame, ratio);
    if (scene.scored) this.outline(pen, frame, scene.scored, 2, [4, 5]);
    if (scene.scored) this.outline(pen, frame, scene.scored, 1);
    if (scene.target) this.outline(pen, frame, scene.target, 0);
    if (scene.regions && frame.size < 30) this.drawRegions(pen, frame);
    for (const square of new Set(scene.pawns.map((pawn) => pawn.square))) this.drawPawns(pen, frame, square);
    for (const mate of scene.mates) this.drawMate(pen, frame, mate);
    if (scene.chosen) this.outline(pen, frame, scene.chosen, 0);
    if (scene.chosen && scene.ghost && frame.size >= 24) {
      // Perched on the corner, so that the colour stays in sight.
      const { row, column } = placeOf(scene.chosen);
      const [x, y] = [column + (column < COLUMNS - 1 ? 0.62 : -0.3), row + (row ? -0.36 : 0.62)];
      this.stamp(pen, scene.ghost, frame.left + x * frame.size, frame.top + y * frame.size, frame.size * 0.7);
    }
    if (this.overview) this.drawLens(pen, frame);
    else this.drawLabels(pen, frame);
    this.onMove();
  }

  drawSquares(pen, { left, top, size }, ratio) {
    const snap = (value) => Math.round(value * ratio) / ratio;
    const gap = Math.max(1 / ratio, snap(size / 22));
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        const [x, y] = [left + column * size, top + row * size];
        pen.fillStyle = colourOf(squareAt(row, column));
        pen.fillRect(snap(x), snap(y), snap(x + size) - snap(x) - gap, snap(y + size) - snap(y) - gap);
      }
    }
  }

  // White on black shows against every colour.
  box(pen, x, y, width, height, weight, dashes = []) {
    pen.setLineDash(dashes);
    for (const [strokeStyle, lineWidth] of [["#000", weight * 2], ["#fff", weight]]) {
      Object.assign(pen, { strokeStyle, lineWidth });
      pen.strokeRect(x, y, width, height);
    }
    pen.setLineDash([]);
  }

  outline(pen, { left, top, size }, square, reach, dashes) {
    const { row, column } = placeOf(square);
    const side = (2 * reach + 1) * size;
    const weight = dashes ? 1.5 : clamp(size / 11, 2, 4);
    this.box(pen, left + (column - reach) * size - 1, top + (row - reach) * size - 1, side + 1, side + 1, weight, dashes);
  }

  drawLens(pen, { left, top, size }) {
    const { x, y, width, height } = this.scene.lens ?? {};
    if (width < COLUMNS || height < ROWS) this.box(pen, left + x * size, top + y * size, width * size, height * size, 1.7);
  }

  stamp(pen, pawn, x, y, side) {
    const image = (this.images[pawn] ||= Object.assign(pawnImage(pawn), { onload: () => this.redraw() }));
    if (image.complete && image.naturalWidth) pen.drawImage(image, x, y, side, side);
  }

  // Pawns that share a square stand in a ring, each tied to its middle.
  drawPawns(pen, frame, square) {
    const { left, top, size } = frame;
    const pawns = this.scene.pawns.filter((pawn) => pawn.square === square);
    const { row, column } = placeOf(square);
    const [x, y] = [left + (column + 0.48) * size, top + (row + 0.48) * size];
    const shared = pawns.length > 1;
    const side = Math.max(size * (shared ? 0.7 : 0.82), shared ? 12 : 15);
    const radius = shared ? Math.max(size * 0.36, (side * 0.5) / Math.sin(Math.PI / pawns.length)) : 0;
    // At the board's edge the ring moves in, so that none of it is cut off.
    const within = (middle, start, count) => (shared ? clamp(middle, start + radius + side / 2, start + count * size - radius - side / 2) : middle);
    const places = pawns.map((_, index) => {
      const angle = (2 * index * Math.PI) / pawns.length - Math.PI * 0.75;
      return [within(x, left, COLUMNS) + radius * Math.cos(angle), within(y, top, ROWS) + radius * Math.sin(angle)];
    });
    if (shared) {
      Object.assign(pen, { strokeStyle: "#000", lineWidth: 1.5 });
      pen.stroke(new Path2D(places.map((place) => `M${x} ${y}L${place}`).join("")));
      this.box(pen, left + column * size, top + row * size, size - 1, size - 1, 1.2);
    }
    pawns.forEach(({ pawn, number }, index) => {
      const [x, y] = places[index];
      this.stamp(pen, pawn, x - side / 2, y - side / 2, side);
      if (number === 2 && size >= 24) this.caption(pen, "2", x + side * 0.38, y + side * 0.38, side * 0.44);
    });
  }

  drawMate(pen, frame, { name, square }) {
    const { row, column } = placeOf(square);
    this.outline(pen, frame, square, 0, [4, 3]);
    const [x, y] = [frame.left + (column + 0.5) * frame.size, frame.top + (row + (row < ROWS - 1)) * frame.size];
    this.caption(pen, name, x, y + (row < ROWS - 1 ? 8 : -8), 13);
  }

  caption(pen, text, x, y, height) {
    Object.assign(pen, { font: `800 ${height}px Baloo, sans-serif`, fillStyle: "#fff", strokeStyle: "#000", lineWidth: 3 });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }

  drawRegions(pen, { left, top, size }) {
    for (const [square, name] of Object.entries(this.scene.regions)) {
      const { row, column } = placeOf(square);
      this.caption(pen, name, left + (column + 0.5) * size, top + (row + 0.5) * size, clamp(size, 11, 16));
    }
  }

  drawLabels(pen, { left, top, size }) {
    const [edgeX, edgeY] = [Math.max(left, GUTTER), Math.max(top, GUTTER)];
    const chosen = this.scene.chosen ? placeOf(this.scene.chosen) : {};
    pen.fillStyle = SURROUND;
    pen.fillRect(0, 0, edgeX, this.canvas.clientHeight);
    pen.fillRect(0, 0, this.canvas.clientWidth, edgeY);
    const label = (text, x, y, lit) => {
      pen.font = `${lit ? 800 : 600} ${clamp(size * 0.8, 10, 15)}px Baloo, sans-serif`;
      pen.fillStyle = lit ? "#fff" : "#a8a8a8";
      pen.fillText(text, x, y);
    };
    for (let column = 0; column < COLUMNS; column++) {
      const x = left + (column + 0.5) * size;
      const fits = size >= 15 || column % 2 === 0;
      if (x > edgeX && fits) label(column + 1, x, edgeY - GUTTER / 2, column === chosen.column);
    }
    for (let row = 0; row < ROWS; row++) {
      const y = top + (row + 0.55) * size;
      if (y > edgeY) label(rowLetter(row), edgeX - GUTTER / 2, y, row === chosen.row);
    }
  }
}
