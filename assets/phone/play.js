// The screen of a seated guest during a game. The game says what may be done. This keeps only
// what the guest has chosen so far, and whether their secret is uncovered.
/** @import { Interlude, PlayScreen, ScoreRow, ToPhone } from "./types/messages.js" */
/** @import { App, ScreenId, Without } from "./app.js" */
import { renderBanner, renderHeader } from "./banner.js";
import { BoardStage } from "./board-stage.js";
import { renderCard, renderCover, renderSwatch } from "./card.js";
import { Choices } from "./choices.js";
import { describe, regions } from "./colours.js";
import { CueForm } from "./cue.js";
import { callOwner } from "./device.js";
import { $, all, dialog, setIcon, setPawn, show, write } from "./dom.js";
import { fit } from "./fit.js";
import { renderFooter } from "./footer.js";
import { announce, clearToast, closeDialogs, expireToast, toast } from "./overlays.js";
import { renderScores } from "./scores.js";
import { say, t, translate } from "./texts.js";

/** @typedef {"boards" | "cover" | "card" | "target" | "interlude" | "ending"} Stage */

/** @type {Stage[]} */
const STAGES = ["boards", "cover", "card", "target", "interlude", "ending"];
// A tap that was meant for a card which has just been put away must not place a pawn or stake a double.
const STARTLED_MS = 700;
// The end of a game is held back for about as long as the TV takes to name the winner.
const SUSPENSE_MS = 2500;
const SUSPENSE_MS_A_SEAT = 300;
/** @type {Interlude} */
const SUSPENSE = {
  title: { key: "phone.hold.reveal", values: {} },
  icon: "screen",
  hint: null,
  button: { key: "phone.release.reveal", values: {} },
};

/** @type {(screen: PlayScreen, seat: number) => ScoreRow} */
const rowOf = ({ game }, seat) => game.players.filter((row) => row.seat === seat)[0];
/** @param {PlayScreen} screen */
const pawnsOf = ({ game, hidden }) => [...game.pawns, ...hidden];

export class Play {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    /** @type {PlayScreen | null} */
    this.state = null;
    this.uncovered = false;
    this.repicking = false;
    this.startled = false;
    /** @type {number | null} What is left of a timed turn. */
    this.seconds = null;
    /** @type {number | null} What is left of the count to the next round. */
    this.count = null;
    this.suspenseTimer = 0;
    this.choices = new Choices(app.link);
    this.board = new BoardStage((square) => this.choose(square));
    this.cueForm = new CueForm(this);
    for (const one of all(".open-scores")) one.onclick = () => dialog("scores").showModal();
    $("cover").onclick = () => this.setUncovered(true);
    $("peek").onclick = () => this.setUncovered(!this.uncovered);
    $("repick").onclick = () => {
      this.repicking = true;
      app.render();
    };
    $("confirm").onclick = () => this.confirm();
    $("double").onclick = () => this.move({ type: "double" });
    $("next").onclick = () => this.move({ type: "next" });
    $("hold-count").onclick = () => this.move({ type: "hold_count" });
    $("release").onclick = () => (this.suspenseTimer ? this.endSuspense() : this.move({ type: "release", hold: `${this.state?.hold}` }));
    // A phone that is put down must not wake up showing the secret.
    document.addEventListener("visibilitychange", () => this.uncovered && this.setUncovered(false));
  }

  get interlude() {
    return this.suspenseTimer ? SUSPENSE : this.state?.interlude;
  }

  get inTeam() {
    return this.state !== null && rowOf(this.state, this.state.seat).members.length > 0;
  }

  /** The secret, while it is uncovered. */
  get openSecret() {
    return this.uncovered ? this.state?.secret : null;
  }

  get picking() {
    return Boolean(this.openSecret?.pick_id) && (this.repicking || !this.openSecret?.target);
  }

  /** The id of the pick or the pawn that a tap on a square is for. */
  get moveId() {
    if (this.openSecret) return this.picking ? this.openSecret.pick_id : null;
    return this.state?.guessing?.id;
  }

  get chosen() {
    return this.choices.squareFor(this.moveId);
  }

  /** @returns {Stage} */
  get stage() {
    const { state, openSecret } = this;
    if (this.interlude) return "interlude";
    if (state?.game.phase === "over") return "ending";
    if (!openSecret) return state?.secret?.in_front ? "cover" : "boards";
    if (this.picking) return openSecret.card ? "card" : "boards";
    return openSecret.on_board ? "boards" : "target";
  }

  /** @param {Without<"id" | "turn_id">} move */
  move(move) {
    const { turn_id = "", due } = this.state ?? {};
    return this.app.ask({ ...move, turn_id }, () => turn_id !== this.state?.turn_id || due !== this.state?.due);
  }

  async confirm() {
    const { chosen: square, openSecret } = this;
    if (!square) return;
    if (!openSecret) await this.move({ type: "guess", square });
    else if (openSecret.ahead === null) await this.move({ type: "pick", square });
    // A new pick drops a waiting cue, which the same colour again must not do.
    else if (square !== openSecret.target) await this.app.ask({ type: "pick_ahead", hand: openSecret.ahead, square });
    this.repicking = false;
    this.app.render();
  }

  /** @param {boolean} uncovered */
  setUncovered(uncovered) {
    if (uncovered) this.uncovered = true;
    else this.cover();
    this.app.render();
    if (this.openSecret?.target && this.stage === "boards") this.board.visit(this.openSecret.target);
    else if (uncovered) this.board.reset();
  }

  /** Where the board was zoomed to would give the secret away, so that goes too. */
  cover() {
    if (this.uncovered) this.board.reset();
    this.uncovered = this.repicking = false;
    this.choices.keepOnly((moveId) => moveId === this.state?.guessing?.id);
  }

  /** @param {string} square */
  choose(square) {
    const { state, moveId } = this;
    if (!state) return;
    if (!moveId) return this.inspect(state, square);
    if (!this.picking && state.guessing?.taken.includes(square)) {
      const taken = translate("error.taken", { square });
      return toast(state.colour_help ? `${taken} · ${describe(square)}` : taken);
    }
    clearToast();
    this.choices.choose(moveId, square);
    this.app.render();
  }

  /**
   * With nothing to choose, a square is only named, so that it is never taken for the secret.
   * @param {PlayScreen} state
   * @param {string} square
   */
  inspect(state, square) {
    const names = pawnsOf(state).flatMap((pawn) => (pawn.square === square ? [rowOf(state, pawn.seat).name] : []));
    toast([square, describe(square), names.join(", ")].filter(Boolean).join(" · "));
  }

  /** @param {ToPhone} message */
  hear(message) {
    if (message.type === "clock") this.seconds = message.seconds;
    if (message.type === "count") this.count = message.seconds;
    if (message.type === "mates") {
      this.choices.mates = message.choices;
      this.cueForm.adopt(message.draft);
    }
    if (message.type === "welcome") {
      this.seconds = this.count = null;
      this.choices.reconnected();
      this.cueForm.reconnected();
    }
    if (message.type !== "state") return;
    const before = this.state;
    this.state = message.screen === "play" ? message : null;
    if (this.state) this.follow(this.state, before);
  }

  /**
   * Drops whatever belonged to an earlier state, and draws the eye to what is new.
   * @param {PlayScreen} state
   * @param {PlayScreen | null} before
   */
  follow(state, before) {
    const { game, secret } = state;
    if (this.uncovered && !secret && state.due) this.startle();
    if (!before || secret?.id !== before.secret?.id || state.interlude) this.cover();
    if (game.round_id !== before?.game.round_id && !this.uncovered) this.board.reset();
    if (state.turn_id !== before?.turn_id) this.beginSuspense(state, before);
    if (state.turn_id !== before?.turn_id || state.hold !== before.hold) expireToast();
    this.dropOldChoices(state);
    this.cueForm.follow(secret?.cue_form ?? null);
    if (state.due && state.due !== before?.due) {
      if (!secret || secret.id !== before?.secret?.id) closeDialogs();
      callOwner();
    }
    if (state.looks_away !== (before?.looks_away ?? false)) this.warnEyes(state.looks_away);
    const newest = before && game.pawns.length > before.game.pawns.length && game.pawns.at(-1);
    if (newest && !this.chosen && !this.uncovered) this.board.glance(newest.square);
  }

  startle() {
    this.startled = true;
    setTimeout(() => {
      this.startled = false;
      this.app.render();
    }, STARTLED_MS);
  }

  /** @param {boolean} away */
  warnEyes(away) {
    callOwner();
    if (away) clearToast();
    else announce(t("look.back"));
  }

  /** @param {PlayScreen} state */
  dropOldChoices(state) {
    const { guessing, secret } = state;
    const planned = this.choices.squareFor(guessing?.id);
    const taken = planned && guessing?.taken.includes(planned);
    this.choices.keepOnly((moveId) => moveId === secret?.pick_id || (moveId === guessing?.id && !taken));
    const blocker = taken && pawnsOf(state).findLast((pawn) => pawn.square === planned);
    if (blocker) announce(t("news.plan_taken", { name: rowOf(state, blocker.seat).name, square: planned }));
  }

  /**
   * @param {PlayScreen} state
   * @param {PlayScreen | null} before
   */
  beginSuspense({ game }, before) {
    clearTimeout(this.suspenseTimer);
    const suspense = SUSPENSE_MS + SUSPENSE_MS_A_SEAT * game.players.length;
    this.suspenseTimer = before && game.phase === "over" ? setTimeout(() => this.endSuspense(), suspense) : 0;
  }

  endSuspense() {
    clearTimeout(this.suspenseTimer);
    this.suspenseTimer = 0;
    this.app.render();
  }

  /** @param {ScreenId} screen */
  render(screen) {
    const { state, stage, openSecret } = this;
    const showsColours = screen === "play" && stage !== "interlude" && stage !== "ending";
    document.documentElement.classList.toggle("neutral", showsColours);
    if (screen === "play" && state) {
      for (const id of STAGES) show(id, id === stage);
      const turn = Boolean(state.due) && stage !== "interlude";
      Object.assign($("play").dataset, { phase: state.game.phase, stage, turn, looksAway: state.looks_away });
      show("banner", stage !== "interlude");
      renderHeader(this.interlude ? { ...state, face: null } : state, rowOf(state, state.seat), this.seconds);
      renderScores(state);
      renderBanner(state, openSecret);
      this.renderStage(state);
      renderFooter(this, state);
      // A cue for a round to come is as secret as its card.
      const offersCue = stage !== "interlude" && !this.picking && (openSecret || state.secret?.ahead === null);
      this.cueForm.render(offersCue ? (state.secret?.cue_form ?? null) : null);
    } else {
      renderCard([], null, false, () => {});
      renderSwatch("target", null);
    }
    fit();
  }

  /** @param {PlayScreen} state */
  renderStage(state) {
    const { openSecret, interlude, chosen, moveId, picking } = this;
    const { pawn } = rowOf(state, state.seat);
    const revealed = openSecret ? null : state.game.revealed;
    renderCover(state.secret);
    renderCard((picking && openSecret?.card) || [], chosen, state.colour_help, (square) => this.choose(square));
    renderSwatch("target", openSecret?.target ?? null);
    setPawn("ending-pawn", pawn, state.face);
    setPawn("interlude-pawn", pawn, interlude?.icon !== "pause" && "thinking");
    setIcon("interlude-icon", interlude?.icon);
    write("interlude-title", say(interlude?.title));
    write("interlude-hint", say(interlude?.hint));
    write("release", say(interlude?.button));
    this.board.show({
      pawns: picking ? [] : pawnsOf(state).map((one) => ({ ...one, pawn: rowOf(state, one.seat).pawn })),
      taken: picking ? [] : (state.guessing?.taken ?? []),
      mates: this.choices.matesFor(moveId),
      chosen,
      ghost: picking ? null : pawn,
      target: picking ? null : (openSecret?.target ?? revealed),
      revealed,
      regions: state.colour_help && !revealed ? regions() : {},
    });
  }
}
