// The screens before a guest plays: the form for a name and a pawn, and the lobby.
// @ts-nocheck
import { $, fill, limitLength, make, onSubmit, pawnImage, recall, remember, setPawn, show, write } from "./dom.js";
import { facts } from "./facts.js";
import { question, toast } from "./overlays.js";
import { nameOf, seatParts } from "./seats.js";
import { t, texts, translate } from "./texts.js";

export class Joining {
  constructor(app) {
    this.app = app;
    this.editing = false;
    this.wish = recall("pawn");
    $("name").value = recall("name") ?? "";
    limitLength($("name"), facts.limits.name, (full) => write("name-limit", full && t("join.limit", facts.limits)));
    // The keyboard's own key only puts it away, because the pawn is still to be picked.
    $("name").onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      $("name").blur();
    };
    onSubmit("join", () => this.enter({ type: "join", pawn: this.pawn, name: $("name").value.trim() || $("name").placeholder }));
    $("lobby-edit").onclick = () => this.edit(true);
    $("join-cancel").onclick = () => this.edit(false);
    $("join-seat").onclick = () => this.list("people");
    $("join-team").onclick = () => {
      if ($("name").value.trim()) return this.list("teams");
      toast(t("problem.no_name"));
      $("name").focus();
    };
    for (const pawn of facts.pawns) {
      const onclick = () => {
        this.wish = pawn;
        app.render();
      };
      $("pawns").append(make("button", { type: "button", value: pawn, onclick }, pawnImage(pawn)));
    }
  }

  edit(editing) {
    const { lineup, seat, name } = this.app.state;
    this.editing = editing;
    this.wish = lineup[seat].pawn;
    $("name").value = name;
    this.app.render();
  }

  list(kind) {
    this.listed = kind;
    this.app.render();
    $("seats").showModal();
  }

  async enter(wish) {
    remember("name", $("name").value);
    remember("pawn", this.pawn);
    $("name").blur();
    $("seats").close();
    const problem = await this.app.ask({ namesake: false, ...wish });
    this.editing = false;
    this.app.render();
    if (problem?.key !== "phone.join.is_this_you") return;
    const [title, no, yes] = texts("join.is_this_you", "join.it_is_me", "join.namesake");
    const onNo = () => this.enter({ type: "claim", name: "", person: problem.values.person });
    const onYes = () => this.enter({ ...wish, namesake: true });
    question({ icon: "phone", title, text: t("join.name_taken", problem.values), no, yes, onNo, onYes });
  }

  render(screen) {
    if (screen === "join") this.renderForm(this.app.state);
    if (screen === "lobby") this.renderLobby(this.app.state);
  }

  renderForm({ screen, lineup, seat, pawns, offer, known, awaited }) {
    const own = screen === "lobby" && lineup[seat];
    if (known && known.name !== this.greeted) [$("name").value, this.wish, this.greeted] = [known.name, known.pawn, known.name];
    const free = !own ? offer.pawns : own.members.length ? [] : [own.pawn, ...pawns];
    const { closed, people = [], teams = [] } = offer ?? {};
    this.pawn = free.includes(this.wish) ? this.wish : (free[0] ?? own.pawn ?? facts.pawns[0]);
    for (const button of $("pawns").children) {
      button.disabled = !free.includes(button.value);
      button.setAttribute("aria-pressed", button.value === this.pawn);
      button.setAttribute("aria-label", translate(`pawn.${button.value}`));
    }
    $("name").placeholder = closed ? "" : translate(`pawn.${this.pawn}`);
    setPawn("join-mascot", this.pawn);
    const greeting = known && t(awaited ? "join.awaited" : "join.welcome_back", known);
    const why = closed && (teams.length ? t("join.teams_only") : translate(`error.${closed}`));
    write("join-note", (awaited && greeting) || why || greeting || t(screen === "ask" ? "join.under_way" : "join.hello"));
    write("join-enter", !closed && t(own ? "join.save" : screen === "ask" ? "join.ask" : "join.join"));
    write("join-seat", people.length && t(screen === "ask" ? "join.take_over" : "join.claim"));
    show("join-team", teams.length);
    $("join-team").classList.toggle("main", Boolean(closed));
    show("join-cancel", own);
    show("pawns", !closed && free.length);

    const inTeams = this.listed === "teams";
    write("seats-title", t(inTeams ? "join.which_team" : "join.which_seat"));
    const choose = (one) => () => this.enter({ type: inTeams ? "team" : "claim", name: $("name").value, person: one.id });
    const listed = inTeams ? teams : people;
    fill("seat-list", [listed, inTeams], () => listed.map((one) => make("button", { onclick: choose(one) }, ...seatParts(one))));
  }

  renderLobby({ lineup, seat, name }) {
    setPawn("lobby-pawn", lineup[seat].pawn, "delighted");
    write("lobby-title", t("lobby.title", { name: name || nameOf(lineup[seat]) }));
    const mates = lineup[seat].members.filter((other) => other && other !== name);
    write("lobby-hint", mates.length ? t("lobby.team", { names: mates.join(", ") }) : t("lobby.hint"));
    fill("lineup", lineup, () => lineup.map((one) => make("li", {}, ...seatParts(one))));
  }
}
