// The giver's form for a cue, and the questions that it can lead to.
/** @import { CueForm as Offered } from "./types/messages.js" */
/** @import { Play } from "./play.js" */
import { $, button, input, limitLength, onSubmit, recall, remember, show } from "./dom.js";
import { facts } from "./facts.js";
import { question, toast } from "./overlays.js";
import { say, t, texts, translate } from "./texts.js";

export class CueForm {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.field = input("cue");
    this.id = "";
    limitLength(this.field, facts.limits.cue, (full) => {
      if (full) toast(translate("error.cue_too_long", { limit: facts.limits.cue }));
      remember("draft", `${this.id}\n${this.field.value}`);
      play.app.render();
    });
    onSubmit("cue-form", () => this.give(this.field.value));
    $("cue-aloud").onclick = () => this.sayAloud();
    $("cue-skip").onclick = () => {
      const [title, text, no, yes] = texts("cue.skip_title", "cue.skip_hint", "cancel", "cue.skip");
      question({ icon: "skip", title, text, no, yes, onYes: () => play.move({ type: "skip" }) });
    };
  }

  /**
   * What was half typed comes back after a reload, but not for another cue.
   * @param {Offered | null} offered
   */
  follow(offered) {
    const id = offered?.id ?? "";
    if (id === this.id) return;
    const [draftId, draft] = (recall("draft") ?? "").split("\n");
    this.id = id;
    this.field.value = draftId === id ? draft : "";
    if (!this.field.value) remember("draft", "");
  }

  sayAloud() {
    const cue = this.field.value.trim();
    if (!cue) return this.give(null);
    const [title, no, yes] = texts("cue.typed_title", "cue.send_typed", "cue.drop_typed");
    const text = t("cue.typed_hint", { cue });
    question({ icon: "speech", title, text, no, yes, onNo: () => this.give(cue), onYes: () => this.give(null) });
  }

  /**
   * @param {string | null} text Null for a cue that was said aloud.
   * @param {boolean} overrule
   */
  async give(text, overrule = false) {
    this.field.blur();
    const problem = await this.play.move({ type: "cue", text, overrule });
    if (!problem?.key.startsWith("referee.")) return;
    const unknown = problem.key === "referee.unknown_to_computer";
    const turn_id = this.play.state?.turn_id ?? "";
    question({
      icon: unknown ? "robot" : "whistle",
      title: t(unknown ? "computer" : "cue.referee"),
      text: say(problem),
      no: t("cue.change"),
      yes: t(unknown ? "cue.use_anyway" : "cue.overrule"),
      onNo: () => this.field.focus(),
      onYes: () => this.give(text, true),
      // The timer has stood still while the giver read the objection.
      onDismiss: () => this.play.app.link.send({ type: "release", id: 0, turn_id, hold: "referee" }),
    });
  }

  /**
   * @param {Offered | null} offered
   * @param {boolean} busy Whether a request is waiting for its answer.
   */
  render(offered, busy) {
    show("cue-form", offered);
    this.field.placeholder = t("cue.label");
    button("cue-send").disabled = busy || !this.field.value.trim();
    show("cue-aloud", offered?.may_say_aloud);
    show("cue-skip", offered?.may_skip);
    show("cue-others", offered?.may_say_aloud || offered?.may_skip);
  }
}
