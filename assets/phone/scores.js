// Everybody's points: as a strip of pawns, and as a list by place.
import { $, fill, icon, make, pawnImage } from "./dom.js";
import { personParts } from "./joining.js";

export function renderScores({ game, seat }) {
  const { players, turn, giver, result, winners, phase } = game;
  const marks = (player) =>
    [player.seat === seat && "me", player.seat === turn && "turn", player.waiting && "waiting"].filter(Boolean).join(" ");
  const gain = (player) => result?.points[player.seat] > 0 && make("em", {}, `+${result.points[player.seat]}`);
  const data = [players, turn, giver, result, phase, seat];

  fill($("strip"), data, () =>
    players.map((player) => {
      const giving = player.seat === giver && phase !== "over" && icon("speech");
      return make("span", { className: marks(player) }, pawnImage(player.pawn), make("b", {}, `${player.score}`), gain(player) || giving);
    }),
  );

  const row = (player) => {
    const place = 1 + players.filter((other) => other.score > player.score).length;
    const rank = make("span", { className: "place" }, winners.includes(player.seat) ? icon("trophy") : `${place}`);
    return make("li", { className: marks(player) }, rank, ...personParts(player), gain(player), make("b", {}, `${player.score}`));
  };
  const byScore = [...players].sort((one, other) => other.score - one.score);
  for (const list of [$("standings"), $("podium")]) fill(list, data, () => byScore.map(row));
}
