// The screens before a guest plays: the form for a name and a pawn, and the lobby.
/** @import { App, ScreenId } from "./app.js" */
/** @import { Claim, Join, JoinScreen, JoinTeam, LobbyScreen, OfferedSeat } from "./types/messages.js" */
import { $, all, dialog, fill, input, limitLength, make, onSubmit, pawnImage, recall, remember, setPawn, show, write } from "./dom.js";
import { facts } from "./facts.js";
import { question, toast } from "./overlays.js";
import { nameOf, seatParts } from "./seats.js";
import { t, translate } from "./texts.js";

/** @typedef {"id" | "namesake" | "same_person"} Filled */
/** @typedef {Omit<Join, Filled> | Omit<JoinTeam, Filled> | Omit<Claim, Filled>} Wish */
/** @typedef {keyof typeof LIST_TITLES} ListKind */

const LIST_TITLES = { playing: "join.which_are_you", free_seats: "join.which_seat", teams: "join.which_team" };

export class Joining {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.editing = false;
    this.wantedPawn = recall("pawn") ?? "";
    this.pawn = "";
    this.pawnChosen = false;
    this.greeted = "";
    /** @type {ListKind} */
    this.listed = "playing";
    this.name = input("name");
    this.name.value = recall("name") ?? "";
    limitLength(this.name, facts.limits.name, (full) => write("name-limit", full && t("join.limit", facts.limits)));
    // The keyboard's own key only puts it away, because the pawn is still to be picked.
    this.name.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.name.blur();
    };
    onSubmit("join", () => this.enter({ type: "join", name: this.name.value, pawn: this.pawn, pawn_chosen: this.pawnChosen }));
    $("lobby-edit").onclick = () => this.edit(true);
    $("join-cancel").onclick = () => this.edit(false);
    $("be-the-card").onclick = () => app.ask({ type: "be_the_card" });
    $("join-seat").onclick = () => this.list("free_seats");
    $("join-playing").onclick = () => this.list("playing");
    $("join-team").onclick = () => {
      if (this.name.value.trim()) return this.list("teams");
      toast(t("problem.no_name"));
      this.name.focus();
    };
    for (const pawn of facts.pawns) {
      const onclick = () => {
        this.wantedPawn = pawn;
        this.pawnChosen = true;
        app.render();
      };
      $("pawns").append(make("button", { type: "button", value: pawn, onclick }, pawnImage(pawn)));
    }
  }

  /** @param {boolean} editing */
  edit(editing) {
    const { state } = this.app;
    if (state?.screen !== "lobby") return;
    this.editing = editing;
    this.wantedPawn = state.lineup[state.seat].pawn;
    this.pawnChosen = false;
    this.name.value = state.name;
    this.app.render();
  }

  /** @param {ListKind} kind */
  list(kind) {
    this.listed = kind;
    this.app.render();
    dialog("seats").showModal();
  }

  /**
   * Sends the wish, and again with the guest's answer if the game asks who they are.
   * @param {Wish} wish
   * @param {{namesake?: boolean, same_person?: boolean}} [answers]
   */
  async enter(wish, answers = {}) {
    remember("name", this.name.value);
    remember("pawn", this.pawn);
    this.name.blur();
    dialog("seats").close();
    const problem = await this.app.ask({ namesake: false, same_person: null, ...wish, ...answers });
    this.editing = false;
    this.app.render();
    if (problem?.key === "phone.join.is_this_you") {
      question({
        icon: "phone",
        title: t("join.is_this_you"),
        text: t("join.name_taken", problem.values),
        no: t("join.it_is_me"),
        yes: t("join.namesake"),
        onNo: () => this.enter({ type: "claim", name: "", person: String(problem.values.person) }),
        onYes: () => this.enter(wish, { ...answers, namesake: true }),
      });
    }
    if (problem?.key === "phone.join.is_it_still") {
      question({
        icon: "pencil",
        title: t("join.is_it_still", problem.values),
        text: t("join.still_text", problem.values),
        no: t("join.somebody_else"),
        yes: t("join.same_person"),
        onNo: () => this.enter(wish, { ...answers, same_person: false }),
        onYes: () => this.enter(wish, { ...answers, same_person: true }),
      });
    }
  }

  /** @param {ScreenId} screen */
  render(screen) {
    const { state } = this.app;
    if (state?.screen === "lobby") (screen === "lobby" ? this.renderLobby : this.renderOwnForm).call(this, state);
    if (state?.screen === "join" || state?.screen === "ask") this.renderVisitorsForm(state);
  }

  /** @param {string[]} free */
  renderPawns(free) {
    this.pawn = free.includes(this.wantedPawn) ? this.wantedPawn : (free[0] ?? (this.wantedPawn || facts.pawns[0]));
    for (const button of all("#pawns button")) {
      const pawn = button.getAttribute("value") ?? "";
      button.toggleAttribute("disabled", !free.includes(pawn));
      button.setAttribute("aria-pressed", String(pawn === this.pawn));
      button.setAttribute("aria-label", translate(`pawn.${pawn}`));
    }
    this.name.placeholder = free.length ? translate(`pawn.${this.pawn}`) : "";
    setPawn("join-mascot", this.pawn);
    show("pawns", free.length > 0);
  }

  /** @param {LobbyScreen} state */
  renderOwnForm({ lineup, seat, pawns }) {
    const own = lineup[seat];
    this.renderPawns(own.members.length ? [] : [own.pawn, ...pawns]);
    write("join-note", t("join.hello"));
    write("join-enter", t("join.save"));
    for (const id of ["join-seat", "join-playing", "join-team", "be-the-card"]) show(id, false);
    for (const id of ["join-cancel", "join-name"]) show(id, true);
  }

  /** @param {JoinScreen} state */
  renderVisitorsForm({ screen, offer, known, awaited }) {
    if (known && known.name !== this.greeted) {
      this.name.value = known.name;
      this.greeted = known.name;
      this.wantedPawn = known.pawn;
    }
    const { closed, teams } = offer;
    const over = closed === "game_over";
    this.renderPawns(closed ? [] : offer.pawns);
    const greeting = known?.name && t(awaited ? "join.awaited" : "join.welcome_back", { name: known.name });
    const why = closed && (over ? t("join.wait_for_next") : teams.length ? t("join.teams_only") : translate(`error.${closed}`));
    write("join-note", (awaited && greeting) || why || greeting || t(screen === "ask" ? "join.under_way" : "join.hello"));
    write("join-enter", !closed && t(screen === "ask" ? "join.ask" : "join.join"));
    show("join-name", !over);
    show("join-playing", offer.playing.length > 0);
    show("join-seat", offer.free_seats.length > 0);
    show("join-team", teams.length > 0);
    $("join-team").classList.toggle("main", Boolean(closed));
    show("join-cancel", false);
    show("be-the-card", true);
    this.renderList(offer[this.listed]);
  }

  /** @param {OfferedSeat[]} seats */
  renderList(seats) {
    const { listed } = this;
    const choose = (/** @type {OfferedSeat} */ one) => () =>
      this.enter({ type: listed === "teams" ? "team" : "claim", name: listed === "playing" ? "" : this.name.value, person: one.id });
    write("seats-title", t(LIST_TITLES[listed]));
    fill("seat-list", [seats, listed], () => seats.map((one) => make("button", { onclick: choose(one) }, ...seatParts(one))));
  }

  /** @param {LobbyScreen} state */
  renderLobby({ lineup, seat, name }) {
    const own = lineup[seat];
    setPawn("lobby-pawn", own.pawn, "delighted");
    write("lobby-title", t("lobby.title", { name: name || nameOf(own) }));
    const mates = own.members.filter((other) => other !== name);
    write("lobby-hint", mates.length ? t("lobby.team", { names: mates.join(", ") }) : t("lobby.hint"));
    fill("lineup", lineup, () => lineup.map((one) => make("li", {}, ...seatParts(one))));
  }
}
