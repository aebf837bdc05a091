// Starts the page, and shows the screen that the game's latest message calls for.
import { $, all, make, onSubmit, recall, remember, setIcon, setPawn, show, write } from "./dom.js";
import { Joining } from "./joining.js";
import { Link } from "./link.js";
import { closeDialogs, question, toast } from "./overlays.js";
import { Play } from "./play.js";
import { bestLanguage, colourOf, facts, language, loadFacts, speak, t, translate } from "./words.js";

const RIBBON = ["C3", "C8", "C13", "C18", "C23", "C28", "H29", "N28", "N22", "N16", "N10", "N4"];
const COVER = ["C9", "L3", "N16", "F26"];

class App {
  constructor() {
    this.state = null;
    this.refusal = null;
    this.link = new Link((message) => this.hear(message));
    this.joining = new Joining(this);
    this.play = new Play(this);
    $("ribbon").append(...RIBBON.map(tile));
    $("cover-art").append(...COVER.map(tile));
    this.wireSettings();
    $("code-input").maxLength = facts.limits.code;
    $("code-input").oninput = () => this.render();
    onSubmit("code", () => this.enter($("code-input").value.trim().toUpperCase()));
    const room = location.pathname.slice(1).toUpperCase() || recall("room");
    if (room) this.enter(room);
    else this.refusal = "no_code";
    this.render();
  }

  wireSettings() {
    for (const button of all(".open-settings")) button.onclick = () => $("settings").showModal();
    for (const button of all(".colour-help")) {
      button.onclick = () => this.ask({ type: "colour_help", on: !this.state.colour_help });
    }
    for (const row of all(".languages")) {
      for (const [code, name] of Object.entries(facts.languages)) {
        const onclick = () => {
          remember("language", code);
          this.speak();
        };
        row.append(make("button", { type: "button", lang: code, onclick }, name));
      }
    }
    $("leave").onclick = () => {
      const [title, text, no, yes] = ["menu.leave_title", "menu.leave_hint", "cancel", "menu.leave_confirm"].map((key) => t(key));
      question({ icon: "phone", title, text, no, yes, onYes: () => this.ask({ type: "leave" }) });
    };
  }

  async speak() {
    if (await speak(bestLanguage(this.state?.language))) this.render();
  }

  enter(room) {
    this.state = this.refusal = null;
    this.link.open(room);
    this.render();
  }

  async ask(message) {
    const answer = this.link.ask(message);
    this.render();
    const problem = await answer;
    // The referee gets a dialog, and it is no fault to be the second to tap "next".
    const quiet = problem?.key.startsWith("referee.") || (message.type === "next" && problem?.key === "error.stale");
    if (problem && !quiet) toast(translate(problem.key, problem.values));
    this.render();
    return problem;
  }

  hear(message) {
    if (message.type === "pong") return;
    if (message.type === "clock") return this.play.setClock(message.seconds);
    if (message.type === "welcome") {
      remember("room", this.link.room);
      history.replaceState(null, "", `/${this.link.room}`);
      this.play.setClock(null);
    } else if (message.type === "refused" && !this.link.wanted) {
      this.refusal = message.reason;
      closeDialogs();
    } else if (message.type === "answer" && message.id === null) {
      toast(translate(message.problem.key, message.problem.values));
    } else if (message.type === "state") {
      if (message.screen !== this.state?.screen) {
        closeDialogs();
        this.joining.editing = false;
      }
      this.state = message;
      this.speak();
      if (message.screen === "play") return this.play.follow(message);
    }
    this.render();
  }

  screen() {
    if (["no_code", "wrong_code", "too_many_tries"].includes(this.refusal)) return "code";
    const screen = !this.refusal && this.state?.screen;
    if (screen === "ask" || (screen === "lobby" && this.joining.editing)) return "join";
    return ["join", "lobby", "play"].includes(screen) ? screen : "notice";
  }

  render() {
    const screen = this.screen();
    const seated = !this.refusal && this.state?.seat !== undefined;
    for (const id of ["code", "notice", "join", "lobby", "play"]) show(id, id === screen);
    show("outside", screen !== "play");
    show("offline", this.state && this.link.wanted && !this.link.online);
    show("leave", seated);
    for (const button of all(".colour-help")) {
      button.hidden = !seated;
      button.setAttribute("aria-checked", Boolean(this.state?.colour_help));
    }
    for (const button of all(".languages button")) button.setAttribute("aria-pressed", button.lang === language);
    if (screen === "code") this.renderCode();
    if (screen === "notice") this.renderNotice();
    if (screen === "join") this.joining.renderForm(this.state);
    if (screen === "lobby") this.joining.renderLobby(this.state);
    if (screen === "play") this.play.render();
  }

  renderCode() {
    const untried = this.refusal === "no_code" || !$("code-input").value;
    write("code-hint", t(untried ? "code.hint" : `code.${this.refusal}`));
    $("code-hint").classList.toggle("problem", !untried);
    $("code-enter").disabled = !new RegExp(`^[a-z]{${facts.limits.code}}$`, "i").test($("code-input").value);
  }

  renderNotice() {
    const kind = this.refusal ?? this.state?.screen ?? "connecting";
    const request = kind === "asked" ? this.state.request : undefined;
    const [picture, button] = {
      connecting: ["screen"],
      locked: ["lock"],
      asked: [null, "cancel"],
      removed: ["phone", "notice.rejoin"],
      elsewhere: ["phone", "notice.play_here"],
      crowded: ["warning", "notice.rejoin"],
    }[kind];
    setIcon("notice-icon", picture);
    setPawn("notice-pawn", request?.pawn);
    write("notice-title", t(`notice.${kind}`, request));
    write("notice-hint", t(`notice.${kind}_hint`));
    write("notice-button", button && t(button));
    $("notice-button").classList.toggle("main", !request);
    $("notice-button").onclick = () => (request ? this.ask({ type: "leave" }) : this.enter());
  }
}

function tile(square) {
  const element = make("span");
  element.style.background = colourOf(square);
  return element;
}

await loadFacts();
await speak(bestLanguage());
new App();
