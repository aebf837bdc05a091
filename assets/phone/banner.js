// The top of the game's screen: who this is, the timer, what is going on, and the cues.
/** @import { PlayScreen, ScoreRow, Secret, ShownCue } from "./types/messages.js" */
import { $, fill, icon, make, picture, setPawn, show, write } from "./dom.js";
import { say, t } from "./texts.js";

const HURRY_SECONDS = 5;
const LONG_CUES = 22;

/**
 * @param {PlayScreen} screen
 * @param {ScoreRow} me
 * @param {number | null} seconds What is left of the turn, if it is timed.
 */
export function renderHeader({ game, name, face }, me, seconds) {
  const hurry = seconds !== null && seconds <= HURRY_SECONDS;
  setPawn("my-pawn", me.pawn, hurry && face === "thinking" ? "dismayed" : face);
  write("my-name", me.members.length && name !== me.name ? `${name} · ${me.name}` : name);
  write("round", say(game.round));
  show("clock", seconds !== null);
  write("seconds", `${seconds ?? ""}`);
  $("clock").setAttribute("aria-label", t("play.seconds", { count: seconds ?? 0 }));
  $("clock").classList.toggle("hurry", hurry);
}

/**
 * While a hand for a round to come is uncovered, the banner is about that round.
 * @param {PlayScreen} screen
 * @param {Secret | null | undefined} openSecret
 */
export function renderBanner({ game, headline, typed_cues, looks_away }, openSecret) {
  const ahead = openSecret?.headline ? openSecret : null;
  const typed = [...typed_cues];
  const theme = ahead ? ahead.theme : game.theme;
  const cues = ahead ? [] : game.cues.map((cue) => (cue && typed.shift()) || null);
  write("warning", looks_away && ahead && say(headline));
  write("headline", say(ahead?.headline ?? headline));
  const hint = game.phase === "over" && t("result.again");
  $("cues").classList.toggle("long", game.cues.join("").length > LONG_CUES);
  fill("cues", [theme, cues, hint], () => [
    hint && make("span", { className: "hint" }, hint),
    theme && make("span", { className: "theme" }, picture(theme.picture), t("play.theme", { theme: say(theme.name) })),
    ...cues.map(cueChip),
  ]);
}

/** @param {ShownCue | null} cue Null for one that was said aloud. */
function cueChip(cue) {
  if (!cue) return make("span", { className: "spoken" }, icon("speech"), t("play.said_aloud"));
  return make("q", {}, picture(cue.picture), make("span", {}, cue.text, cue.beneath && make("small", {}, cue.beneath)));
}
