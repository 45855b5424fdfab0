// Keeps a mention and its antecedents on the screen together. It folds the lines between them, then shortens their own
// lines, and only then makes the type smaller.

import { html, marker } from "../dom.js";
import { counted } from "../wording.js";
import { foldsFor, wordsBeyond } from "./folds.js";

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Line } from "../data/payloads.js" */
/** @import { TranscriptElements } from "./lines.js" */

/** @typedef {{ line: Line, positions: number[] }} Stretch A mention, or a unit of discourse. */

/** In ems, as in the stylesheet: the mark of a fold, and the faintest part of the fade at the top of the panel. */
const MARK_HEIGHT = 1.3;
const FADE_HEIGHT = 0.3;
const CONTEXT_WORDS = [8, 3];
const MENTION_WORDS = 12;
const SMALLEST_TYPE = 0.3;

export class Spotlight {
  #marks = {
    needed: marker("needed"),
    folded: marker("folded-away"),
    elided: marker("elided"),
    ellipsis: marker("ellipsis"),
  };
  /** @type {HTMLElement[]} */
  #foldMarks = [];
  /** @type {HTMLElement[]} */
  #shrunk = [];

  /**
   * @param {HTMLElement} scroller
   * @param {HTMLElement} sheet
   * @param {Dialogue} dialogue
   * @param {TranscriptElements} built
   */
  constructor(scroller, sheet, dialogue, built) {
    this.scroller = scroller;
    this.sheet = sheet;
    this.dialogue = dialogue;
    this.words = built.words;
    /** In the order of the dialogue's lines. */
    this.elements = [...built.lines.values()];
  }

  clear() {
    this.#marks.needed([]);
    this.#fold([]);
    this.#restoreLines();
  }

  /**
   * @param {Line} current
   * @param {Stretch} mention
   * @param {Stretch[]} antecedents
   * @param {() => void} makeRoom Makes room for labels, after words have moved.
   */
  show(current, mention, antecedents, makeRoom) {
    const { dialogue, elements, scroller, sheet } = this;
    const mentions = [mention, ...antecedents];
    const lines = [...new Set([current, ...mentions.map(({ line }) => line)])];
    const needed = lines.map((line) => dialogue.lines.indexOf(line)).sort((a, b) => a - b);
    const [first, last] = [elements[needed[0]], elements[needed[needed.length - 1]]];
    this.#restoreLines();
    this.#marks.needed(needed.map((index) => elements[index]));
    // A line that is folded away keeps its height, so that it can be measured without being put back.
    if (needed.some((index) => elements[index].matches(".folded-away"))) this.#fold([]);
    makeRoom();

    const em = Number.parseFloat(getComputedStyle(sheet).fontSize);
    const room = scroller.clientHeight - FADE_HEIGHT * em;
    // Later lines are hidden and have no height. They count as infinitely tall, so that they are always folded.
    const heights = dialogue.lines.map(
      ({ isAction }, index) => elements[index].getBoundingClientRect().height || (isAction ? 0 : Infinity),
    );
    const continued = mentions.flatMap(({ positions }) =>
      dialogue.lines.flatMap(({ start }, index) => (positions.includes(start) ? [index] : [])),
    );
    this.#fold(foldsFor(heights, needed, continued, room, MARK_HEIGHT * em));

    const height = () => last.getBoundingClientRect().bottom - first.getBoundingClientRect().top;
    /** @type {Map<Line, number>} How many words of context each shortened line keeps. */
    let contexts = new Map();
    for (const group of [lines.filter((line) => line !== current), [current]]) {
      for (const context of CONTEXT_WORDS) {
        const before = height();
        if (before <= room) break;
        const tried = new Map(contexts);
        for (const line of group) tried.set(line, context);
        this.#shorten(tried, mentions);
        makeRoom();
        if (height() < before) contexts = tried;
        else this.#shorten(contexts, mentions);
      }
    }
    if (height() > room) {
      this.#shrink(elements.slice(needed[0], needed[needed.length - 1] + 1), (0.97 * room) / height());
      makeRoom();
    }
    scroller.scrollTop = last.offsetTop + last.offsetHeight - scroller.clientHeight;
  }

  #restoreLines() {
    this.#marks.elided([]);
    this.#marks.ellipsis([]);
    for (const element of this.#shrunk.splice(0)) element.style.fontSize = "";
  }

  /**
   * Only what is on show changes, as laying out the whole dialogue again would take a frame or two.
   * @param {HTMLElement[]} lines
   * @param {number} scale
   */
  #shrink(lines, scale) {
    this.#shrunk = [...lines.filter((line) => !line.matches(".folded-away")), ...this.#foldMarks];
    for (const element of this.#shrunk) element.style.fontSize = `${Math.max(scale, SMALLEST_TYPE)}em`;
  }

  /** @param {[start: number, end: number][]} folds */
  #fold(folds) {
    const { dialogue, elements } = this;
    this.#marks.folded(folds.flatMap(([start, end]) => elements.slice(start, end)));
    for (const mark of this.#foldMarks) mark.remove();
    this.#foldMarks = folds.map(([start, end]) => {
      const count = dialogue.lines.slice(start, end).filter((line) => !line.isAction).length;
      const mark = html("div.fold-mark", {}, html("span", {}, count ? counted(count, "utterance") : "actions"));
      elements[end].before(mark);
      return mark;
    });
  }

  /**
   * @param {Map<Line, number>} contexts
   * @param {Stretch[]} mentions
   */
  #shorten(contexts, mentions) {
    const elided = [...contexts].flatMap(([line, context]) => {
      const kept = mentions
        .filter((each) => each.line === line)
        .flatMap((each) => each.positions.slice(0, MENTION_WORDS));
      return kept.length ? [wordsBeyond(line, kept, context, this.dialogue.joined)] : [];
    });
    const opening = elided.flatMap((positions) => positions.filter((at) => !positions.includes(at - 1)));
    this.#marks.elided(elided.flat().map((at) => this.words[at]));
    this.#marks.ellipsis(opening.map((at) => this.words[at]));
  }
}
