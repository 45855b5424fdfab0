// The transcript: follows the current line, marks the selection and its chain, and draws their links.

import { changes } from "../changes.js";
import { codeTags } from "../details/decision.js";
import { closestTo, fill, html, marker } from "../dom.js";
import { atUnit, relationsInFocus, unitsInFocus, unitsToKeepInView } from "../state/discourse.js";
import { atAction, atMention, atStep } from "../state/moves.js";
import { buildLines, widestNames } from "../transcript/lines.js";
import { LinkKey } from "../transcript/link-key.js";
import { LinkLayer } from "../transcript/link-layer.js";
import { inRunColour } from "../transcript/links.js";
import { RelationLayer } from "../transcript/relation-layer.js";
import { Spotlight } from "../transcript/spotlight.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Link, Mention } from "../data/dialogue.js" */
/** @import { Line } from "../data/payloads.js" */
/** @import { Destination } from "../state/moves.js" */
/** @import { Session } from "../state/session.js" */
/** @import { TranscriptElements } from "../transcript/lines.js" */

const NEARBY = 1;

export class Transcript {
  isNewDialogue = changes();
  areNewCodes = changes();
  isNewSlot = changes();
  isNewLayout = changes();
  isNewPlace = changes();
  isNewDrawing = changes();
  resizes = 0;
  folds = 0;
  /** A line that was clicked is already in view, so the panel does not scroll to it. */
  wasClicked = false;
  /** @type {TranscriptElements} */
  built = { lines: new Map(), words: [], bars: new Map() };
  /** @type {LinkLayer | null} */
  layer = null;
  /** @type {RelationLayer | null} */
  relations = null;
  /** @type {Spotlight | null} */
  spotlight = null;
  /** @type {Set<Line>} */
  unfolded = new Set();
  marks = {
    current: marker("current"),
    later: marker("later"),
    open: marker("open"),
    chosen: marker("chosen"),
    chained: marker("chained"),
    clustered: marker("clustered"),
    opens: marker("opens"),
    closes: marker("closes"),
    linked: marker("linked"),
    antecedent: marker("antecedent"),
    acting: marker("acting"),
    hovered: marker("hovered"),
    flagged: marker("flagged"),
  };

  /**
   * @param {Session} session
   * @param {MakeButton} button
   */
  constructor(session, button) {
    this.session = session;
    /** @type {HTMLDivElement} */
    this.sheet = html("div.sheet", {
      onclick: (event) => this.#click(event),
      onpointerover: (event) => this.#hover(this.#mentionUnder(event)),
      onpointerleave: () => this.#hover(null),
    });
    this.scroller = html("div.scroller", { role: "region", "aria-label": "Transcript", tabindex: 0 }, this.sheet);
    this.key = new LinkKey(session, button);
    this.element = html("section.transcript", {}, this.scroller, this.key.element);
    const resized = () => {
      this.resizes++;
      if (this.sheet.hasChildNodes()) this.render();
    };
    new ResizeObserver(resized).observe(this.scroller);
    document.fonts.ready.then(resized);
  }

  /** Whose mentions and links are drawn. */
  get #marked() {
    return this.session.judged ?? this.session.dialogue;
  }

  /**
   * On an underline, this is its mention. On a word, it is the innermost mention there, or, if one of the word's
   * mentions is selected, the next one out.
   * @param {Event} event
   * @returns {Mention | null}
   */
  #mentionUnder(event) {
    const { dialogue, moment } = this.session;
    const underlined = closestTo(event, ".lane")?.dataset.mention;
    if (underlined) return dialogue.mention(underlined);
    const word = closestTo(event, ".word");
    const mentions = word ? this.#marked.mentionsAt(Number(word.dataset.position)) : [];
    const selected = moment.selected ? mentions.indexOf(moment.selected) : -1;
    return mentions[(selected + 1) % mentions.length] ?? null;
  }

  /** @param {Mention | null} mention */
  #hover(mention) {
    this.marks.hovered(mention ? this.elementsOf([mention]) : []);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { session } = this;
    const ends = closestTo(event, "[data-unit]")?.dataset;
    const unit = ends && session.discourse?.units[Number(ends.unit)];
    if (unit) {
      this.wasClicked = true;
      return session.go({ ...atUnit(unit), related: ends.related ? Number(ends.related) : null }, "push");
    }
    const element = closestTo(event, ".line");
    const line = session.dialogue.lines.find((each) => this.built.lines.get(each) === element);
    if (!line || getSelection()?.isCollapsed === false) return;
    if (closestTo(event, ".fold")) {
      if (!this.unfolded.delete(line)) this.unfolded.add(line);
      this.folds++;
      return session.changed();
    }
    const position = Number(closestTo(event, ".word")?.dataset.position);
    const action = !closestTo(event, ".lane") && session.dialogue.actions.find((each) => each.position === position);
    const mention = this.#mentionUnder(event);
    if (session.review?.links.isChoosing) return session.review.links.choose(mention);
    this.wasClicked = true;
    this.#hover(null);
    if (action) session.go(atAction(action), "push");
    else if (mention) session.go(mention === session.moment.selected ? { mention: null } : atMention(mention), "push");
    else session.go(this.#placeOf(line, position), "push");
  }

  /**
   * Where a click leads that is on no mention: to the word's unit while the discourse layer is on, or else to the line.
   * @type {(line: Line, position: number) => Destination}
   */
  #placeOf(line, position) {
    const unit = this.session.discourse?.unitsIn(line).find(({ positions }) => positions.includes(position));
    return unit ? atUnit(unit) : atStep(line.step);
  }

  /** @param {Mention[]} mentions */
  elementsOf(mentions) {
    const { words, bars } = this.built;
    return mentions.flatMap((mention) => [...mention.positions.map((at) => words[at]), ...(bars.get(mention) ?? [])]);
  }

  /**
   * Whether a link is the selection's, or without one, the current line's. In a presentation, only the links that start
   * at the mention in focus count, or without one, the line's links to lines that are likely to be on the screen.
   * @param {Link} link
   */
  #isInFocus({ from, to, kind }) {
    const { view, moment, judged } = this.session;
    const { selected, focus, line, showsGold } = moment;
    const spans = this.#spansInFocus();
    if (view.present === "1")
      return focus ? spans.includes(from) : from.line === line && to.line.step >= line.step - NEARBY;
    if (!selected) return from.line === line;
    // Against a run, two whole chains of links would be a tangle, so the chains are only marked on their words.
    if (judged || !showsGold) return spans.includes(from);
    return from === selected || to === selected || (kind === "identity" && from.chain === selected.chain);
  }

  /** The mention in focus. For a wrong span, both gold's and the run's. */
  #spansInFocus() {
    const { moment, judged } = this.session;
    if (!moment.focus) return [];
    return judged && moment.showsGold ? judged.spansOf(moment.focus) : [moment.focus];
  }

  /**
   * Until a quiz shows gold, a links run has at most its own links from the selection, with no outcome.
   * @returns {Link[]}
   */
  #links() {
    const { hidesLinks, moment, shot } = this.session;
    if (!hidesLinks) return this.#marked.links;
    const { contrast } = shot;
    const from = moment.selected;
    if (!contrast || !from) return [];
    const { kind, predicted } = contrast;
    return predicted.antecedents.map(({ mention: to }) => ({
      kind,
      from,
      to,
      relation: null,
      relationInWords: null,
      reading: 1,
    }));
  }

  /**
   * What a presentation keeps in view beside the mention in focus.
   * @returns {Mention[]}
   */
  #antecedents() {
    const { contrast } = this.session.shot;
    const spans = this.#spansInFocus();
    const inScene = contrast ? [...contrast.gold.antecedents, ...contrast.predicted.antecedents] : [];
    const linked = this.#links()
      .filter(({ from }) => spans.includes(from))
      .map(({ to }) => to);
    return [...linked, ...inScene.map(({ mention }) => mention)];
  }

  #linksOnShow() {
    const { view, moment, judged } = this.session;
    const links = this.#links();
    const selected = judged && moment.selected && moment.showsGold ? this.#spansInFocus() : null;
    /** @param {Link} link */
    const isNear = ({ from, to }) =>
      view.present === "0" && (selected ? selected.includes(to) : from.line === moment.line);
    if (view.links !== "current") return view.links === "all" ? links : [];
    return links.filter((link) => this.#isInFocus(link) || isNear(link));
  }

  #build() {
    const { dialogue, judged, discourse } = this.session;
    const { scroller, sheet } = this;
    this.spotlight?.clear();
    this.built = buildLines(dialogue, judged, discourse);
    this.relations = discourse && new RelationLayer(sheet, this.built, discourse);
    sheet.classList.toggle("with-discourse", discourse !== null);
    sheet.classList.toggle("judged", judged !== null);
    this.unfolded = new Set();
    this.layer = new LinkLayer(sheet, this.built);
    this.spotlight = new Spotlight(scroller, sheet, dialogue, this.built);
    fill(sheet, [...this.built.lines.values()], this.layer.element, this.relations?.element);
  }

  /** Under each line, those of its utterance and of the mentions that begin in it. */
  #showCodes() {
    const { dialogue } = this.session;
    for (const old of this.sheet.querySelectorAll(".codes")) old.remove();
    this.folds++;
    for (const [line, element] of dialogue.codes.length ? this.built.lines : []) {
      const ofMentions = dialogue.mentions.flatMap(({ id, text, line: its }) => {
        const tags = its === line ? codeTags(dialogue, "mention", id) : [];
        return tags.length ? [html("span", {}, `“${text}”`), ...tags] : [];
      });
      const parts = [...codeTags(dialogue, "utterance", line.utterance), ...ofMentions];
      if (parts.length) element.append(html("div.codes.row.quiet", {}, parts));
    }
  }

  /** Sizes the margin to its names in whatever font the page has, and the room above each row to its labels. */
  #makeRoom() {
    const { dialogue, view } = this.session;
    const { sheet } = this;
    const { speaker, act } = widestNames(dialogue, getComputedStyle(this.element).fontFamily);
    sheet.style.setProperty("--widest-speaker", `${speaker}em`);
    sheet.style.setProperty("--widest-act", `${act}em`);
    sheet.classList.toggle("all-links", view.links === "all");
    this.relations?.makeRoom();
    this.layer?.reserveRoom(this.#marked.links);
  }

  render() {
    const { dialogue, judged, linkRuns, view, moment, discourse } = this.session;
    const slot = linkRuns[0]?.slot ?? 0;
    this.key.render();
    if (this.isNewSlot(slot)) inRunColour(this.element, slot);
    if (this.isNewDialogue(dialogue, judged, discourse)) this.#build();
    if (this.areNewCodes(this.built, dialogue.codes)) this.#showCodes();
    const { layer, spotlight } = this;
    if (!layer || !spotlight || !this.isNewDrawing(view, layer, this.resizes, this.folds)) return;
    const links = this.#linksOnShow();
    const isPresenting = view.present === "1";
    const antecedents = isPresenting && moment.focus ? this.#antecedents() : [];
    const kept = moment.focus ? [moment.focus, ...this.#spansInFocus(), ...antecedents] : unitsToKeepInView(moment);
    const [spotlit, ...beside] = isPresenting ? kept : [];
    this.#mark(links, antecedents);
    this.relations?.mark(unitsInFocus(this.session), relationsInFocus(this.session), moment);
    const isNewLayout = this.isNewLayout(layer, view.links === "all", view.actions, view.present, this.resizes);
    if (isNewLayout || !spotlit) spotlight.clear();
    if (isNewLayout) this.#makeRoom();
    const moved = this.isNewPlace(moment.line, moment.action, spotlit) || isNewLayout;
    if (spotlit) spotlight.show(moment.line, spotlit, beside, () => layer.makeRoom(links));
    else layer.makeRoom(links);
    layer.draw(links, (link) => !this.#isInFocus(link));
    // Outside a presentation and a quiz, a step moves no line unless it opens one of actions.
    const shifting = isPresenting || !moment.showsGold ? view : moment.line.isAction && moment.line;
    this.relations?.draw([this.resizes, this.folds, view.links, view.actions, shifting]);
    if (moved && !spotlit && (!this.wasClicked || isPresenting)) this.#follow();
    this.wasClicked = false;
  }

  /**
   * @param {Link[]} links
   * @param {Mention[]} antecedents
   */
  #mark(links, antecedents) {
    const { dialogue, judged, hidesLinks, view, moment } = this.session;
    const selected = hidesLinks ? null : moment.selected;
    const { lines, words } = this.built;
    const { marks } = this;
    /** @param {(line: Line) => boolean} test */
    const elements = (test) => dialogue.lines.filter(test).flatMap((line) => lines.get(line) ?? []);
    const acting = moment.action?.line ?? (moment.unit ? null : moment.line);
    /** @param {Line} line */
    const isOpen = (line) => view.actions === "unfolded" || line === acting || this.unfolded.has(line);
    // What the Builder does next would answer the question.
    this.sheet.classList.toggle("asking", !moment.showsGold);
    marks.current(elements((line) => line === moment.line));
    marks.later(elements((line) => line.start > moment.line.start));
    marks.open(elements((line) => line.isAction && isOpen(line)));
    marks.acting(moment.action ? [words[moment.action.position]] : []);
    const faulty = dialogue.problemsAt(view.word).flatMap(({ positions }) => positions);
    marks.flagged(view.word === null ? [] : [view.word, ...faulty].map((position) => words[position]));
    marks.chosen(this.elementsOf(moment.focus ? [moment.focus] : []));
    const chain = selected ? (judged?.goldChainOf(selected) ?? dialogue.chainOf(selected)) : [];
    const cluster = (selected && judged?.predictedChainOf(selected)) || [];
    marks.clustered(cluster.flatMap(({ positions }) => positions.map((at) => words[at])));
    marks.opens(cluster.map(({ positions }) => words[positions[0]]));
    marks.closes(cluster.map(({ positions }) => words[positions[positions.length - 1]]));
    marks.chained(this.elementsOf(view.block ? dialogue.mentionsOfBlock(view.block) : chain));
    const ends = links.filter((link) => this.#isInFocus(link)).flatMap(({ from, to }) => [from, to]);
    marks.linked(this.elementsOf(ends));
    // Against a run, a shaded word is one of the gold chain.
    marks.antecedent(this.elementsOf(judged ? [] : antecedents));
  }

  /** Keeps the current line low in the panel, so that the lines before it stay in view. */
  #follow() {
    const { view, moment } = this.session;
    const line = this.built.lines.get(moment.line);
    if (!line) return;
    const { scroller } = this;
    const height = scroller.clientHeight;
    const wanted = line.offsetTop + line.offsetHeight - height * (view.present === "1" ? 1 : 0.75);
    const position = moment.action?.position ?? moment.focus?.positions[0] ?? view.word;
    const word = position === null ? null : this.built.words[position];
    let limit = line.offsetTop;
    // A line that is taller than the panel is scrolled to its current word.
    if (word && line.contains(word) && line.offsetHeight > height) {
      const wordTop = word.getBoundingClientRect().top - this.sheet.getBoundingClientRect().top;
      limit = Math.max(limit, wordTop - height / 2);
    }
    scroller.scrollTop = Math.min(wanted, limit);
  }
}
