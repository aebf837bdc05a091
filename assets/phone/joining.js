// The screens before a guest plays: the form for a name and a pawn, and the lobby.
import { $, fill, icon, make, onSubmit, pawnImage, recall, remember, setPawn, show, write } from "./dom.js";
import { facts, nameOf, t, translate } from "./words.js";

export class Joining {
  constructor(app) {
    this.app = app;
    this.editing = false;
    this.wish = recall("pawn");
    $("name").maxLength = facts.limits.name;
    $("name").value = recall("name") ?? "";
    // The keyboard's own key only puts it away, because the pawn is still to be picked.
    $("name").onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      $("name").blur();
    };
    onSubmit("join", () => this.enter());
    $("lobby-edit").onclick = () => this.edit(true);
    $("join-cancel").onclick = () => this.edit(false);
    $("pawns").append(
      ...facts.pawns.map((pawn) => {
        const onclick = () => {
          this.wish = pawn;
          app.render();
        };
        return make("button", { type: "button", value: pawn, onclick }, pawnImage(pawn));
      }),
    );
  }

  edit(editing) {
    const { lineup, seat } = this.app.state;
    this.editing = editing;
    this.wish = lineup.people[seat].pawn;
    $("name").value = lineup.people[seat].name;
    this.app.render();
  }

  async enter(seat = null) {
    const name = $("name").value;
    const asking = this.app.state.screen === "ask";
    remember("name", name);
    remember("pawn", this.pawn);
    $("name").blur();
    await this.app.ask({ name, pawn: this.pawn, ...(asking ? { type: "ask", seat } : { type: "join" }) });
    this.editing = false;
    this.app.render();
  }

  renderForm({ screen, lineup, offer, seat, awaited }) {
    const own = screen === "lobby" ? [lineup.people[seat].pawn] : [];
    const free = [...own, ...(offer ?? lineup).pawns];
    const closed = offer ? offer.closed : screen === "join" && lineup.full && "table_full";
    this.pawn = free.includes(this.wish) ? this.wish : (free[0] ?? facts.pawns[0]);
    for (const button of $("pawns").children) {
      button.disabled = !free.includes(button.value);
      button.setAttribute("aria-pressed", button.value === this.pawn);
      button.setAttribute("aria-label", translate(`pawn.${button.value}`));
    }
    $("name").placeholder = closed ? "" : translate(`pawn.${this.pawn}`);
    const note = offer ? t("join.under_way") : awaited && t("join.awaited");
    write("join-note", closed ? translate(`error.${closed}`) : note);
    write("join-enter", t(offer ? "join.ask" : own.length ? "join.save" : "join.join"));
    show("join-cancel", own.length);
    show("join-pawn", !closed);
    show("join-buttons", !closed);

    const seats = offer ? offer.seats : lineup.people.filter((person) => person.open && !own.length);
    show("join-name", !closed || (offer && seats.length));
    show("join-seats", seats.length);
    write("seats-title", t(!offer ? "join.claim" : closed ? "join.take_over_only" : "join.take_over"));
    fill($("seats"), seats, () =>
      seats.map((person) => {
        const onclick = () => (offer ? this.enter(person.seat) : this.app.ask({ type: "claim", person: person.id }));
        return make("button", { type: "button", onclick }, ...personParts(person));
      }),
    );
  }

  renderLobby({ lineup: { people }, seat }) {
    setPawn("lobby-pawn", people[seat].pawn);
    write("lobby-title", t("lobby.title", { name: nameOf(people[seat]) }));
    fill($("lineup"), people, () => people.map((person) => make("li", {}, ...personParts(person))));
  }
}

export function personParts(person) {
  const mark = person.computer ? icon("robot") : person.phone && icon("phone");
  if (person.computer) mark.title = t("computer");
  return [pawnImage(person.pawn), make("bdi", {}, nameOf(person)), mark];
}
