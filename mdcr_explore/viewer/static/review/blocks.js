// Chooses the blocks of the mention under review: by click, by label, with a cursor, or a group at once.

import { PALETTE } from "../constants.js";
import { AUDIENCE_PEN } from "../scene/pens.js";
import { toggled } from "../state/pointer.js";
import { colourOf, levelOf, linesThrough, neighbourOf } from "./groups.js";

/** @import { Block } from "../data/payloads.js" */
/** @import { Mark } from "../scene/overlay.js" */
/** @import { Pen } from "../scene/pens.js" */
/** @import { Direction } from "../state/moves.js" */
/** @import { Review } from "./review.js" */

/** @type {Pen} */
export const SUGGESTION_PEN = {
  name: "suggestion",
  colour: PALETTE.warning,
  casing: PALETTE.ink,
  width: 3.4,
  dashes: [11, 9],
};
/** @type {Pen} */
const CURSOR_PEN = { name: "cursor", colour: PALETTE.halo, casing: PALETTE.predicted[1], width: 3 };

export class BlockChoice {
  isTyping = false;
  /** Whether the arrow keys move the cursor. */
  hasCursor = false;
  /**
   * The block that was last clicked, or that the cursor is on.
   * @type {string | null}
   */
  #anchor = null;
  /**
   * What was chosen before a line was taken, and which of the lines through the anchor that is.
   * @type {{ before: string[], index: number, after: string } | null}
   */
  #line = null;
  #review;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
  }

  reset() {
    [this.hasCursor, this.#anchor, this.#line] = [false, null, null];
  }

  get canPoint() {
    return this.#review.subject !== null;
  }

  get labels() {
    return this.#review.labels;
  }

  /** A mention may mean a block that is yet to be placed. */
  get choices() {
    return this.#review.session.dialogue.blocks;
  }

  get ghosts() {
    if (!this.canPoint) return [];
    const { dialogue, shot } = this.#review.session;
    const standing = this.#standing;
    const named = [...this.labels, this.#anchor];
    const absent = dialogue.blocks.filter((block) => named.includes(block.label) && !standing.includes(block));
    return [...new Set([...(shot.contrast?.absent ?? shot.added), ...absent])];
  }

  get #standing() {
    const { dialogue, moment } = this.#review.session;
    return dialogue.blocksIn(moment.frame);
  }

  get #onShow() {
    return [...this.#standing, ...this.ghosts];
  }

  /**
   * The standing blocks if this one stands, and else the ghosts. A line, level or colour never mixes the two.
   * @param {Block} block
   */
  #alike(block) {
    return this.#standing.includes(block) ? this.#standing : this.ghosts;
  }

  /** The block whose line, level or colour can be ticked. */
  get cursor() {
    const label = this.#anchor ?? this.labels.at(-1);
    return this.#onShow.find((block) => block.label === label) ?? null;
  }

  /** @returns {Mark[]} */
  get marks() {
    const { subject, suggestion, isBlind } = this.#review;
    if (!subject) return [];
    const { labels, cursor } = this;
    // A ghost has no tick, and gold's boxes leave it out.
    const ghosts = this.ghosts.map(({ label }) => label).filter((label) => labels.includes(label));
    return [
      suggestion ? { pen: SUGGESTION_PEN, labels } : { pen: AUDIENCE_PEN, labels: isBlind ? labels : ghosts },
      { pen: CURSOR_PEN, labels: this.hasCursor && cursor ? [cursor.label] : [] },
    ];
  }

  /** @param {string[]} labels */
  point(labels) {
    this.#review.setBlocks(labels);
  }

  /** @param {string} label */
  toggle(label) {
    [this.#anchor, this.#line] = [label, null];
    this.point(toggled(this.labels, [label]));
  }

  /** Each call ticks the next line through the block instead of the previous one. After the last line, none is ticked. */
  takeLine() {
    this.#fromCursor((block) => {
      const lines = linesThrough(block, this.#alike(block));
      if (!lines.length) return this.#review.say(`No line runs through ${block.label}.`);
      const last = this.#line?.after === String(this.labels.toSorted()) ? this.#line : null;
      const [before, index] = last ? [last.before, (last.index + 1) % (lines.length + 1)] : [this.labels, 0];
      const labels = [...new Set([...before, ...(lines[index] ?? [])])];
      this.#line = { before, index, after: String(labels.toSorted()) };
      this.point(labels);
    });
  }

  takeLevel() {
    this.#fromCursor((block) => this.point(toggled(this.labels, levelOf(block, this.#alike(block)))));
  }

  takeColour() {
    this.#fromCursor((block) => this.point(toggled(this.labels, colourOf(block, this.#alike(block)))));
  }

  switchCursor() {
    this.#review.links.cancel();
    const block = this.cursor ?? this.#standing.at(-1) ?? this.ghosts.at(-1);
    if (!block) return this.#review.say("No block stands here. Type the labels of those that are meant.");
    this.hasCursor = !this.hasCursor;
    this.#moveTo(block);
  }

  toggleAtCursor() {
    this.#fromCursor(({ label }) => this.toggle(label));
  }

  /** @param {[right: number, up: number]} direction */
  moveCursor(direction) {
    const { pose } = this.#review.session.shot;
    this.#fromCursor((block) => this.#moveTo(neighbourOf(block, this.#onShow, pose, direction)));
  }

  /**
   * Moves the cursor in order of placement, so that it can reach hidden blocks too.
   * @param {Direction} by
   */
  stepCursor(by) {
    const blocks = this.#onShow;
    this.#fromCursor((block) => this.#moveTo(blocks[(blocks.indexOf(block) + by + blocks.length) % blocks.length]));
  }

  /** @param {Block} block */
  #moveTo({ label }) {
    [this.#anchor, this.#line] = [label, null];
    this.#review.session.changed();
  }

  /** @param {(block: Block) => void} act */
  #fromCursor(act) {
    const block = this.cursor;
    if (!block) return this.#review.say("Click a block first, or move the cursor to one.");
    this.#anchor = block.label;
    act(block);
  }
}
