// Everybody's points: as a strip of pawns, as a list by place, and in co-op as the table's rating.
import { $, fill, icon, make, pawnImage, show } from "./dom.js";
import { seatParts } from "./joining.js";
import { t, translate } from "./words.js";

const MOST_IN_A_ROOMY_STRIP = 5;

export function renderScores({ game, seat }) {
  const { players, acting, giver, result, winners, phase, table } = game;
  const marks = (player) =>
    [player.seat === seat && "me", acting.includes(player.seat) && "turn", player.waiting && "waiting"].filter(Boolean).join(" ");
  const gain = (player) => result?.points[player.seat] > 0 && make("em", {}, `+${result.points[player.seat]}`);
  const doing = (player) => {
    if (result || phase === "over" || player.waiting) return gain(player);
    if (player.seat === giver) return icon("speech");
    return acting.includes(player.seat) ? "•••" : game.at_once && phase.endsWith("_guess") && icon("check");
  };
  const data = [players, acting, giver, result, phase, seat];

  $("strip").classList.toggle("crowded", players.length > MOST_IN_A_ROOMY_STRIP);
  fill($("strip"), data, () =>
    players.map((player) =>
      make("span", { className: marks(player) }, pawnImage(player.pawn), make("b", {}, `${player.score}`), make("small", {}, doing(player))),
    ),
  );

  const row = (player) => {
    const place = 1 + players.filter((other) => other.score > player.score).length;
    const rank = !table && make("span", { className: "place" }, winners.includes(player.seat) ? icon("trophy") : `${place}`);
    return make("li", { className: marks(player) }, rank, ...seatParts(player), gain(player), make("b", {}, `${player.score}`));
  };
  const byScore = [...players].sort((one, other) => other.score - one.score);
  for (const list of [$("standings"), $("podium")]) fill(list, data, () => byScore.map(row));
  show("table", table);
  if (table) fill($("table"), [table, result], () => rating(table, result && !result.final));
}

function rating({ score, rating, next, most_stars: length }, aiming) {
  const stars = Array.from({ length }, (_, index) => icon(index < rating.stars ? "star" : "star unlit"));
  const aim = next && aiming && translate("rating.next", { count: next.points - score, rating: translate(next.key) });
  return [make("span", { className: "stars" }, ...stars), make("b", {}, t("play.table", { score })), aim && make("small", {}, aim)];
}
