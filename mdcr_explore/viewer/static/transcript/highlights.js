// Gives the transcript's lines and words the classes that show the current line, the selection and its chain.

import { marker } from "../dom.js";
import { elementsOf } from "./lines.js";

/** @import { Link, Mention } from "../data/dialogue.js" */
/** @import { Line } from "../data/payloads.js" */
/** @import { Shown } from "../state/shown.js" */
/** @import { TranscriptElements } from "./lines.js" */

export class Highlights {
  /** @type {Set<Line>} The lines of actions that the user has unfolded. */
  #unfolded = new Set();
  #marks = {
    current: marker("current"),
    later: marker("later"),
    open: marker("open"),
    acting: marker("acting"),
    flagged: marker("flagged"),
    hovered: marker("hovered"),
    chosen: marker("chosen"),
    chained: marker("chained"),
    clustered: marker("clustered"),
    opens: marker("opens"),
    closes: marker("closes"),
    linked: marker("linked"),
    holdsLink: marker("holds-link"),
    antecedent: marker("antecedent"),
  };
  #built;

  /** @param {TranscriptElements} built */
  constructor(built) {
    this.#built = built;
  }

  /** @param {Line} line */
  toggleFold(line) {
    if (!this.#unfolded.delete(line)) this.#unfolded.add(line);
  }

  /** @param {Mention | null} mention */
  hover(mention) {
    this.#marks.hovered(elementsOf(this.#built, mention ? [mention] : []));
  }

  /** @type {(shown: Shown, linksInFocus: Link[], antecedents: Mention[]) => void} */
  show(shown, linksInFocus, antecedents) {
    this.#markPlace(shown);
    this.#markChains(shown);
    this.#markEnds(shown, linksInFocus);
    // With a links run, shading is kept for the gold chain.
    this.#marks.antecedent(elementsOf(this.#built, shown.judged ? [] : antecedents));
  }

  /** @param {Shown} shown */
  #markPlace({ dialogue, view, moment }) {
    const { lines, words } = this.#built;
    const marks = this.#marks;
    /** @param {(line: Line) => boolean} test */
    const linesThat = (test) => dialogue.lines.filter(test).flatMap((line) => lines.get(line) ?? []);
    const acting = moment.action?.line ?? (moment.unit ? null : moment.line);
    /** @param {Line} line */
    const isOpen = (line) => view.actions === "unfolded" || line === acting || this.#unfolded.has(line);
    marks.current(linesThat((line) => line === moment.line));
    marks.later(linesThat((line) => line.start > moment.line.start));
    marks.open(linesThat((line) => line.isAction && isOpen(line)));
    marks.acting(moment.action ? [words[moment.action.position]] : []);
    const faulty = dialogue.problemsAt(view.word).flatMap(({ positions }) => positions);
    marks.flagged(view.word === null ? [] : [view.word, ...faulty].map((position) => words[position]));
  }

  /** @param {Shown} shown */
  #markChains({ dialogue, judged, hidesLinks, view, moment }) {
    const [built, marks] = [this.#built, this.#marks];
    const selected = hidesLinks ? null : moment.selected;
    const chain = selected ? (judged?.goldChainOf(selected) ?? dialogue.chainOf(selected)) : [];
    const cluster = (selected && judged?.predictedChainOf(selected)) || [];
    marks.chosen(elementsOf(built, moment.focus ? [moment.focus] : []));
    marks.chained(elementsOf(built, view.block ? dialogue.mentionsOfBlock(view.block) : chain));
    marks.clustered(cluster.flatMap(({ positions }) => positions.map((at) => built.words[at])));
    marks.opens(cluster.map(({ positions }) => built.words[positions[0]]));
    marks.closes(cluster.map(({ positions }) => built.words[positions[positions.length - 1]]));
  }

  /**
   * The words at a link's ends are marked only where they would be grey. Each class that changes slows the step.
   * @type {(shown: Shown, links: Link[]) => void}
   */
  #markEnds({ view }, links) {
    const isPresenting = view.present === "1";
    const mentions = links.flatMap(({ from, to }) => [from, to]);
    const ends = elementsOf(this.#built, mentions);
    this.#marks.linked(isPresenting ? ends : ends.filter((end) => end.matches(".lane, :is(.later, .acted) *")));
    this.#marks.holdsLink(isPresenting ? ends.flatMap((end) => end.closest(".acted") ?? []) : []);
  }
}
