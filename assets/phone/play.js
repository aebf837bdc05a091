// The screen of a seated guest during a game. The game says what may be done. This keeps only
// what the guest has chosen so far, and whether their secret is uncovered.
/** @import { FromPhone, Interlude, MateChoice, PlayScreen, ScoreRow, ToPhone } from "./types/messages.js" */
/** @import { App, ScreenId, Without } from "./app.js" */
import { renderBanner, renderHeader } from "./banner.js";
import { BoardStage } from "./board-stage.js";
import { renderCard, renderCover, renderSwatch } from "./card.js";
import { describe, regions, swatch } from "./colours.js";
import { CueForm } from "./cue.js";
import { callOwner } from "./device.js";
import { $, all, button, dialog, fill, make, setIcon, setPawn, show, write } from "./dom.js";
import { fit } from "./fit.js";
import { announce, clearToast, closeDialogs, expireToast, toast } from "./overlays.js";
import { renderScores } from "./scores.js";
import { say, t, translate } from "./texts.js";

/** @typedef {"boards" | "cover" | "card" | "target" | "interlude" | "ending"} Stage */

/** @type {Stage[]} */
const STAGES = ["boards", "cover", "card", "target", "interlude", "ending"];
const SHARE_MS = 70;
// The end of a game is held back for about as long as the TV takes to name the winner.
const SUSPENSE_MS = 2500;
const SUSPENSE_MS_A_SEAT = 300;
/** @type {Interlude} */
const SUSPENSE = { title: { key: "phone.hold.reveal", values: {} }, icon: "screen", button: { key: "phone.release.reveal", values: {} } };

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
    /** @type {{pick: string | null, guess: string | null}} The squares that are not confirmed yet. */
    this.choices = { pick: null, guess: null };
    /** @type {MateChoice[]} */
    this.mates = [];
    /** @type {number | null} */
    this.seconds = null;
    /** @type {string | null} */
    this.shared = null;
    this.shareTimer = 0;
    this.suspenseTimer = 0;
    this.board = new BoardStage((square) => this.choose(square));
    this.cueForm = new CueForm(this);
    for (const one of all(".open-scores")) one.onclick = () => dialog("scores").showModal();
    $("cover").onclick = () => this.uncover(true);
    $("peek").onclick = () => this.uncover(!this.uncovered);
    $("confirm").onclick = () => this.choosing && this.chosen && this.move({ type: this.choosing, square: this.chosen });
    $("next").onclick = () => this.move({ type: "next" });
    $("release").onclick = () => (this.suspenseTimer ? this.endSuspense() : this.move({ type: "release", hold: `${this.state?.hold}` }));
    // A phone that is put down must not wake up showing the secret.
    document.addEventListener("visibilitychange", () => this.uncovered && this.uncover(false));
  }

  get interlude() {
    return this.suspenseTimer ? SUSPENSE : this.state?.interlude;
  }

  /** The secret, while it is uncovered. */
  get openSecret() {
    return this.uncovered ? this.state?.secret : null;
  }

  /** The move that a tap on a square leads to. */
  get choosing() {
    if (this.openSecret) return this.openSecret.may_pick ? "pick" : null;
    return this.state?.guessing?.id ? "guess" : null;
  }

  get chosen() {
    return this.choosing && this.choices[this.choosing];
  }

  /** @returns {Stage} */
  get stage() {
    const { state, openSecret } = this;
    if (this.interlude) return "interlude";
    if (state?.game.phase === "over") return "ending";
    if (!openSecret) return state?.secret?.in_front ? "cover" : "boards";
    if (this.choosing) return openSecret.card ? "card" : "boards";
    return openSecret.in_front ? "target" : "boards";
  }

  /** @param {Without<"id" | "turn_id">} move */
  move(move) {
    const { turn_id = "", due } = this.state ?? {};
    return this.app.ask({ ...move, turn_id }, () => turn_id !== this.state?.turn_id || due !== this.state?.due);
  }

  /** @param {boolean} uncovered */
  uncover(uncovered) {
    if (uncovered) this.uncovered = true;
    else this.cover();
    this.app.render();
    this.share();
    if (this.openSecret?.target) this.board.visit(this.openSecret.target);
  }

  /** Where the board was zoomed to would give the secret away, so that goes too. */
  cover() {
    if (this.uncovered) this.board.reset();
    this.uncovered = false;
    this.choices.pick = null;
  }

  /** @param {string} square */
  choose(square) {
    const { state, choosing } = this;
    if (!state) return;
    if (!choosing) return this.inspect(state, square);
    if (choosing === "guess" && state.guessing?.taken.includes(square)) {
      const taken = translate("error.taken", { square });
      return toast(state.colour_help ? `${taken} · ${describe(square)}` : taken);
    }
    clearToast();
    this.choices[choosing] = square;
    this.app.render();
    this.share();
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

  /** Tells the game of the chosen square, for team-mates and for the ghost pawn on the TV. */
  share() {
    this.shareTimer ||= setTimeout(() => {
      this.shareTimer = 0;
      if (!this.state?.shares_choice || !this.app.link.online || !(this.chosen || this.shared)) return;
      this.shared = this.chosen;
      /** @type {FromPhone} */
      const message = { type: "consider", turn_id: this.state.turn_id, square: this.chosen };
      this.app.link.send(message);
    }, SHARE_MS);
  }

  /** @param {ToPhone} message */
  hear(message) {
    if (message.type === "clock") this.seconds = message.seconds;
    if (message.type === "mates") this.mates = message.choices;
    if (message.type === "welcome") [this.mates, this.seconds, this.shared] = [[], null, null];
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
    const { game, secret, guessing } = state;
    if (!before || secret?.id !== before.secret?.id || state.interlude) this.cover();
    if (game.round_id !== before?.game.round_id) this.board.reset();
    if (guessing?.id !== before?.guessing?.id) this.choices.guess = null;
    if (state.turn_id !== before?.turn_id) this.beginTurn(state, before);
    if (state.turn_id !== before?.turn_id || state.hold !== before.hold) expireToast();
    this.dropTakenChoice(state);
    this.cueForm.follow(secret?.cue_form ?? null);
    if (state.due && state.due !== before?.due) {
      closeDialogs();
      callOwner();
    }
    const newest = before && game.pawns.length > before.game.pawns.length && game.pawns.at(-1);
    if (newest && !this.chosen && !this.uncovered) this.board.glance(newest.square);
    this.share();
  }

  /**
   * @param {PlayScreen} state
   * @param {PlayScreen | null} before
   */
  beginTurn({ game }, before) {
    dialog("question").close();
    clearTimeout(this.suspenseTimer);
    const suspense = SUSPENSE_MS + SUSPENSE_MS_A_SEAT * game.players.length;
    this.suspenseTimer = before && game.phase === "over" ? setTimeout(() => this.endSuspense(), suspense) : 0;
  }

  /** @param {PlayScreen} state */
  dropTakenChoice(state) {
    const square = this.choices.guess;
    if (!square || !state.guessing?.taken.includes(square)) return;
    this.choices.guess = null;
    const blocker = pawnsOf(state).findLast((pawn) => pawn.square === square);
    if (blocker && blocker.seat !== state.seat) announce(t("news.plan_taken", { name: rowOf(state, blocker.seat).name, square }));
  }

  endSuspense() {
    clearTimeout(this.suspenseTimer);
    this.suspenseTimer = 0;
    this.app.render();
  }

  /** @param {ScreenId} screen */
  render(screen) {
    const { state, stage } = this;
    const showsColours = screen === "play" && stage !== "interlude" && stage !== "ending";
    document.documentElement.classList.toggle("neutral", showsColours);
    if (screen === "play" && state) {
      for (const id of STAGES) show(id, id === stage);
      Object.assign($("play").dataset, { phase: state.game.phase, stage, turn: Boolean(state.due) && stage !== "interlude" });
      show("banner", stage !== "interlude");
      renderHeader(this.interlude ? { ...state, face: null } : state, rowOf(state, state.seat), this.seconds);
      renderScores(state);
      renderBanner(state);
      this.renderStage(state);
      this.renderMates(state);
      this.renderFooter(state);
    }
    fit();
  }

  /** @param {PlayScreen} state */
  renderStage(state) {
    const { openSecret, interlude, chosen, choosing } = this;
    const { pawn } = rowOf(state, state.seat);
    const { revealed } = state.game;
    renderCover(state.secret);
    renderCard(openSecret?.card ?? [], chosen, state.colour_help, (square) => this.choose(square));
    renderSwatch("target", openSecret?.target ?? null);
    setPawn("ending-pawn", pawn, state.face);
    setPawn("interlude-pawn", pawn, interlude?.icon !== "pause" && "thinking");
    setIcon("interlude-icon", interlude?.icon);
    write("interlude-title", say(interlude?.title));
    write("release", say(interlude?.button));
    this.board.show({
      pawns: pawnsOf(state).map((one) => ({ ...one, pawn: rowOf(state, one.seat).pawn })),
      taken: choosing === "guess" ? (state.guessing?.taken ?? []) : [],
      mates: choosing ? this.mates : [],
      chosen,
      ghost: choosing === "guess" ? pawn : null,
      target: openSecret?.target ?? revealed,
      revealed,
      regions: state.colour_help && !revealed ? regions() : {},
    });
  }

  /**
   * The row keeps its height while it is empty, so that the board stays put under a finger.
   * @param {PlayScreen} state
   */
  renderMates(state) {
    const mates = this.choosing ? this.mates : [];
    show("mates", rowOf(state, state.seat).members.length && this.choosing && ["boards", "card"].includes(this.stage));
    /** @param {MateChoice} choice */
    const chip = ({ name, square }) => {
      const onclick = () => {
        this.choose(square);
        this.board.visit(square);
      };
      return make("button", { onclick }, swatch(square), make("bdi", {}, name), make("b", {}, square));
    };
    fill("mates", mates, () => (mates.length ? mates.map(chip) : [make("small", {}, t("board.mates"))]));
  }

  /** @param {PlayScreen} state */
  renderFooter(state) {
    const { stage, chosen, choosing, openSecret } = this;
    const { game, guessing, secret } = state;
    const busy = Boolean(this.app.link.pending);
    const square = chosen ?? openSecret?.target ?? game.revealed;
    const mayConfirm = choosing === "pick" || (choosing === "guess" && Boolean(guessing?.may_place));

    show("choice", stage === "target" || (stage === "boards" && (square || choosing)));
    show("choice-colour", square && stage === "boards");
    renderSwatch("choice-colour", square);
    const prompt = t(mayConfirm ? "board.choose" : "board.plan");
    write("choice-name", game.revealed && !openSecret ? t("result.target", { square }) : (square ?? prompt));
    const description = square && state.colour_help && describe(square);
    write("choice-words", description || t("board.reference"));
    $("choice-words").classList.toggle("reference", !description);

    show("peek", secret && ["boards", "card", "target"].includes(stage));
    setIcon("peek-icon", this.uncovered ? "eye-off" : "eye");
    write("peek-text", !this.uncovered && t("card.peek"));
    $("peek").setAttribute("aria-label", t(this.uncovered ? "card.hide" : "card.peek"));

    button("confirm").disabled = busy || !mayConfirm || !chosen;
    const confirm = choosing === "pick" ? this.pickLabel() : mayConfirm ? this.placeLabel() : !openSecret && say(guessing?.status);
    write("confirm", ["boards", "card"].includes(stage) && confirm);
    this.cueForm.render(stage === "interlude" ? null : (secret?.cue_form ?? null), busy);

    show("next", state.next && stage === "boards");
    button("next").disabled = busy;
    write("next-text", say(state.next));
  }

  pickLabel() {
    return this.chosen ? t("card.confirm", { square: this.chosen }) : t("card.choose");
  }

  placeLabel() {
    return this.chosen ? t("board.confirm", { square: this.chosen }) : t("board.place");
  }
}
