// The panel under the scene: the mention in focus and how each run did on it, a block's mentions, or the line.

import { changes } from "../changes.js";
import { lineRelations, unitDetails } from "../details/discourse.js";
import { lineDetails } from "../details/line.js";
import { linksResult } from "../details/links-result.js";
import { folding, mentionButtons, mentionDetails } from "../details/mention.js";
import { noteElement } from "../details/note.js";
import { fill, html } from "../dom.js";
import { worldStateFlag } from "../flags.js";
import { swatch } from "../scene/pens.js";
import { counted, iouText } from "../wording.js";

/** @import { Block } from "../data/payloads.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Result } from "../state/shown.js" */

const AFTER_PAINT_MS = 16;

/** @param {{ slot: number, name: string }} run */
const neverAsked = ({ slot, name }) =>
  html(
    "div.result",
    {},
    html("div.row", {}, swatch(slot), html("strong", {}, name), "never asked"),
    html("div.quiet", {}, "A coder added this target, so it does not count against the run."),
  );

export class Details {
  /** @type {number | null} */
  timer = null;
  isNewStep = changes();
  isNewSubject = changes();
  areNewScores = changes();
  /** @type {Set<string>} */
  opened = new Set();
  /** What the host adds beside a run's result. @type {(run: Result["run"]) => HTMLElement | null} */
  besideRun = () => null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.element = html("section.details", { "aria-label": "Details", tabindex: -1 });
  }

  /** @param {Result} result */
  #result({ slot, run, score }) {
    const raw = [
      score.clipped && html("div", {}, "A box was clipped to the image."),
      score.reason && html("div", {}, score.reason),
      score.output && html("pre", {}, score.output),
    ].filter(Boolean);
    return html(
      "div.result",
      {},
      html(
        "div.row",
        {},
        swatch(slot),
        html("strong", {}, run.name),
        iouText(score.iou),
        run.usesWorldState && worldStateFlag(),
        this.besideRun(run),
      ),
      html("div", {}, html("span.diagnosis", {}, score.cause), " ", score.explanation),
      raw.length && folding(this.opened, "output", score.output ? "Raw output" : "Reason", raw),
      score.note && noteElement(this.session.writer, score.note),
    );
  }

  /** @param {Block} block */
  #ofBlock({ label, cell, colour }) {
    const { session } = this;
    const mentions = session.dialogue.mentionsOfBlock(label);
    const named = mentions.length ? counted(mentions.length, "mention") : "no mention names it";
    return html(
      "div",
      {},
      html("div.heading", {}, `Block ${label}`),
      html("div.quiet", {}, `${colour} at (${cell.join(", ")})`, !session.dialogue.isLogOnly && ` · ${named}`),
      mentionButtons(session, mentions),
    );
  }

  #content() {
    const { session } = this;
    const { dialogue, view, moment } = session;
    const block = view.block && dialogue.blocks.find(({ label }) => label === view.block);
    if (block) return this.#ofBlock(block);
    if (moment.unit && !moment.focus) return unitDetails(session, moment.unit);
    if (!moment.focus) return [lineDetails(session), session.discourse && lineRelations(session)];
    if (!moment.showsGold) {
      return html(
        "div",
        {},
        html("div.heading", {}, `“${moment.focus.text}”`),
        html("div.quiet", {}, "Step on to reveal more."),
      );
    }
    const { focus } = moment;
    const results = [...session.resultsFor(focus), ...session.unaskedAbout(focus), ...session.linkRuns]
      .sort((a, b) => a.slot - b.slot)
      .map((result) => {
        if ("score" in result) return this.#result(result);
        return "judged" in result ? linksResult(session, result, focus) : neverAsked(result);
      });
    return [mentionDetails(session, focus, this.opened), results];
  }

  /** After a step, this panel waits until the scene, boxes and links are painted, so that it does not delay them. */
  render() {
    const { view } = this.session;
    const isStep = this.isNewStep(view.step, view.action) && !view.mention && this.element.hasChildNodes();
    if (isStep || this.timer) {
      this.timer ??= setTimeout(() => {
        this.timer = null;
        this.#renderNow();
      }, AFTER_PAINT_MS);
    } else this.#renderNow();
  }

  #renderNow() {
    const { dialogue, view, moment, scores } = this.session;
    if (view.present === "1") return;
    const { line, action, focus, selected, target } = moment;
    const isNewSubject = this.isNewSubject(
      dialogue,
      dialogue.codes,
      line,
      action,
      focus,
      selected,
      target,
      view.block,
      view.word,
      view.discourse,
      moment.unit,
      moment.relation,
      view.quiz,
      view.runs,
    );
    const hadFocus = this.element.contains(document.activeElement);
    // New scores for the same subject must not replace a control that the user is working in.
    if (!isNewSubject && hadFocus && !document.activeElement?.matches(".details, .columns")) return;
    if (!this.areNewScores(scores) && !isNewSubject) return;
    if (hadFocus) this.element.focus();
    // A new element starts scrolled to the top, whereas scrolling the old one would force a layout.
    fill(this.element, html("div.columns", { tabindex: 0 }, this.#content()));
  }
}
