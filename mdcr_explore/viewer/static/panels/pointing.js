// The quiz's strip under the scene: a field for the blocks that the audience calls out, and the tally.

import { changes } from "../changes.js";
import { openSaveAnswers } from "../dialogs/save-answers.js";
import { fill, html, setText } from "../dom.js";
import { runIdsOf } from "../state/run-ids.js";
import { counted } from "../wording.js";
import { LabelField } from "./label-field.js";

/** @import { Viewer } from "../viewer.js" */

export class Pointing {
  isNewTally = changes();
  isNewQuestion = changes();
  /**
   * When the user was asked whether to clear the answers.
   * @type {number | null}
   */
  askedAt = null;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    const { session, keyboard, root } = viewer;
    this.session = session;
    this.field = new LabelField(viewer, session.answers, {
      "aria-label": "Labels of the blocks that the audience calls out",
      placeholder: "or Enter, and type labels",
    });
    this.hint = html("span.hint");
    this.tally = html("span.tally", { role: "status" });
    const onsave = () => openSaveAnswers(root, session);
    this.save = html("button", { type: "button", onclick: onsave }, "Save as a run");
    this.clear = html("button", { type: "button", onclick: () => this.#clear() });
    this.clear.addEventListener("blur", () => this.#askToClear(false));
    this.#askToClear(false);
    const parts = [this.hint, this.field.element, this.tally, this.save, this.clear];
    this.element = html("div.talk-tools.pointing", { hidden: true }, parts);
    this.takeKeys = () => keyboard.takeKeys();
  }

  focus() {
    if (!this.session.answers.canPoint) return;
    // The key may come before the frame that would show the field.
    this.render();
    this.field.focus();
  }

  /** @param {boolean} isAsking */
  #askToClear(isAsking) {
    this.askedAt = isAsking ? performance.now() : null;
    setText(this.clear, isAsking ? "Clear them?" : "Start again");
  }

  /** Clearing needs a second click to confirm it. A double click does not count. */
  #clear() {
    if (!this.askedAt) return this.#askToClear(true);
    if (performance.now() - this.askedAt < 500) return;
    this.session.answers.clear();
    this.#askToClear(false);
    this.takeKeys();
  }

  #hint() {
    const { answers, moment, dialogue } = this.session;
    if (answers.canPoint) return this.field.complaint || "Click the blocks";
    if (moment.quiz === "off") return "Quiz: no question here";
    if (moment.quiz === "gold") return answers.tally ? "" : "Step on for the next question";
    if (moment.question === "antecedent") return `Step on for ${moment.showsModel ? "gold" : "the model’s answer"}`;
    if (moment.quiz === "model") return answers.current?.runs ? "" : "Step back to point, or on for gold";
    return moment.frame in dialogue.visible ? "Already answered" : "Pointing needs the game log";
  }

  #renderTally() {
    const { answers, catalogue, runs } = this.session;
    const { tally } = answers;
    const matches = runs.flatMap((name) => {
      const match = answers.against(runIdsOf(catalogue, [name])[name]);
      if (!match) return [];
      const { won, lost, audience, run } = match;
      const wins = html("strong", {}, `Audience ${won} – ${lost}`);
      const means = html("span.quiet", {}, `mean IoU ${audience.toFixed(2)} – ${run.toFixed(2)}`);
      return [html("span.entry", {}, wins, html("strong.run-name", {}, name), means)];
    });
    if (!tally) return fill(this.tally);
    const asked = counted(tally.count, "question");
    const alone = [
      html("strong", {}, `Audience: mean IoU ${tally.iou.toFixed(2)}`),
      html("span.quiet", {}, `in ${asked}`),
    ];
    fill(this.tally, matches.length ? [html("span.quiet", {}, `Wins in ${asked}`), matches] : alone);
  }

  render() {
    const { answers, view, writer } = this.session;
    this.element.hidden = view.quiz === "off" || view.phrase !== null;
    const isAsking = !this.element.hidden && answers.canPoint;
    const isNewQuestion = this.isNewQuestion(this.session.moment.target);
    if (answers.isTyping && (!isAsking || isNewQuestion)) this.takeKeys();
    if (this.element.hidden) return;
    this.field.element.hidden = !isAsking;
    this.field.render();
    setText(this.hint, this.#hint());
    this.save.hidden = !writer || !answers.given.length;
    this.clear.hidden = !answers.given.length;
    if (this.isNewTally(answers.all, view.tour, view.runs)) this.#renderTally();
  }
}
