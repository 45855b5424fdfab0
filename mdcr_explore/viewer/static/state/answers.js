// What the audience has pointed at in a quiz, and how it did. Each tour has a tally of its own.

import { iouOf, merge } from "../scene/geometry.js";
import { toggled } from "./pointer.js";

/** @import { Shelf } from "../host.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Answer
 * @property {string} sitting Identifies the corpus and the tour in which the answer was given.
 * @property {string} dialogue
 * @property {string} mention
 * @property {string[]} labels
 * @property {number} iou
 * @property {Record<string, number> | null} runs The IoU of each run on show, by its id. Null until gold is shown.
 */
/** @typedef {{ won: number, lost: number, audience: number, run: number }} Match The last two are mean IoUs. */

/** IoUs that look the same on the screen are a draw. */
const shown = (/** @type {number} */ iou) => Number(iou.toFixed(2));
/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export class Answers {
  isTyping = false;
  /**
   * The array is replaced at each change, so that panels can compare it by identity.
   * @type {Answer[]}
   */
  all;
  #session;
  #shelf;

  /**
   * @param {Session} session
   * @param {Shelf} [shelf]
   */
  constructor(session, shelf) {
    this.#session = session;
    this.#shelf = shelf;
    this.all = /** @type {Answer[] | null} */ (shelf?.read("answers")) ?? [];
  }

  /** The answers in the tour on show. */
  get given() {
    return this.all.filter(({ sitting }) => sitting === this.#sitting);
  }

  get #sitting() {
    const { catalogue, view } = this.#session;
    return JSON.stringify([catalogue.isDemo, view.tour]);
  }

  /** The answer to the question on show. */
  get current() {
    const { dialogue, moment } = this.#session;
    if (moment.quiz === "off" || moment.question !== "blocks") return null;
    return this.given.find((each) => each.dialogue === dialogue.id && each.mention === moment.target?.id) ?? null;
  }

  get labels() {
    return this.current?.labels;
  }

  get choices() {
    return this.#session.dialogue.blocksIn(this.#session.moment.frame);
  }

  /** An answer is final once gold has been shown. Without a game log, blocks have no boxes to be scored by. */
  get canPoint() {
    const { dialogue, moment, absence } = this.#session;
    const isAsked = moment.question === "blocks" && moment.quiz === "phrase";
    return !absence && isAsked && moment.frame in dialogue.visible && !this.current?.runs;
  }

  /** @param {string} label */
  toggle(label) {
    this.point(toggled(this.labels, [label]));
  }

  /**
   * Records the answer, and scores it like a run that names the same blocks.
   * @param {string[]} labels
   */
  point(labels) {
    const { dialogue, moment } = this.#session;
    if (!this.canPoint || !moment.target) return;
    const boxes = labels.map((label) => dialogue.visible[moment.frame][label]).filter(Boolean);
    const iou = boxes.length ? iouOf(merge(boxes), merge(moment.target.boxes)) : 0;
    const answer = {
      sitting: this.#sitting,
      dialogue: dialogue.id,
      mention: moment.target.id,
      labels,
      iou,
      runs: null,
    };
    this.#replace([this.current], labels.length ? [answer] : []);
  }

  /** Makes the answer on show final, if gold is shown beside it. */
  settle() {
    const { current } = this;
    const { moment } = this.#session;
    if (!current || moment.quiz !== "gold" || !moment.target) return;
    const results = this.#session.resultsFor(moment.target).map(({ run, score }) => [run.id, score.iou]);
    this.#replace([current], [{ ...current, runs: { ...current.runs, ...Object.fromEntries(results) } }]);
  }

  clear() {
    this.#replace(this.given, []);
  }

  /** How many answers are final, and their mean IoU. */
  get tally() {
    const ious = this.given.filter(({ runs }) => runs).map(({ iou }) => iou);
    return ious.length ? { count: ious.length, iou: mean(ious) } : null;
  }

  /**
   * The audience against one run, on the questions that both have answered.
   * @param {string} runId
   * @returns {Match | null}
   */
  against(runId) {
    const pairs = this.given.flatMap(({ iou, runs }) => (runs && runId in runs ? [[iou, runs[runId]]] : []));
    if (!pairs.length) return null;
    return {
      won: pairs.filter(([audience, run]) => shown(audience) > shown(run)).length,
      lost: pairs.filter(([audience, run]) => shown(audience) < shown(run)).length,
      audience: mean(pairs.map(([audience]) => audience)),
      run: mean(pairs.map(([, run]) => run)),
    };
  }

  /** @type {(old: (Answer | null)[], replacements: Answer[]) => void} */
  #replace(old, replacements) {
    this.all = [...this.all.filter((answer) => !old.includes(answer)), ...replacements];
    this.#shelf?.write("answers", this.all);
    this.#session.changed();
  }
}
