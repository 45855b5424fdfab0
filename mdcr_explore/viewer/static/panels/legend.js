// Says what the boxes and marks on the scene are, with each run's IoU.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";
import { demoFlag, unannotatedFlag, worldStateFlag } from "../flags.js";
import { penSwatch, SECOND_READING_PEN, swatch } from "../scene/boxes.js";
import { counted, iouText } from "../wording.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Mention } from "../data/dialogue.js" */
/** @import { Result, Session } from "../state/session.js" */
/** @import { View } from "../state/view.js" */

/** @type {Partial<Record<View["quiz"], string>>} */
const QUIZ_PROMPTS = { phrase: "Which blocks are meant?", model: "Is the model right?" };

const TOGGLES = /** @type {const} */ (["picture", "labels", "merge", "inset"]);

export class Legend {
  isNew = changes();

  /**
   * @param {Session} session
   * @param {MakeButton} button
   */
  constructor(session, button) {
    this.session = session;
    this.entries = html("div.entries", { "aria-live": "polite" });
    const toggles = TOGGLES.map((name) => button(name, { text: true }));
    const cell = html("div.entries-cell.cell", {}, this.entries);
    this.element = html("div.legend", {}, cell, html("div.toggles", {}, toggles));
  }

  /** @param {Mention} target */
  #ofTarget(target) {
    const { moment, view } = this.session;
    /** @param {Result} result */
    const runEntry = ({ slot, run, score }) =>
      html(
        "div.entry",
        {},
        swatch(slot),
        html("span.run-name", { title: run.name }, run.name),
        moment.showsGold && html("strong", {}, iouText(score.iou)),
        !score.boxes.length && html("span.quiet", {}, "no box"),
        html(
          "div.while-presenting",
          {},
          moment.showsGold && html("span.explanation", {}, score.explanation),
          run.usesWorldState && worldStateFlag(),
        ),
      );
    return [
      html("div.phrase.while-presenting", {}, `“${target.text}”`),
      view.quiz in QUIZ_PROMPTS && html("strong.prompt", {}, QUIZ_PROMPTS[view.quiz]),
      moment.showsGold &&
        html("div.entry", {}, penSwatch(), "Gold", html("span.quiet", {}, counted(target.boxes.length, "block"))),
      moment.showsModel && this.session.resultsFor(target).map(runEntry),
    ];
  }

  #ofScene() {
    const { dialogue, moment, view } = this.session;
    const standing = dialogue.blocksIn(moment.frame);
    const fresh = view.quiz === "off" && standing.filter((block) => block.placed > moment.since).length;
    return html("div.entry.quiet", {}, counted(standing.length, "block"), fresh && ` · ◇ ${fresh} new`);
  }

  render() {
    const { catalogue, dialogue, moment, scores, view } = this.session;
    if (!this.isNew(dialogue, moment.focus, moment.frame, moment.since, scores, view.runs, view.quiz)) return;
    const flags = [catalogue.isDemo && demoFlag(), !dialogue.annotated && unannotatedFlag()];
    fill(
      this.entries,
      moment.target ? this.#ofTarget(moment.target) : this.#ofScene(),
      moment.showsGold &&
        moment.focus?.secondReading.length &&
        html("div.entry", {}, penSwatch(SECOND_READING_PEN), "2nd reading"),
      html("div.flags.while-presenting", {}, flags),
    );
  }
}
