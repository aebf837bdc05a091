// The giver's form for a cue, and the questions that it can lead to.
import { $, limitLength, onSubmit, recall, remember, show } from "./dom.js";
import { question, toast } from "./overlays.js";
import { facts, t, texts, translate } from "./words.js";

export class CueForm {
  constructor(play) {
    this.play = play;
    limitLength($("cue"), facts.limits.cue, (full) => {
      if (full) toast(translate("error.cue_too_long", { limit: facts.limits.cue }));
      remember("draft", this.draftPrefix + $("cue").value);
      play.app.render();
    });
    onSubmit("cue-form", () => this.give($("cue").value));
    $("cue-aloud").onclick = () => this.give(null);
    $("cue-skip").onclick = () => {
      const [title, text, no, yes] = texts("cue.skip_title", "cue.skip_hint", "cancel", "cue.skip");
      question({ icon: "skip", title, text, no, yes, onYes: () => play.move({ type: "skip" }) });
    };
  }

  get draftPrefix() {
    const { game } = this.play.state;
    return `${game.round_id} ${game.phase} `;
  }

  // What was half typed comes back after a reload, but not in another turn.
  beginTurn() {
    const draft = recall("draft") ?? "";
    $("cue").value = draft.startsWith(this.draftPrefix) ? draft.slice(this.draftPrefix.length) : "";
    if (!$("cue").value) remember("draft", "");
  }

  async give(text, overrule = false) {
    $("cue").blur();
    const problem = await this.play.move({ type: "cue", text, overrule });
    if (!problem?.key.startsWith("referee.")) return;
    const unknown = problem.key === "referee.unknown_to_computer";
    const { stamp } = this.play.state;
    question({
      icon: unknown ? "robot" : "whistle",
      title: t(unknown ? "computer" : "cue.referee"),
      text: translate(problem.key, problem.values),
      no: t("cue.change"),
      yes: t(unknown ? "cue.use_anyway" : "cue.overrule"),
      onNo: () => $("cue").focus(),
      onYes: () => this.give(text, true),
      // The timer has stood still while the giver read this.
      onDismiss: () => this.play.app.link.send({ type: "release", id: 0, stamp, hold: "referee" }),
    });
  }

  render(visible, busy) {
    const { game } = this.play.state;
    show("cue-form", visible);
    $("cue").placeholder = t("cue.label");
    $("cue-send").disabled = busy || !$("cue").value.trim();
    show("cue-aloud", !game.must_type);
    show("cue-skip", game.phase === "second_cue");
    show("cue-others", !game.must_type || game.phase === "second_cue");
  }
}
