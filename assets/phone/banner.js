// The top of the game's screen: who this is, what is going on, and the cues.
import { $, fill, icon, make, setPawn, show, write } from "./dom.js";
import { t, translate } from "./words.js";

const MOST_NAMES = 2;
const LONG_CUES = 22;

export function renderBanner(play) {
  const { game, name } = play.state;
  setPawn("my-pawn", play.me.pawn, face(play));
  setPawn("interlude-pawn", play.me.pawn, play.hold !== "pause" && "thinking");
  setPawn("ending-pawn", play.me.pawn, face(play));
  write("my-name", play.me.members.length ? `${name} · ${play.me.name}` : name);
  write("round", game.phase !== "over" && t(game.tie ? "play.tie_round" : "play.round", game));
  show("banner", play.stage !== "interlude");
  write("headline", headline(play));
  const hint = game.phase === "over" && t("result.again");
  $("cues").classList.toggle("long", game.cues.join("").length > LONG_CUES);
  fill($("cues"), [game.cues, hint], () => [
    hint && make("span", { className: "hint" }, hint),
    ...game.cues.map((cue) => (cue === null ? make("span", { className: "spoken" }, icon("speech"), t("play.said_aloud")) : make("q", {}, cue))),
  ]);
}

function face({ state: { game, seat }, myTurn, hurry, hold, me }) {
  if (hold) return null;
  if (game.phase === "over") return (game.table || game.winners.includes(seat)) && "delighted";
  if (game.result && !me.waiting) return game.result.points[seat] ? "delighted" : "dismayed";
  return myTurn && (hurry ? "dismayed" : "thinking");
}

function headline(play) {
  const { game, seat } = play.state;
  if (game.phase === "over") return ending(play);
  if (game.result) {
    const count = game.table ? game.result.table_points : game.result.points[seat];
    if (count && game.table) return t("result.table_points", { count });
    return play.me.waiting ? t("play.waiting") : count ? t("result.points", { count }) : t("result.none");
  }
  if (play.myTurn && play.guessing) return t(game.at_once ? "play.all_guess" : "play.your_guess");
  if (play.myTurn) return t(play.cueing && game.long_cues ? "play.your_long_cue" : `play.your_${game.phase}`);
  const names = game.acting.map((other) => play.player(other).name);
  if (play.guessing && game.at_once) {
    return t(names.length > MOST_NAMES ? "play.many_thinking" : "play.waiting_for", { names: names.join(", "), count: names.length });
  }
  return names.length && t(play.guessing ? "play.guessing" : play.cueing ? "play.thinking" : "play.picking", { name: names[0] });
}

function ending(play) {
  const { game: { table, winners }, seat } = play.state;
  if (table) return translate(table.rating.key);
  if (winners.length > 1) return t("result.winners", { count: winners.length });
  return winners.includes(seat) ? t("result.you_win") : t("result.winner", play.player(winners[0]));
}
