// The screen of a seated guest during a game.
import { Boards } from "./boards.js";
import { $, buzz, fill, icon, make, onSubmit, setIcon, setPawn, show, write } from "./dom.js";
import { closeDialogs, question, toast } from "./overlays.js";
import { renderScores } from "./scores.js";
import { colourOf, describe, facts, regions, t, translate } from "./words.js";

const GHOST_MS = 70;
const HURRY_SECONDS = 5;
const STAGES = ["boards", "cover", "card", "target", "interlude", "podium"];
const isGuess = (phase) => phase.endsWith("_guess");
const isCue = (phase) => phase.endsWith("_cue");

export class Play {
  constructor(app) {
    this.app = app;
    this.chosen = null;
    this.uncovered = false;
    this.boards = new Boards((square) => this.choose(square));
    $("cue").maxLength = facts.limits.cue;
    $("cue").oninput = () => app.render();
    $("strip").onclick = () => $("scores").showModal();
    $("cover").onclick = () => this.uncover(true);
    $("peek").onclick = () => this.uncover(!this.uncovered);
    $("confirm").onclick = () => this.move({ type: this.state.secret ? "pick" : "guess", square: this.chosen });
    $("next").onclick = () => this.move({ type: "next" });
    $("release").onclick = () => this.move({ type: "release", hold: this.state.hold });
    $("cue-aloud").onclick = () => this.giveCue(null);
    $("cue-skip").onclick = () => this.offerSkip();
    onSubmit("cue-form", () => this.giveCue($("cue").value));
    // A phone that is put down must not wake up showing the secret.
    document.addEventListener("visibilitychange", () => this.uncover(false));
  }

  get myTurn() {
    return this.state.game.turn === this.state.seat;
  }

  move(message) {
    return this.app.ask({ ...message, stamp: this.state.stamp });
  }

  uncover(uncovered) {
    this.uncovered = uncovered;
    if (this.state?.secret) this.chosen = null;
    this.app.render();
    const target = this.state?.secret?.target;
    if (target && uncovered) this.boards.glance(target);
    else if (this.state?.secret) this.boards.reset();
  }

  choose(square) {
    const { game, secret } = this.state;
    if (game.pawns.some((pawn) => pawn.square === square) && !secret && !game.result) {
      return toast(translate("error.taken", { square }));
    }
    show("toast", false);
    this.chosen = square;
    this.app.render();
    this.shareGhost();
  }

  shareGhost() {
    this.ghostTimer ||= setTimeout(() => {
      this.ghostTimer = null;
      if (this.app.link.online && this.myTurn && isGuess(this.state.game.phase)) {
        this.app.link.send({ type: "consider", stamp: this.state.stamp, square: this.chosen });
      }
    }, GHOST_MS);
  }

  async giveCue(text, overrule = false) {
    $("cue").blur();
    const problem = await this.move({ type: "cue", text, overrule });
    if (!problem?.key.startsWith("referee.")) return;
    question({
      icon: "whistle",
      title: t("cue.referee"),
      text: translate(problem.key, problem.values),
      no: t("cue.change"),
      yes: t("cue.overrule"),
      onNo: () => $("cue").focus(),
      onYes: () => this.giveCue(text, true),
    });
  }

  offerSkip() {
    const [title, text, no, yes] = ["cue.skip_title", "cue.skip_hint", "cancel", "cue.skip"].map((key) => t(key));
    question({ icon: "skip", title, text, no, yes, onYes: () => this.move({ type: "skip" }) });
  }

  // Takes in a new state, and drops whatever belonged to an earlier turn.
  follow(state) {
    const before = this.state?.game;
    const newTurn = this.state?.stamp !== state.stamp;
    const { game, secret } = (this.state = state);
    const newRound = game.deal !== before?.deal || (newTurn && game.phase === "pick");
    const cueGiven = secret && newTurn && game.phase !== "first_cue";
    const taken = game.pawns.some((pawn) => pawn.square === this.chosen);
    const scored = game.result && !before?.result;
    if (newRound || scored || (newTurn && (secret || taken))) this.chosen = null;
    if (newRound || cueGiven) this.uncovered = false;
    if (newRound || (newTurn && secret && !this.uncovered)) this.boards.reset();
    if (newTurn) {
      $("cue").value = "";
      $("question").close();
    }
    if (newTurn && this.myTurn && before?.turn !== game.turn) {
      closeDialogs();
      buzz([60, 60, 60]);
    }
    this.app.render();
    if (scored) this.boards.visit(game.result.target);
    else if (!this.chosen && game.pawns.length > before?.pawns.length) this.boards.glance(game.pawns.at(-1).square);
    if (this.chosen) this.shareGhost();
  }

  setClock(seconds) {
    show("clock", seconds !== null);
    if (seconds === null) return;
    write("seconds", `${seconds}`);
    $("clock").setAttribute("aria-label", t("play.seconds", { count: seconds }));
    $("clock").classList.toggle("hurry", seconds <= HURRY_SECONDS);
  }

  render() {
    const { game, seat } = this.state;
    this.me = this.player(seat);
    setPawn("my-pawn", this.me.pawn);
    write("my-name", this.me.name);
    write("round", game.phase !== "over" && t(game.tie ? "play.tie_round" : "play.round", game));
    renderScores(this.state);
    const stage = this.stage();
    for (const id of STAGES) show(id, id === stage);
    Object.assign($("play").dataset, { phase: game.phase, stage, turn: this.myTurn && stage !== "interlude" });
    this.renderBanner(stage);
    this.renderStage(stage);
    this.renderFooter(stage);
  }

  player(seat) {
    return this.state.game.players.find((player) => player.seat === seat);
  }

  stage() {
    const { game, secret, hold } = this.state;
    if (game.phase === "over") return "podium";
    if (hold) return "interlude";
    if (!secret || !["pick", "first_cue"].includes(game.phase)) return "boards";
    if (!this.uncovered) return "cover";
    return secret.target ? "target" : secret.card ? "card" : "boards";
  }

  headline() {
    const { game, seat } = this.state;
    if (game.phase === "over") {
      const names = game.winners.map((winner) => this.player(winner).name);
      if (names.length > 1) return t("result.winners", { count: names.length });
      return game.winners.includes(seat) ? t("result.you_win") : t("result.winner", { name: names[0] });
    }
    if (game.result) {
      const count = game.result.points[seat];
      return this.me.waiting ? t("play.waiting") : count ? t("result.points", { count }) : t("result.none");
    }
    if (game.turn === null) return "";
    if (this.myTurn) return t(isGuess(game.phase) ? "play.your_guess" : `play.your_${game.phase}`);
    const doing = isGuess(game.phase) ? "guessing" : isCue(game.phase) ? "thinking" : "picking";
    return t(`play.${doing}`, this.player(game.turn));
  }

  renderBanner(stage) {
    const { game } = this.state;
    show("banner", stage !== "interlude");
    write("headline", this.headline());
    const hint = game.phase === "over" && t("result.again");
    fill($("cues"), [game.cues, hint], () => [
      hint && make("span", { className: "hint" }, hint),
      ...game.cues.map((cue) => (cue === null ? make("span", { className: "spoken" }, icon("speech"), t("play.said_aloud")) : make("q", {}, cue))),
    ]);
  }

  renderStage(stage) {
    const { game, secret, hold, colour_help: inWords } = this.state;
    // While it is covered, the secret is not even in the page.
    const { card, target } = (this.uncovered && !hold && secret) || {};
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
    write("peek-text", !this.uncovered && !this.chosen && t("card.peek"));
    $("peek").setAttribute("aria-label", t(this.uncovered ? "card.hide" : "card.peek"));

    setIcon("interlude-icon", hold === "pause" ? "pause" : "screen");
    write("interlude-title", hold && t(`hold.${hold}`));
    write("release", hold && t(`release.${hold}`));

    this.boards.show({
      pawns: game.pawns.map((pawn) => ({ ...pawn, pawn: this.player(pawn.seat).pawn })),
      chosen: this.chosen,
      ghost: !secret && !game.result && this.me.pawn,
      target: target || game.result?.target,
      scored: game.result?.target,
      regions: inWords && !game.result && regions(),
    });
  }

  renderFooter(stage) {
    const { game, seat, secret, colour_help: inWords } = this.state;
    const busy = Boolean(this.app.link.pending);
    const choosing = stage === "boards" || stage === "card";
    const picking = choosing && this.myTurn && game.phase === "pick";
    const guesser = choosing && !secret && !game.result;
    const cueing = this.myTurn && isCue(game.phase) && stage !== "interlude";

    const square = this.chosen || game.result?.target || (this.uncovered && secret?.target);
    const isResult = square && square === game.result?.target;
    const planning = guesser && !this.myTurn;
    show("choice", stage === "target" || (stage === "boards" && (!secret || this.uncovered || square)));
    show("choice-colour", square && stage === "boards");
    $("choice-colour").style.background = square && stage === "boards" ? colourOf(square) : "";
    write("choice-name", isResult ? t("result.target", { square }) : square || t(planning ? "board.plan" : "board.choose"));
    write("choice-words", square && inWords ? describe(square) : t("board.reference"));

    $("confirm").disabled = busy || !this.myTurn || !this.chosen;
    write("confirm", (picking || guesser) && this.confirmText(game, seat));

    show("cue-form", cueing);
    $("cue").placeholder = t("cue.label");
    $("cue-send").disabled = busy || !$("cue").value.trim();
    show("cue-aloud", !game.must_type);
    show("cue-skip", game.phase === "second_cue");
    show("cue-others", !game.must_type || game.phase === "second_cue");

    show("next", game.result && stage === "boards");
    $("next").disabled = busy;
    write("next-text", t(game.result?.final ? "result.finish" : "result.next"));
  }

  confirmText(game, seat) {
    if (this.me.waiting) return t("play.waiting");
    if (!this.myTurn) return t(game.up_next === seat ? "play.up_next" : "board.wait");
    if (!this.chosen) return t(game.phase === "pick" ? "card.choose" : "board.place");
    return t(game.phase === "pick" ? "card.confirm" : "board.confirm", { square: this.chosen });
  }
}
