// The bottom of the game's screen: what is chosen, and the buttons that act on it.
/** @import { MateChoice, PlayScreen } from "./types/messages.js" */
/** @import { Play } from "./play.js" */
import { renderSwatch } from "./card.js";
import { describe, swatch } from "./colours.js";
import { $, button, fill, make, setIcon, show, write } from "./dom.js";
import { say, t } from "./texts.js";

/** @type {(play: Play, state: PlayScreen) => void} */
export function renderFooter(play, state) {
  const { stage, openSecret } = play;
  const busy = Boolean(play.app.link.pending);
  renderMates(play, state);
  renderChoice(play, state);
  renderPeek(play, state);
  renderConfirm(play, state, busy);

  const double = stage === "boards" && !openSecret && state.guessing?.double;
  write("double", double && t(`double.${double}`));
  $("double").classList.toggle("urgent", double === "last_chance");
  button("double").disabled = busy || play.startled;

  const next = stage === "boards" && !openSecret && state.next;
  show("onward", next);
  write("next-text", say(state.next));
  write("count", play.count !== null && `${play.count}`);
  show("hold-count", play.count !== null);
  button("next").disabled = button("hold-count").disabled = busy;
}

/**
 * The row keeps its height while it is empty, so that the board stays put under a finger.
 * @type {typeof renderFooter}
 */
function renderMates(play, state) {
  const mates = play.choices.matesFor(play.moveId);
  show("mates", play.inTeam && play.moveId && !state.is_the_card && ["boards", "card"].includes(play.stage));
  /** @param {MateChoice} choice */
  const chip = ({ name, square }) => {
    const onclick = () => {
      play.choose(square);
      play.board.visit(square);
    };
    return make("button", { onclick }, swatch(square), make("bdi", {}, name), make("b", {}, square));
  };
  fill("mates", mates, () => (mates.length ? mates.map(chip) : [make("small", {}, t("board.mates"))]));
}

/** @type {typeof renderFooter} */
function renderChoice({ stage, chosen, moveId, openSecret, picking }, state) {
  const revealed = !openSecret && state.game.revealed;
  const square = moveId ? chosen : openSecret?.target || revealed || null;
  show("choice", stage === "target" || (stage === "boards" && (square || moveId)));
  show("choice-colour", square && stage === "boards");
  renderSwatch("choice-colour", square);
  const prompt = t(picking || state.guessing?.may_place ? "board.choose" : "board.plan");
  write("choice-name", revealed ? t("result.target", { square }) : (square ?? prompt));
  const description = square && state.colour_help && describe(square);
  // The reference would send eyes to the TV, and has no room beside a button.
  const offersMore = state.secret || state.guessing?.double;
  write("choice-words", description || (!state.looks_away && !offersMore && t("board.reference")));
  $("choice-words").classList.toggle("reference", !description);
}

/** @type {typeof renderFooter} */
function renderPeek({ stage, openSecret }, { secret }) {
  show("peek", secret && ["boards", "card", "target"].includes(stage));
  setIcon("peek-icon", openSecret ? "eye-off" : "eye");
  write("peek-text", !openSecret && say(secret?.peek));
  $("peek").setAttribute("aria-label", openSecret ? t("card.hide") : say(secret?.peek));
  show("repick", stage === "target" && openSecret?.pick_id);
}

/** @type {(play: Play, state: PlayScreen, busy: boolean) => void} */
function renderConfirm({ stage, chosen, picking, openSecret, startled }, { guessing }, busy) {
  const placing = !openSecret && guessing?.may_place;
  let label = openSecret ? "" : say(guessing?.status);
  if (picking) label = chosen ? t("card.confirm", { square: chosen }) : t("card.choose");
  if (placing) label = chosen ? t("board.confirm", { square: chosen }) : t("board.place");
  write("confirm", ["boards", "card"].includes(stage) && label);
  button("confirm").disabled = busy || startled || !chosen || !(picking || placing);
}
