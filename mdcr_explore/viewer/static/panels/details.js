// The panel under the scene: the mention in focus and how each run did on it, a block's mentions, or the line.

import { folding, mentionButton, mentionDetails } from "../details/mention.js";
import { noteEditor, noteText } from "../details/note.js";
import { changes, counted, fill, html } from "../dom.js";
import { swatch } from "../scene/boxes.js";
import { iouText, WORLD_STATE_FLAG } from "./legend.js";
import { flag } from "./toolbar.js";

const AFTER_PAINT_MS = 16;

export class Details {
  timer = null;
  isNewStep = changes();
  isNewSubject = changes();
  areNewScores = changes();
  opened = new Set();

  constructor(session) {
    this.session = session;
    this.element = html("section.details", { "aria-label": "Details", tabindex: -1 });
  }

  #result({ slot, run, score }) {
    const { catalogue, source } = this.session;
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
        run.usesWorldState && flag(WORLD_STATE_FLAG),
      ),
      html("div", {}, html("span.diagnosis", {}, score.cause), " ", score.explanation),
      raw.length && folding(this.opened, "output", score.output ? "Raw output" : "Reason", raw),
      score.note && (catalogue.readOnly ? noteText(score.note) : noteEditor(source, score.note)),
    );
  }

  #ofBlock(label) {
    const { session } = this;
    const { cell, colour } = session.dialogue.blocks.find((block) => block.label === label);
    const mentions = session.dialogue.mentionsOfBlock(label);
    return html(
      "div",
      {},
      html("div.heading", {}, `Block ${label}`),
      html(
        "div.quiet",
        {},
        `${colour} at (${cell.join(", ")}) · ${mentions.length ? counted(mentions.length, "mention") : "no mention names it"}`,
      ),
      html(
        "div.row",
        {},
        mentions.map((mention) => mentionButton(session, mention)),
      ),
    );
  }

  #ofLine() {
    const { session } = this;
    const { dialogue, moment } = session;
    const { action, line } = moment;
    const mentions = action
      ? dialogue.mentionsAt(action.position)
      : dialogue.mentions.filter((each) => each.line === line);
    const heading = action
      ? dialogue.words[action.position]
      : `${counted(mentions.length, "mention")} in this utterance`;
    const totals = [
      counted(dialogue.mentions.length, "mention"),
      counted(dialogue.links.length, "link"),
      `${dialogue.targets.length} grounded`,
    ];
    const hint = [
      "Keys: ",
      html("kbd", {}, "←"),
      html("kbd", {}, "→"),
      " step, ",
      html("kbd", {}, "N"),
      " next grounded mention, ",
      html("kbd", {}, "?"),
      " all keys",
    ];
    return html(
      "div",
      {},
      html("div.heading", {}, heading),
      html(
        "div.row",
        {},
        mentions.map((mention) => mentionButton(session, mention)),
      ),
      html(
        "div.quiet",
        {},
        action ? `Action ${action.index} of ${dialogue.actions.length - 1}.` : `The dialogue has ${totals.join(", ")}.`,
      ),
      html("div.quiet", {}, hint),
    );
  }

  #content() {
    const { session } = this;
    const { view, moment } = session;
    if (view.block) return this.#ofBlock(view.block);
    if (!moment.focus) return this.#ofLine();
    if (!moment.showsGold) {
      return html(
        "div",
        {},
        html("div.heading", {}, `“${moment.focus.text}”`),
        html("div.quiet", {}, "Step on to reveal more."),
      );
    }
    const results = session.resultsFor(moment.focus).map((result) => this.#result(result));
    return [mentionDetails(session, moment.focus, this.opened), results.length && html("div.results", {}, results)];
  }

  /** A step shows its scene, boxes and links first. This panel follows once they are painted. */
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
      line,
      action,
      focus,
      selected,
      target,
      view.block,
      view.quiz,
      view.runs,
    );
    const hadFocus = this.element.contains(document.activeElement);
    // Fresher scores wait while the user is at work in the panel.
    if (!isNewSubject && hadFocus && document.activeElement !== this.element) return;
    if (!this.areNewScores(scores) && !isNewSubject) return;
    if (hadFocus) this.element.focus();
    // A new element starts scrolled to the top, at no cost in layout.
    fill(this.element, html("div.columns", {}, this.#content()));
  }
}
