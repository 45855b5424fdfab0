// The transcript: follows the current line, marks the selection and its chain, and draws their links.

import { changes, fill, html, marker, svg } from "../dom.js";
import { atAction, atMention, atStep } from "../state/moves.js";
import { buildLines } from "../transcript/lines.js";
import { drawLinks, LINK_KINDS, linkSample } from "../transcript/links.js";

export class Transcript {
  isNewDialogue = changes();
  isNewPlace = changes();
  isNewDrawing = changes();
  resizes = 0;
  marks = Object.fromEntries(
    ["current", "later", "open", "chosen", "chained", "linked", "acting", "hovered"].map((name) => [
      name,
      marker(name),
    ]),
  );

  constructor(session, button) {
    this.session = session;
    this.layer = svg("svg", { class: "links", "aria-hidden": "true" });
    this.sheet = html("div.sheet", {
      onclick: (event) => this.#click(event),
      onpointerover: (event) => this.#hover(this.#mentionUnder(event)),
      onpointerleave: () => this.#hover(null),
    });
    this.scroller = html("div.scroller", { role: "region", "aria-label": "Transcript", tabindex: 0 }, this.sheet);
    const kinds = Object.entries(LINK_KINDS).map(([kind, { name }]) =>
      html("span", { title: name }, linkSample(kind), name.replace(" antecedent", "").replace("discourse ", "")),
    );
    const key = html("div.link-key", {}, kinds, button("links", { text: true }));
    this.element = html("section.transcript", {}, this.scroller, key);
    const resized = () => {
      this.resizes++;
      if (this.built) this.render();
    };
    new ResizeObserver(resized).observe(this.scroller);
    document.fonts.ready.then(resized);
  }

  /** An underline names its mention. A word gives its innermost, or the next one out from the selection. */
  #mentionUnder({ target }) {
    const { dialogue, moment } = this.session;
    if (target.dataset.mention) return dialogue.mention(target.dataset.mention);
    const word = target.closest(".word");
    const mentions = word ? dialogue.mentionsAt(Number(word.dataset.position)) : [];
    return mentions[(mentions.indexOf(moment.selected) + 1) % mentions.length] ?? null;
  }

  #hover(mention) {
    this.marks.hovered(mention ? this.#elementsOf([mention]) : []);
  }

  #click(event) {
    const { session } = this;
    const element = event.target.closest(".line");
    if (!element || !getSelection().isCollapsed) return;
    const [line] = [...this.built.lines].find(([, each]) => each === element);
    if (event.target.closest(".fold")) {
      if (!this.unfolded.delete(line)) this.unfolded.add(line);
      this.isNewDrawing();
      return session.changed();
    }
    const position = Number(event.target.closest(".word")?.dataset.position);
    const action = !event.target.dataset.mention && session.dialogue.actions.find((each) => each.position === position);
    const mention = this.#mentionUnder(event);
    this.wasClicked = true;
    this.#hover(null);
    if (action) session.go(atAction(action), "push");
    else if (mention) session.go(mention === session.moment.selected ? { mention: null } : atMention(mention), "push");
    else session.go(atStep(line.step), "push");
  }

  #elementsOf(mentions) {
    const { words, bars } = this.built;
    return mentions.flatMap((mention) => [...mention.positions.map((at) => words[at]), ...bars.get(mention)]);
  }

  #linksOnShow() {
    const { dialogue, view, moment } = this.session;
    if (view.links === "none") return [];
    const { selected, line, showsGold } = moment;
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
    if (!this.isNewDrawing(view, this.resizes)) return;
    const links = this.#linksOnShow();
    this.#mark(links);
    const moved = this.isNewPlace(dialogue, moment.line, moment.action, view.actions, this.resizes);
    this.#draw(links);
    if (moved && (!this.wasClicked || view.present === "1")) this.#follow();
    this.wasClicked = false;
  }

  #mark(links) {
    const { dialogue, view, moment } = this.session;
    const { lines, words } = this.built;
    const { marks } = this;
    const elements = (test) => dialogue.lines.filter(test).map((line) => lines.get(line));
    const isOpen = (line) => view.actions === "unfolded" || line === moment.line || this.unfolded.has(line);
    marks.current(elements((line) => line === moment.line));
    marks.later(elements((line) => line.start > moment.line.start));
    marks.open(elements((line) => line.isAction && isOpen(line)));
    marks.acting(moment.action ? [words[moment.action.position]] : []);
    marks.chosen(this.#elementsOf(moment.focus ? [moment.focus] : []));
    const chain = moment.selected ? dialogue.chainOf(moment.selected) : [];
    marks.chained(this.#elementsOf(view.block ? dialogue.mentionsOfBlock(view.block) : chain));
    const ends = links.filter((link) => !link.isFaint).flatMap(({ from, to }) => [from, to]);
    marks.linked(this.#elementsOf(ends));
  }

  #draw(links) {
    if (!links.length) return fill(this.layer);
    const { lines, words } = this.built;
    const origin = this.sheet.getBoundingClientRect();
    const anchor = ({ positions, line }) => {
      const element = lines.get(line);
      const isFolded = line.isAction && !element.classList.contains("open");
      const { left, top, width } = (isFolded ? element : words[positions[0]]).firstChild.getBoundingClientRect();
      return { x: left - origin.left, top: top - origin.top, width: Math.min(width, 40) };
    };
    const joined = links.map((link) => ({ ...link, start: anchor(link.from), end: anchor(link.to) }));
    const text = this.sheet.querySelector(".spoken .words") ?? this.sheet;
    const typeSize = Number.parseFloat(getComputedStyle(this.sheet).fontSize) || 1;
    // A presentation hides the lines that are still to come.
    const joinable = joined.filter(({ start, end }) => start.width && end.width);
    drawLinks(this.layer, joinable, text.getBoundingClientRect().left - origin.left, typeSize);
  }

  /** Keeps the current line low in the panel, under the talk that led to it. */
  #follow() {
    const { view, moment } = this.session;
    const line = this.built.lines.get(moment.line);
    if (!line) return;
    const { scroller } = this;
    const height = scroller.clientHeight;
    const wanted = line.offsetTop + line.offsetHeight - height * (view.present === "1" ? 1 : 0.75);
    const word = this.built.words[moment.action?.position ?? moment.focus?.positions[0]];
    const isInLine = word && line.contains(word) && line.offsetHeight > height;
    const wordTop = isInLine && word.getBoundingClientRect().top - this.sheet.getBoundingClientRect().top;
    scroller.scrollTop = Math.min(wanted, isInLine ? Math.max(line.offsetTop, wordTop - height / 2) : line.offsetTop);
  }
}
