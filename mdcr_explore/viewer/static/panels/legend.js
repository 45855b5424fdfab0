// Says what the marks on the scene are, with each answer's IoU.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";
import { correctedFlag, demoFlag, goldMentionsFlag, unannotatedFlag, worldStateFlag } from "../flags.js";
import { penSwatch, SECOND_READING_PEN, swatch } from "../scene/pens.js";
import { conllText, counted, iouText, markedName } from "../wording.js";
import { contrastEntries } from "./contrast-legend.js";
import { correctionEntries, selectionHeadline } from "./correction-legend.js";
import { markSample } from "./mark-samples.js";
import { goldLabels, marksOwnGold } from "./stage-scene.js";

/** @import { Mention } from "../data/dialogue.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Result } from "../state/shown.js" */

const QUESTIONS = { blocks: "Which blocks are meant?", antecedent: "Does it refer back?" };

/** @type {(...content: Child[]) => HTMLElement} */
const entry = (...content) => html("div.entry", {}, content);
/** @param {string} text */
const quiet = (text) => html("span.quiet", {}, text);

export class Legend {
  isNew = changes();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.board = html("div.board", { "aria-live": "polite" });
    this.element = html("div.legend.cell", {}, this.board);
  }

  /** @param {Result} result */
  #ofRun({ slot, run, score }) {
    return html(
      "div.entry.run",
      {},
      swatch(slot),
      html("span.run-name", { title: run.name }, run.name),
      this.session.moment.showsGold && html("strong", {}, iouText(score.iou)),
      !score.boxes.length && quiet("no box"),
    );
  }

  /** @param {Mention} focus */
  #ofMention(focus) {
    const { dialogue, moment, answers, shot } = this.session;
    const { target, showsGold, showsModel } = moment;
    const standing = dialogue.blocksIn(moment.frame).map(({ label }) => label);
    const outlined = goldLabels(moment).filter((label) => standing.includes(label)).length;
    const gold = showsGold && marksOwnGold(this.session) && (target?.boxes.length ?? outlined);
    const answer = answers.current;
    const isDecided = dialogue.decisions.some(
      ({ mention, reading, blocks, flag }) =>
        mention === focus.id && reading === 1 && blocks && flag?.stillApplies !== false,
    );
    const ownGold = shot.contrast ? "Its own gold" : isDecided ? "Gold, as decided" : "Gold";
    const boxless = isDecided && showsGold && focus.gold.length - focus.boxes.length;
    const unasked = target && showsModel ? this.session.unaskedAbout(target) : [];
    return [
      gold && entry(penSwatch(), focus.gold.length ? ownGold : "Gold of its chain", quiet(counted(gold, "block"))),
      boxless && entry(quiet(`${boxless} ${target ? "more " : ""}out of view${target ? "" : ", so no target"}`)),
      answer &&
        entry(
          markSample("pointed"),
          "Audience",
          showsGold ? html("strong", {}, iouText(answer.iou)) : quiet(counted(answer.labels.length, "block")),
        ),
      target && showsModel && this.session.resultsFor(target).map((result) => this.#ofRun(result)),
      unasked.map(({ slot, name }) => entry(swatch(slot), html("span.run-name", {}, name), quiet("never asked"))),
      showsGold && focus.secondReading.length && entry(penSwatch(SECOND_READING_PEN), "2nd reading"),
    ];
  }

  #ofScene() {
    const { dialogue, moment, shot } = this.session;
    if (moment.played) return correctionEntries(this.session);
    const { added, removed, offTarget, missing, contrast } = shot;
    const standing = dialogue.blocksIn(moment.frame);
    const fresh =
      !moment.target && moment.quiz === "off" && standing.filter((block) => block.placed > moment.since).length;
    const title = "What the Builder did next, worked out from the actions. It is not gold.";
    return [
      (added.length || removed.length) &&
        html(
          "div.entry.response",
          { title },
          "Builder’s response",
          added.length && [markSample("added"), quiet(`adds ${added.length}`)],
          removed.length && [markSample("removed"), quiet(`removes ${removed.length}`)],
        ),
      offTarget.length && entry(markSample("offTarget"), quiet(`${offTarget.length} off target`)),
      missing.length && entry(markSample("missing"), quiet(`${missing.length} to build`)),
      fresh && entry(markSample("fresh"), quiet(`${fresh} new`)),
      !moment.target && !contrast && html("div.entry.quiet.block-count", {}, counted(standing.length, "block")),
    ].filter((each) => each instanceof HTMLElement);
  }

  /** What a presentation adds, since it has no details panel and no toolbar. */
  #forTheRoom() {
    const { catalogue, dialogue, moment, shot } = this.session;
    const { focus, target, question, showsGold, showsModel } = moment;
    const results = target && showsModel ? this.session.resultsFor(target) : [];
    const linkRuns = showsGold || shot.contrast ? this.session.linkRuns : [];
    const verdicts =
      showsGold &&
      linkRuns.map(({ run, judged }) => {
        const cause = focus && judged.judgementOf(focus)?.cause;
        return html(
          "span.cause",
          {},
          `${linkRuns.length > 1 ? markedName(run) : run.name}: `,
          cause ? html("strong", {}, cause) : conllText(judged),
        );
      });
    return {
      headline: html(
        "div.headline",
        {},
        focus ? html("span.phrase.while-presenting", {}, `“${focus.text}”`) : selectionHeadline(this.session),
        question && !showsGold && html("strong.prompt", {}, showsModel ? "Is the model right?" : QUESTIONS[question]),
      ),
      footnote: html(
        "div.footnote",
        {},
        showsGold &&
          results.length === 1 &&
          html("span.cause", {}, `${results[0].run.name}: ${results[0].score.cause}`),
        verdicts,
        html(
          "div.flags",
          {},
          linkRuns.some(({ run }) => run.goldMentions) && goldMentionsFlag(),
          results.map(({ run }) => run.usesWorldState && worldStateFlag(results.length > 1 ? run.name : "")),
          catalogue.correction && correctedFlag(catalogue.correction),
          catalogue.isDemo && demoFlag(),
          !dialogue.annotated && unannotatedFlag(dialogue.isLogOnly),
        ),
      ),
    };
  }

  render() {
    const { moment, scores, answers, view } = this.session;
    if (!this.isNew(view, scores, answers.all)) return;
    const { headline, footnote } = this.#forTheRoom();
    const isPresenting = view.present === "1";
    const entries = html("div.entries", {}, moment.focus && this.#ofMention(moment.focus));
    // For a room, the scores have a line to themselves.
    if (isPresenting && moment.target) footnote.prepend(...this.#ofScene());
    else entries.append(...this.#ofScene());
    entries.prepend(...contrastEntries(this.session));
    fill(this.board, headline, entries, isPresenting && footnote);
  }
}
