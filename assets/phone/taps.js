// Drops the second half of a double tap, which would land on whatever the first has brought up.
const DOUBLE_TAP_MS = 450;
const SAME_SPOT = 44;
const DRAG = 12;

/**
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {number} at The time, in milliseconds.
 * @property {Element | null} group Inside one group of the class "repeats", nothing moves and a quick second tap is meant.
 */

/** @type {Spot | null} */
let lastTap = null;
/** @type {Spot | null} */
let press = null;
let second = false;

export const isSecondTap = () => second;
/** @type {(one: Spot, other: Spot) => number} */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(event: MouseEvent) => Spot} */
const spot = ({ clientX, clientY, timeStamp, target }) => ({
  x: clientX,
  y: clientY,
  at: timeStamp,
  group: target instanceof Element ? target.closest(".repeats") : null,
});
/** @type {(kind: "pointerdown" | "pointerup" | "mousedown" | "click", act: (event: MouseEvent) => void) => void} */
const listen = (kind, act) => addEventListener(kind, act, { capture: true });

listen("pointerdown", (event) => {
  press = spot(event);
  const meant = press.group && press.group === lastTap?.group;
  second = lastTap !== null && !meant && press.at - lastTap.at < DOUBLE_TAP_MS && apart(press, lastTap) < SAME_SPOT;
});

listen("pointerup", (event) => {
  if (!press || second || event.target instanceof HTMLInputElement) return;
  lastTap = apart(press, spot(event)) < DRAG ? { ...press, at: event.timeStamp } : null;
});

/** @param {MouseEvent} event */
function dropIfSecond(event) {
  // A click from a keyboard has no detail.
  if (!second || !event.detail) return;
  event.preventDefault();
  event.stopPropagation();
}

listen("mousedown", dropIfSecond);
listen("click", dropIfSecond);
