// How a seat looks in a list.
/** @import { SeatLabel } from "./types/messages.js" */
import { icon, make, pawnImage } from "./dom.js";
import { t, translate } from "./texts.js";

/** @param {SeatLabel} seat */
export const nameOf = (seat) => seat.name || translate(`pawn.${seat.pawn}`);

/** @param {SeatLabel & {phone?: boolean}} seat */
export function seatParts(seat) {
  const mark = seat.computer ? Object.assign(icon("robot"), { title: t("computer") }) : seat.phone && icon("phone");
  const members = seat.members.filter(Boolean).join(", ");
  return [pawnImage(seat.pawn), make("p", {}, make("bdi", {}, nameOf(seat)), members && make("small", {}, members)), mark];
}
