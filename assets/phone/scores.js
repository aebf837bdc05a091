// Everybody's points: as a strip of pawns, as a list, and in co-op as the table's rating.
/** @import { PlayScreen, ScoreRow, TableScore } from "./types/messages.js" */
import { $, fill, icon, make, pawnImage, show } from "./dom.js";
import { seatParts } from "./seats.js";
import { say, t, translate } from "./texts.js";

const MOST_IN_A_ROOMY_STRIP = 5;

/** @param {PlayScreen} screen */
export function renderScores({ game, seat }) {
  const { players, standings, acting, table } = game;
  /** @param {ScoreRow} row */
  const classesOf = (row) =>
    [row.seat === seat && "me", acting.includes(row.seat) && "turn", row.waiting && "waiting"].filter(Boolean).join(" ");
  const data = [players, standings, acting, seat];

  $("strip").classList.toggle("crowded", players.length > MOST_IN_A_ROOMY_STRIP);
  fill("strip", data, () =>
    players.map((row) =>
      make("span", { className: classesOf(row) }, pawnImage(row.pawn), scoreOf(row), make("small", {}, gainOf(row) || stakeOf(row) || activityOf(row))),
    ),
  );
  const ranked = standings.flatMap((one) => players.filter((row) => row.seat === one));
  for (const list of ["standings", "podium"]) {
    fill(list, data, () =>
      ranked.map((row) => make("li", { className: classesOf(row) }, placeOf(row), ...seatParts(row), stakeOf(row), gainOf(row), scoreOf(row))),
    );
  }
  show("table", table);
  fill("table", table, () => (table ? tableParts(table) : []));
}

/** @param {ScoreRow} row */
const scoreOf = ({ score }) => score !== null && make("b", {}, `${score}`);

/** @param {ScoreRow} row */
const gainOf = ({ gain }) => gain > 0 && make("em", {}, `+${gain}`);

/** @param {ScoreRow} row */
const stakeOf = ({ doubled }) => doubled && make("em", { className: "stake" }, "×2");

/** @param {ScoreRow} row */
const placeOf = ({ place, winner }) => place && make("span", { className: "place" }, winner ? icon("trophy") : `${place}`);

/** @param {ScoreRow} row */
const activityOf = ({ activity }) => activity && { giving: icon("speech"), thinking: "•••", done: icon("check") }[activity];

/** @param {TableScore} table */
function tableParts({ score, stars, next_rating, points_to_next }) {
  const starIcons = stars && Array.from({ length: stars.most }, (_, index) => icon(index < stars.earned ? "star" : "star unlit"));
  return [
    starIcons && make("span", { className: "stars" }, ...starIcons),
    make("b", {}, t("play.table", { score })),
    next_rating && make("small", {}, translate("rating.next", { count: points_to_next, rating: say(next_rating) })),
  ];
}
