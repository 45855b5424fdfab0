// Says what the boxes and marks on the scene are, with each run's IoU.

import { changes, counted, fill, html } from "../dom.js";
import { penSwatch, SECOND_READING_PEN, swatch } from "../scene/boxes.js";
import { DEMO_FLAG, flag, UNANNOTATED_FLAG } from "./toolbar.js";

export const WORLD_STATE_FLAG = [
  "uses world state",
  "This run reads the exact 3D scene, which a vision model does not get.",
];
const QUIZ_PROMPTS = { phrase: "Which blocks are meant?", model: "Is the model right?" };

export const iouText = (iou) => `IoU ${iou.toFixed(2)}`;

export class Legend {
  isNew = changes();

  constructor(session, button) {
    this.session = session;
    this.entries = html("div.entries", { "aria-live": "polite" });
    const toggles = ["picture", "labels", "merge", "inset"].map((name) => button(name, { text: true }));
    const cell = html("div.entries-cell.cell", {}, this.entries);
    this.element = html("div.legend", {}, cell, html("div.toggles", {}, toggles));
  }

  #ofTarget(target) {
    const { moment, view } = this.session;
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
          run.usesWorldState && flag(WORLD_STATE_FLAG),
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
    const flags = [catalogue.isDemo && flag(DEMO_FLAG), !dialogue.annotated && flag(UNANNOTATED_FLAG)];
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
