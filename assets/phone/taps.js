// Drops the second half of a double tap, which would land on whatever the first has brought up.
// @ts-nocheck
const DOUBLE_TAP_MS = 450;
const SAME_SPOT = 44;
const DRAG = 12;

let lastTap;
let press;
let second = false;

export const isSecondTap = () => second;
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
// Inside one group of the class "repeats", nothing moves and a quick second tap is meant.
const spot = (event) => ({ x: event.clientX, y: event.clientY, at: event.timeStamp, group: event.target.closest(".repeats") });
const listen = (kind, act) => addEventListener(kind, act, { capture: true });

listen("pointerdown", (event) => {
  press = spot(event);
  const meant = press.group && press.group === lastTap?.group;
  second = Boolean(lastTap) && !meant && press.at - lastTap.at < DOUBLE_TAP_MS && apart(press, lastTap) < SAME_SPOT;
});

listen("pointerup", (event) => {
  if (press && !second && !event.target.matches("input")) lastTap = apart(press, spot(event)) < DRAG ? { ...press, at: event.timeStamp } : null;
});

for (const kind of ["mousedown", "click"]) {
  listen(kind, (event) => {
    // A click from a keyboard has no detail.
    if (!second || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
