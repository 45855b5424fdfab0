// The transcript: follows the current line, marks the selection and its chain, and draws their links.

import { changes } from "../changes.js";
import { closestTo, fill, html, marker, svg } from "../dom.js";
import { atAction, atMention, atStep } from "../state/moves.js";
import { buildLines } from "../transcript/lines.js";
import { drawLinks, LINK_KINDS, linkSample } from "../transcript/links.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Link, Mention } from "../data/dialogue.js" */
/** @import { Line, LinkKind } from "../data/payloads.js" */
/** @import { Session } from "../state/session.js" */
/** @import { TranscriptElements } from "../transcript/lines.js" */
/** @import { ShownLink } from "../transcript/links.js" */

export class Transcript {
  isNewDialogue = changes();
  isNewPlace = changes();
  isNewDrawing = changes();
  resizes = 0;
  folds = 0;
  /** A line that was clicked is already in view, so the panel does not scroll to it. */
  wasClicked = false;
  /** @type {TranscriptElements} */
  built = { lines: new Map(), words: [], bars: new Map() };
  /** @type {Set<Line>} */
  unfolded = new Set();
  marks = {
    current: marker("current"),
    later: marker("later"),
    open: marker("open"),
    chosen: marker("chosen"),
    chained: marker("chained"),
    linked: marker("linked"),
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
    this.layer = svg("svg", { class: "links", "aria-hidden": "true" });
    /** @type {HTMLDivElement} */
    this.sheet = html("div.sheet", {
      onclick: (event) => this.#click(event),
      onpointerover: (event) => this.#hover(this.#mentionUnder(event)),
      onpointerleave: () => this.#hover(null),
    });
    this.scroller = html("div.scroller", { role: "region", "aria-label": "Transcript", tabindex: 0 }, this.sheet);
    const kinds = Object.entries(LINK_KINDS).map(([kind, { name }]) =>
      html(
        "span",
        { title: name },
        linkSample(/** @type {LinkKind} */ (kind)),
        name.replace(" antecedent", "").replace("discourse ", ""),
      ),
    );
    const key = html("div.link-key", {}, kinds, button("links", { text: true }));
    this.element = html("section.transcript", {}, this.scroller, key);
    const resized = () => {
      this.resizes++;
      if (this.sheet.hasChildNodes()) this.render();
    };
    new ResizeObserver(resized).observe(this.scroller);
    document.fonts.ready.then(resized);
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
    const mentions = word ? dialogue.mentionsAt(Number(word.dataset.position)) : [];
    const selected = moment.selected ? mentions.indexOf(moment.selected) : -1;
    return mentions[(selected + 1) % mentions.length] ?? null;
  }

  /** @param {Mention | null} mention */
  #hover(mention) {
    this.marks.hovered(mention ? this.#elementsOf([mention]) : []);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { session } = this;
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
    this.wasClicked = true;
    this.#hover(null);
    if (action) session.go(atAction(action), "push");
    else if (mention) session.go(mention === session.moment.selected ? { mention: null } : atMention(mention), "push");
    else session.go(atStep(line.step), "push");
  }

  /** @param {Mention[]} mentions */
  #elementsOf(mentions) {
    const { words, bars } = this.built;
    return mentions.flatMap((mention) => [...mention.positions.map((at) => words[at]), ...(bars.get(mention) ?? [])]);
  }

  /** @returns {ShownLink[]} */
  #linksOnShow() {
    const { dialogue, view, moment } = this.session;
    if (view.links === "none") return [];
    const { selected, line, showsGold } = moment;
    /** @param {Link} link */
    const isOfSelection = ({ from, to, kind }) =>
      from === selected || (showsGold && (to === selected || (kind === "identity" && from.chain === selected?.chain)));
    return dialogue.links
      .map((link) => ({ ...link, isNamed: link.from.line === line || isOfSelection(link) }))
      .filter((link) => link.isNamed || view.links === "all")
      .map((link) => ({ ...link, isFaint: selected ? !isOfSelection(link) : !link.isNamed }));
  }

  render() {
    const { dialogue, view, moment } = this.session;
    if (this.isNewDialogue(dialogue)) {
      this.built = buildLines(dialogue);
      this.unfolded = new Set();
      fill(this.sheet, [...this.built.lines.values()], this.layer);
    }
    if (!this.isNewDrawing(view, this.resizes, this.folds)) return;
    const links = this.#linksOnShow();
    this.#mark(links);
    const moved = this.isNewPlace(dialogue, moment.line, moment.action, view.actions, this.resizes);
    this.#draw(links);
    if (moved && (!this.wasClicked || view.present === "1")) this.#follow();
    this.wasClicked = false;
  }

  /** @param {ShownLink[]} links */
  #mark(links) {
    const { dialogue, view, moment } = this.session;
    const { lines, words } = this.built;
    const { marks } = this;
    /** @param {(line: Line) => boolean} test */
    const elements = (test) => dialogue.lines.filter(test).flatMap((line) => lines.get(line) ?? []);
    /** @param {Line} line */
    const isOpen = (line) => view.actions === "unfolded" || line === moment.line || this.unfolded.has(line);
    marks.current(elements((line) => line === moment.line));
    marks.later(elements((line) => line.start > moment.line.start));
    marks.open(elements((line) => line.isAction && isOpen(line)));
    marks.acting(moment.action ? [words[moment.action.position]] : []);
    const faulty = dialogue.problemsAt(view.word).flatMap(({ positions }) => positions);
    marks.flagged(view.word === null ? [] : [view.word, ...faulty].map((position) => words[position]));
    marks.chosen(this.#elementsOf(moment.focus ? [moment.focus] : []));
    const chain = moment.selected ? dialogue.chainOf(moment.selected) : [];
    marks.chained(this.#elementsOf(view.block ? dialogue.mentionsOfBlock(view.block) : chain));
    const ends = links.filter((link) => !link.isFaint).flatMap(({ from, to }) => [from, to]);
    marks.linked(this.#elementsOf(ends));
  }

  /** @param {ShownLink[]} links */
  #draw(links) {
    if (!links.length) return fill(this.layer);
    const { lines, words } = this.built;
    const origin = this.sheet.getBoundingClientRect();
    /** @param {Mention} mention */
    const anchor = ({ positions, line }) => {
      const element = lines.get(line);
      const isFolded = line.isAction && element && !element.classList.contains("open");
      const { left, top, width } = (isFolded ? element : words[positions[0]]).children[0].getBoundingClientRect();
      return { x: left - origin.left, top: top - origin.top, width: Math.min(width, 40) };
    };
    const joined = links.map((link) => ({ ...link, start: anchor(link.from), end: anchor(link.to) }));
    const text = this.sheet.querySelector(".spoken .words") ?? this.sheet;
    const typeSize = Number.parseFloat(getComputedStyle(this.sheet).fontSize) || 1;
    // A presentation hides the lines that are still to come.
    const joinable = joined.filter(({ start, end }) => start.width && end.width);
    drawLinks(this.layer, joinable, text.getBoundingClientRect().left - origin.left, typeSize);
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
