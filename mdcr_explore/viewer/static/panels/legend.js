// Says what the marks on the scene are, with each answer's IoU.

import { changes } from "../changes.js";
import { labelsOf } from "../data/dialogue.js";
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
    const standing = labelsOf(dialogue.blocksIn(moment.frame));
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
    ];
  }

  /** A presentation's last line, with what the details panel and the toolbar would say. */
  #footnote() {
    const { catalogue, dialogue, moment, shot } = this.session;
    const { focus, target, showsGold, showsModel } = moment;
    const results = target && showsModel ? this.session.resultsFor(target) : [];
    const linkRuns = showsGold || shot.contrast ? this.session.linkRuns : [];
    const verdicts = linkRuns.map(({ run, judged }) => {
      const cause = focus && judged.judgementOf(focus)?.cause;
      const name = linkRuns.length > 1 ? markedName(run) : run.name;
      return html("span.cause", {}, `${name}: `, cause ? html("strong", {}, cause) : conllText(judged));
    });
    const [only] = results.length === 1 ? results : [];
    return html(
      "div.footnote",
      {},
      // With a target, the scene's entries move down here, to leave the line above to the scores.
      target && this.#ofScene(),
      showsGold && [only && html("span.cause", {}, `${only.run.name}: ${only.score.cause}`), verdicts],
      html(
        "div.flags",
        {},
        linkRuns.some(({ run }) => run.goldMentions) && goldMentionsFlag(),
        results.map(({ run }) => run.usesWorldState && worldStateFlag(only ? "" : run.name)),
        catalogue.correction && correctedFlag(catalogue.correction),
        catalogue.isDemo && demoFlag(),
        !dialogue.annotated && unannotatedFlag(dialogue.isLogOnly),
      ),
    );
  }

  render() {
    const { session } = this;
    const { moment, scores, answers, view } = session;
    if (!this.isNew(view, scores, answers.all)) return;
    const { focus, target, question, showsGold, showsModel } = moment;
    const isPresenting = view.present === "1";
    const subject = isPresenting && (focus ? html("span.phrase", {}, `“${focus.text}”`) : selectionHeadline(session));
    const prompt = question && !showsGold && (showsModel ? "Is the model right?" : QUESTIONS[question]);
    const entries = [
      contrastEntries(session),
      focus && this.#ofMention(focus),
      !(isPresenting && target) && this.#ofScene(),
    ];
    fill(
      this.board,
      html("div.headline", {}, subject, prompt && html("strong.prompt", {}, prompt)),
      html("div.entries", {}, entries),
      isPresenting && this.#footnote(),
    );
  }
}
