// Starts the page, and shows the screen that the game's latest message calls for.
import { soundIsOn, stayAwake } from "./device.js";
import { $, all, make, onSubmit, recall, remember, setIcon, setPawn, show, write } from "./dom.js";
import { Joining } from "./joining.js";
import { Link } from "./link.js";
import { closeDialogs, question, toast } from "./overlays.js";
import { Play } from "./play.js";
import { bestLanguage, colourOf, facts, language, loadFacts, speak, t, texts, translate } from "./words.js";

const COVER = ["C9", "L3", "N16", "F26"];
const NEUTRAL_STAGES = ["boards", "cover", "card", "target"];
// These are put as questions, or the screen has already said what happened.
const UNSPOKEN = /^(referee\.|phone\.join\.is_this_you)/;
const lettersOf = (text) => text.replace(/%[\da-f]{2}|[^a-z\d]/gi, "").toUpperCase();

class App {
  constructor() {
    this.state = null;
    this.refusal = null;
    this.link = new Link((message) => this.hear(message));
    this.joining = new Joining(this);
    this.play = new Play(this);
    $("cover-art").append(...COVER.map(tile));
    this.wireSettings();
    $("code-input").oninput = () => {
      this.refusal = "no_code";
      this.render();
    };
    onSubmit("code", () => this.enter(lettersOf($("code-input").value)));
    $("code-input").value = lettersOf(location.pathname);
    const room = $("code-input").value || recall("room");
    if (room) this.enter(room);
    else this.refusal = "no_code";
    this.render();
  }

  wireSettings() {
    for (const button of all(".open-settings")) button.onclick = () => $("settings").showModal();
    for (const button of all(".colour-help")) {
      button.onclick = () => this.ask({ type: "colour_help", on: !this.state.colour_help });
    }
    $("sound").onclick = () => {
      remember("sound", soundIsOn() ? "off" : "on");
      this.render();
    };
    for (const [code, name] of Object.entries(facts.languages)) {
      const onclick = () => {
        remember("language", code);
        this.speak();
      };
      document.querySelector(".languages").append(make("button", { lang: code, onclick }, name));
    }
    $("leave").onclick = () => {
      const [title, text, no, yes] = texts("menu.leave_title", "menu.leave_hint", "menu.stay", "menu.leave_confirm");
      question({ icon: "phone", title, text, no, yes, onYes: () => this.ask({ type: "leave" }) });
    };
  }

  async speak() {
    if (await speak(bestLanguage(this.state?.language))) this.render();
  }

  enter(room = this.link.room) {
    this.state = null;
    this.refusal = room.length === facts.limits.code ? null : "wrong_length";
    if (!this.refusal) this.link.open(room);
    this.render();
  }

  async ask(message) {
    const answer = this.link.ask(message);
    this.render();
    const problem = await answer;
    // It is no fault to be the second to tap "next", and news of a team-mate's move says more.
    const overtaken = message.stamp && (message.stamp !== this.state?.stamp || !this.play.myTurn) && !this.state?.hold;
    if (problem && !overtaken && !UNSPOKEN.test(problem.key)) toast(translate(problem.key, problem.values));
    this.render();
    return problem;
  }

  hear(message) {
    if (message.type === "pong") return;
    if (message.type === "clock") return this.play.setClock(message.seconds);
    if (message.type === "news") return toast(translate(message.key, message.values));
    if (message.type === "mates") this.play.mates = message.choices;
    if (message.type === "welcome") {
      remember("room", this.link.room);
      history.replaceState(null, "", `/${this.link.room}`);
      this.refusal = null;
      this.play.mates = [];
      this.play.setClock(null);
    } else if (message.type === "refused" && (!this.link.wanted || message.reason === "switched_off")) {
      this.refusal = message.reason;
      this.state = null;
      closeDialogs();
    } else if (message.type === "state") {
      if (message.screen !== this.state?.screen) {
        closeDialogs();
        this.joining.editing = false;
      }
      this.state = message;
      this.speak();
      if (message.screen === "play") return this.play.follow(message);
      this.play.state = null;
    }
    this.render();
  }

  screen() {
    if (["no_code", "wrong_length", "wrong_code", "too_many_tries"].includes(this.refusal)) return "code";
    const screen = !this.refusal && this.state?.screen;
    if (screen === "ask" || (screen === "lobby" && this.joining.editing)) return "join";
    return ["join", "lobby", "play"].includes(screen) ? screen : "notice";
  }

  render() {
    const screen = this.screen();
    const seated = !this.refusal && this.state?.seat !== undefined;
    for (const id of ["code", "notice", "join", "lobby", "play"]) show(id, id === screen);
    show("outside", screen !== "play");
    const offline = this.state && this.link.wanted && !this.link.online;
    write("offline", offline && t(this.link.longLost ? "long_lost" : "reconnecting"));
    show("leave", seated);
    stayAwake(seated && !this.link.longLost && this.state.game?.phase !== "over");
    for (const button of all(".colour-help")) {
      button.hidden = !seated;
      button.setAttribute("aria-checked", Boolean(this.state?.colour_help));
    }
    $("sound").setAttribute("aria-checked", soundIsOn());
    for (const button of all(".languages button")) button.setAttribute("aria-pressed", button.lang === language);
    if (screen === "code") this.renderCode();
    if (screen === "notice") this.renderNotice();
    if (screen === "join") this.joining.renderForm(this.state);
    if (screen === "lobby") this.joining.renderLobby(this.state);
    if (screen === "play") this.play.render();
    document.documentElement.classList.toggle("neutral", screen === "play" && NEUTRAL_STAGES.includes(this.play.stage));
  }

  renderCode() {
    const count = lettersOf($("code-input").value).length;
    const untried = this.refusal === "no_code" || !count;
    write("code-hint", t(untried ? "code.hint" : `code.${this.refusal}`, { count, length: facts.limits.code }));
    $("code-hint").classList.toggle("problem", !untried);
    $("code-enter").disabled = !count;
  }

  renderNotice() {
    const kind = this.refusal ?? this.state?.screen ?? "connecting";
    const request = kind === "asked" ? this.state.request : undefined;
    const [picture, button] = {
      connecting: ["screen"],
      switched_off: ["screen"],
      locked: ["lock"],
      asked: [null, "cancel"],
      removed: ["phone", "notice.rejoin"],
      elsewhere: ["phone", "notice.play_here"],
      crowded: ["warning", "notice.rejoin"],
    }[kind];
    setIcon("notice-icon", picture);
    setPawn("notice-pawn", request && (request.pawn || facts.pawns[0]), "thinking");
    write("notice-title", t(`notice.${kind}`, request));
    write("notice-hint", t(`notice.${kind}_hint`));
    write("notice-button", button && t(button));
    $("notice-button").classList.toggle("main", !request);
    $("notice-button").onclick = () => (request ? this.ask({ type: "leave" }) : this.enter());
  }
}

function tile(square, index) {
  const element = make("span");
  element.style.background = colourOf(square);
  element.style.setProperty("--turn", `${index * 24 - 36}deg`);
  return element;
}

await loadFacts();
await speak(bestLanguage());
new App();
