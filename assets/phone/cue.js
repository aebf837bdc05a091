// The giver's form for a cue, and the questions that it can lead to.
/** @import { CueForm as Offered, MateDraft } from "./types/messages.js" */
/** @import { Play } from "./play.js" */
import { $, button, dialog, fill, input, limitLength, make, onSubmit, picture, recall, remember, show } from "./dom.js";
import { facts } from "./facts.js";
import { announce, question, toast } from "./overlays.js";
import { say, t, texts, translate } from "./texts.js";

const SHARE_MS = 150;

export class CueForm {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.field = input("cue");
    this.id = "";
    this.shareTimer = 0;
    this.teamHasDraft = false;
    /** @type {MateDraft | null} */
    this.matesDraft = null;
    limitLength(this.field, facts.limits.cue, (full) => {
      if (full) toast(translate("error.cue_too_long", { limit: facts.limits.cue }));
      this.store();
      this.shareSoon();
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
   * A half-typed cue comes back after a guess, a reload and a restart, but not for another cue.
   * @param {Offered | null} offered
   */
  follow(offered) {
    const id = offered?.id ?? "";
    if (id !== this.id) {
      const [draftId, draft] = (recall("draft") ?? "").split("\n");
      this.id = id;
      this.field.value = id && draftId === id ? draft : "";
      this.teamHasDraft = false;
      this.adopt(this.matesDraft);
      dialog("question").close();
    }
    if (!this.teamHasDraft && this.field.value) this.share(true);
  }

  /** @param {MateDraft | null} draft */
  adopt(draft) {
    const isNew = draft?.text !== this.matesDraft?.text || !this.teamHasDraft;
    this.matesDraft = draft;
    if (!isNew || draft?.form_id !== this.id || this.shareTimer) return;
    this.field.value = draft.text;
    this.teamHasDraft = true;
    this.store();
  }

  reconnected() {
    this.teamHasDraft = false;
    this.matesDraft = null;
  }

  store() {
    remember("draft", `${this.id}\n${this.field.value}`);
  }

  shareSoon() {
    this.shareTimer ||= setTimeout(() => {
      this.shareTimer = 0;
      this.share(false);
    }, SHARE_MS);
  }

  /** @param {boolean} restored */
  share(restored) {
    if (!this.play.inTeam || !this.id) return;
    this.teamHasDraft = true;
    this.play.app.link.send({ type: "draft", form_id: this.id, text: this.field.value, restored });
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
    const { ahead = null, target } = this.play.state?.secret ?? {};
    const waits = ahead !== null && target && text !== null;
    const problem = await (waits
      ? this.play.app.ask({ type: "cue_ahead", hand: ahead, target, text, overrule })
      : this.play.move({ type: "cue", text, overrule }));
    if (!problem && waits && this.play.state?.secret?.ahead === ahead) {
      this.play.setUncovered(false);
      announce(t("ahead.sent"));
    }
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
      onDismiss: () => waits || this.play.app.link.send({ type: "release", id: 0, turn_id, hold: "referee" }),
    });
  }

  /** @param {Offered | null} offered */
  render(offered) {
    const ideas = (this.play.uncovered && offered?.ideas) || [];
    show("cue-form", offered && (this.play.uncovered || !offered.ideas.length));
    show("ideas", ideas.length);
    fill("ideas", ideas, () =>
      ideas.map((idea) => make("button", { type: "button", onclick: () => this.give(idea.text) }, picture(idea.picture), idea.text)),
    );
    this.field.placeholder = t("cue.label");
    button("cue-send").disabled = Boolean(this.play.app.link.pending) || !this.field.value.trim();
    show("cue-aloud", offered?.may_say_aloud);
    show("cue-skip", offered?.may_skip);
    show("cue-others", offered?.may_say_aloud || offered?.may_skip);
  }
}
