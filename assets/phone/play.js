// The screen of a seated guest during a game.
import { renderBanner } from "./banner.js";
import { Boards } from "./boards.js";
import { CueForm } from "./cue.js";
import { callOwner } from "./device.js";
import { $, fill, make, setIcon, show, write } from "./dom.js";
import { closeDialogs, toast } from "./overlays.js";
import { renderScores } from "./scores.js";
import { colourOf, describe, regions, t, translate } from "./words.js";

const SHARE_MS = 70;
// About as long as the TV takes to name the winner.
const [SUSPENSE_MS, PLACE_MS] = [2500, 300];
const HURRY_SECONDS = 5;
const STAGES = ["boards", "cover", "card", "target", "interlude", "ending"];

export class Play {
  constructor(app) {
    Object.assign(this, { app, chosen: null, shared: null, uncovered: false, mates: [] });
    this.boards = new Boards((square) => this.choose(square));
    this.cueForm = new CueForm(this);
    $("strip").onclick = () => $("scores").showModal();
    $("cover").onclick = () => this.uncover(true);
    $("peek").onclick = () => this.uncover(!this.uncovered);
    $("confirm").onclick = () => this.move({ type: this.state.secret ? "pick" : "guess", square: this.chosen });
    $("next").onclick = () => this.move({ type: "next" });
    $("release").onclick = () => (this.suspense ? this.endSuspense() : this.move({ type: "release", hold: this.hold }));
    // A phone that is put down must not wake up showing the secret.
    document.addEventListener("visibilitychange", () => this.uncover(false));
  }

  get hold() { return this.state.game.phase === "over" ? this.suspense && "reveal" : this.state.hold; }
  get me() { return this.player(this.state.seat); }
  get myTurn() { return this.state?.game.acting.includes(this.state.seat); }
  get guessing() { return this.state.game.phase.endsWith("_guess"); }
  get cueing() { return this.state.game.phase.endsWith("_cue"); }
  get pawns() { return [...this.state.game.pawns, ...this.state.hidden]; }

  // When all guess at once, only one's own pawn is in the way.
  get taken() {
    const { game, seat } = this.state;
    return this.pawns.filter((pawn) => !game.at_once || pawn.seat === seat).map((pawn) => pawn.square);
  }

  get stage() {
    const { game, secret } = this.state;
    if (this.hold) return "interlude";
    if (game.phase === "over") return "ending";
    if (!secret || !["pick", "first_cue"].includes(game.phase)) return "boards";
    if (!this.uncovered) return "cover";
    return secret.target ? "target" : secret.card ? "card" : "boards";
  }

  player(seat) {
    return this.state.game.players.find((player) => player.seat === seat);
  }

  move(message) {
    return this.app.ask({ ...message, stamp: this.state.stamp });
  }

  uncover(uncovered) {
    this.uncovered = uncovered;
    if (!this.state?.secret) return;
    this.chosen = null;
    this.app.render();
    this.share();
    if (this.state.secret.target && uncovered) this.boards.visit(this.state.secret.target);
    else this.boards.reset();
  }

  choose(square) {
    const { game, secret } = this.state;
    if (secret?.target || game.result) return this.inspect(square);
    if (this.taken.includes(square)) return toast(translate("error.taken", { square }));
    show("toast", false);
    this.chosen = square;
    this.app.render();
    this.share();
  }

  // With nothing to choose, a square is only named, so that it is never taken for the secret.
  inspect(square) {
    const names = this.pawns.filter((pawn) => pawn.square === square).map((pawn) => this.player(pawn.seat).name);
    toast([square, describe(square), names.join(", ")].filter(Boolean).join(" · "));
  }

  // For team-mates, and for the ghost pawn on the TV.
  share() {
    this.shareTimer ||= setTimeout(() => {
      this.shareTimer = null;
      const wanted = this.state && (this.me.members.length || (this.myTurn && this.guessing && !this.state.game.at_once));
      if (!wanted || !this.app.link.online || !(this.chosen || this.shared)) return;
      this.shared = this.chosen;
      this.app.link.send({ type: "consider", stamp: this.state.stamp, square: this.chosen });
    }, SHARE_MS);
  }

  // Takes in a new state, and drops whatever belonged to an earlier turn.
  follow(state) {
    const [before, hadTurn, newTurn] = [this.state?.game, this.myTurn, this.state?.stamp !== state.stamp];
    const { game, secret, seat } = (this.state = state);
    const newRound = game.round_id !== before?.round_id || (newTurn && game.phase === "pick");
    const scored = game.result && !before?.result;
    const turnOver = hadTurn && (!this.myTurn || game.phase !== before.phase);
    const blocker = this.taken.includes(this.chosen) && this.pawns.findLast((pawn) => pawn.square === this.chosen);
    if (blocker && blocker.seat !== seat) toast(t("news.plan_taken", { name: this.player(blocker.seat).name, square: this.chosen }));
    if (newRound || scored || turnOver || blocker) this.chosen = null;
    if (newRound || (secret && newTurn && game.phase !== "first_cue")) this.uncovered = false;
    if (newRound || (secret && turnOver && !this.uncovered)) this.boards.reset();
    if (newTurn) {
      clearTimeout(this.suspense);
      this.suspense = before && game.phase === "over" && setTimeout(() => this.endSuspense(), SUSPENSE_MS + PLACE_MS * game.players.length);
      this.cueForm.beginTurn();
      $("question").close();
    }
    if (this.myTurn && (!hadTurn || (turnOver && !secret))) {
      closeDialogs();
      callOwner();
    }
    this.app.render();
    if (scored) this.boards.visit(game.result.target);
    else if (!this.chosen && game.pawns.length > before?.pawns.length) this.boards.glance(game.pawns.at(-1).square);
    this.share();
  }

  endSuspense() {
    this.suspense = null;
    this.app.render();
  }

  setClock(seconds) {
    const hurry = seconds !== null && seconds <= HURRY_SECONDS;
    write("seconds", `${seconds}`);
    show("clock", seconds !== null);
    $("clock").setAttribute("aria-label", t("play.seconds", { count: seconds }));
    $("clock").classList.toggle("hurry", hurry);
    if (hurry === this.hurry) return;
    this.hurry = hurry;
    this.app.render();
  }

  render() {
    const { stage } = this;
    for (const id of STAGES) show(id, id === stage);
    Object.assign($("play").dataset, { phase: this.state.game.phase, stage, turn: this.myTurn && stage !== "interlude" });
    renderScores(this.state);
    renderBanner(this);
    this.renderStage(stage);
    this.renderFooter(stage);
  }

  renderStage(stage) {
    const [{ game, secret, colour_help: inWords }, { hold }] = [this.state, this];
    // While it is covered, the secret is not even in the page.
    const { card, target } = (this.uncovered && !hold && secret) || {};
    const mates = ["boards", "card"].includes(stage) && !game.result ? this.mates : [];
    const face = (square) => {
      const colour = make("span", { className: "colour" });
      colour.style.background = colourOf(square);
      return [colour, make("b", {}, square), inWords && make("small", {}, describe(square))];
    };
    fill($("card"), [card, inWords], () =>
      (card ?? []).map((square) => make("button", { value: square, onclick: () => this.choose(square) }, ...face(square))),
    );
    for (const button of $("card").children) button.setAttribute("aria-pressed", button.value === this.chosen);
    $("target").style.background = target ? colourOf(target) : "";
    if (secret) write("cover-title", t(secret.target ? "card.show_colour" : secret.card ? "card.show" : "card.show_board"));

    show("peek", secret && ["boards", "card", "target"].includes(stage));
    setIcon("peek-icon", this.uncovered ? "eye-off" : "eye");
    write("peek-text", !this.uncovered && t("card.peek"));
    $("peek").setAttribute("aria-label", t(this.uncovered ? "card.hide" : "card.peek"));

    setIcon("interlude-icon", hold === "pause" ? "pause" : "screen");
    write("interlude-title", hold && t(`hold.${hold}`));
    write("release", hold && t(`release.${hold}`));

    this.renderMates(mates, stage);
    this.boards.show({
      pawns: this.pawns.map((pawn) => ({ ...pawn, pawn: this.player(pawn.seat).pawn })),
      taken: this.taken,
      mates,
      chosen: this.chosen,
      ghost: !secret && !game.result && this.me.pawn,
      target: target || game.result?.target,
      scored: game.result?.target,
      regions: inWords && !game.result && regions(),
    });
  }

  // The row keeps its height while it is empty, so that the board stays put under a finger.
  renderMates(mates, stage) {
    const { game, secret } = this.state;
    show("mates", this.me.members.length && ["boards", "card"].includes(stage) && !secret?.target && !game.result);
    const chip = ({ name, square }) => {
      const onclick = () => {
        this.choose(square);
        this.boards.visit(square);
      };
      const colour = make("span", { className: "colour" });
      colour.style.background = colourOf(square);
      return make("button", { onclick }, colour, make("bdi", {}, name), make("b", {}, square));
    };
    fill($("mates"), mates, () => (mates.length ? mates.map(chip) : [make("small", {}, t("board.mates"))]));
  }

  renderFooter(stage) {
    const { game, secret, colour_help: inWords } = this.state;
    const busy = Boolean(this.app.link.pending);
    const choosing = ["boards", "card"].includes(stage) && !secret?.target && !game.result;
    const square = game.result?.target || (this.uncovered && secret?.target) || this.chosen;
    const prompt = this.myTurn ? "board.choose" : "board.plan";
    show("choice", stage === "target" || (stage === "boards" && (!secret || this.uncovered)));
    show("choice-colour", square && stage === "boards");
    $("choice-colour").style.background = square && stage === "boards" ? colourOf(square) : "";
    write("choice-name", game.result ? t("result.target", { square }) : square || t(prompt));
    write("choice-words", square && inWords ? describe(square) : t("board.reference"));

    $("confirm").disabled = busy || !this.myTurn || !this.chosen;
    write("confirm", choosing && this.confirmText());
    this.cueForm.render(this.myTurn && this.cueing && stage !== "interlude", busy);

    show("next", game.result && stage === "boards");
    $("next").disabled = busy;
    write("next-text", t(!game.result?.final ? "result.next" : game.table ? "result.finish_together" : "result.finish"));
  }

  confirmText() {
    const { game, seat, hidden } = this.state;
    if (this.me.waiting) return t("play.waiting");
    if (hidden.length) return t("board.placed", hidden[0]);
    if (!this.myTurn) return t(game.up_next === seat ? "play.up_next" : "board.wait");
    if (!this.chosen) return t(game.phase === "pick" ? "card.choose" : "board.place");
    return t(game.phase === "pick" ? "card.confirm" : "board.confirm", { square: this.chosen });
  }
}
