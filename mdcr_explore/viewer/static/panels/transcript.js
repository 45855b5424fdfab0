// The transcript panel: builds a dialogue's lines, has its layers drawn over them, and keeps the current line in view.

import { changes } from "../changes.js";
import { closestTo, fill, html } from "../dom.js";
import { relationsInFocus, unitsInFocus, unitsToKeepInView } from "../state/discourse.js";
import { antecedentsInFocus, focusTest, linksOnShow, spansInFocus } from "../state/links.js";
import { mentionUnder, placeInLine, placeInMargin } from "../transcript/clicks.js";
import { Highlights } from "../transcript/highlights.js";
import { buildLines, showCodes, widestNames } from "../transcript/lines.js";
import { LinkKey } from "../transcript/link-key.js";
import { LinkLayer } from "../transcript/link-layer.js";
import { inRunColour } from "../transcript/links.js";
import { RelationLayer } from "../transcript/relation-layer.js";
import { Spotlight } from "../transcript/spotlight.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Session } from "../state/session.js" */
/** @import { TranscriptElements } from "../transcript/lines.js" */

export class Transcript {
  isNewDialogue = changes();
  areNewCodes = changes();
  isNewSlot = changes();
  isNewLayout = changes();
  isNewPlace = changes();
  isNewDrawing = changes();
  resizes = 0;
  /** Counts the folds and the codes that have moved lines without a change of view. */
  reflows = 0;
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
  highlights = new Highlights(this.built);

  /**
   * @param {Session} session
   * @param {MakeButton} button
   */
  constructor(session, button) {
    this.session = session;
    /** @type {HTMLDivElement} */
    this.sheet = html("div.sheet", {
      onclick: (event) => this.#click(event),
      onpointerover: (event) => this.highlights.hover(mentionUnder(session, event)),
      onpointerleave: () => this.highlights.hover(null),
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

  /** @param {MouseEvent} event */
  #click(event) {
    const { session } = this;
    let place = placeInMargin(session, event);
    if (!place) {
      const element = closestTo(event, ".line");
      const line = session.dialogue.lines.find((each) => this.built.lines.get(each) === element);
      if (!line || getSelection()?.isCollapsed === false) return;
      if (closestTo(event, ".fold")) {
        this.highlights.toggleFold(line);
        this.reflows++;
        return session.changed();
      }
      if (session.review?.links.isChoosing) return session.review.links.choose(mentionUnder(session, event));
      place = placeInLine(session, event, line);
    }
    this.wasClicked = true;
    this.highlights.hover(null);
    session.go(place, "push");
  }

  #build() {
    const { dialogue, judged, discourse } = this.session;
    const { scroller, sheet } = this;
    this.spotlight?.clear();
    this.built = buildLines(dialogue, judged, discourse);
    this.relations = discourse && new RelationLayer(sheet, this.built, discourse);
    sheet.classList.toggle("with-discourse", discourse !== null);
    sheet.classList.toggle("judged", judged !== null);
    this.highlights = new Highlights(this.built);
    this.layer = new LinkLayer(sheet, this.built);
    this.spotlight = new Spotlight(scroller, sheet, dialogue, this.built);
    fill(sheet, [...this.built.lines.values()], this.layer.element, this.relations?.element);
  }

  /** Sizes the margin to its names in whatever font the page has, and the room above each row to its labels. */
  #makeRoom() {
    const { dialogue, annotation, view } = this.session;
    const { sheet } = this;
    const { speaker, act } = widestNames(dialogue, getComputedStyle(this.element).fontFamily);
    sheet.style.setProperty("--widest-speaker", `${speaker}em`);
    sheet.style.setProperty("--widest-act", `${act}em`);
    sheet.classList.toggle("all-links", view.links === "all");
    this.relations?.makeRoom();
    this.layer?.reserveRoom(annotation.links);
  }

  render() {
    const { session } = this;
    const { dialogue, judged, linkRuns, view, moment, discourse } = session;
    const slot = linkRuns[0]?.slot ?? 0;
    this.key.render();
    if (this.isNewSlot(slot)) inRunColour(this.element, slot);
    if (this.isNewDialogue(dialogue, judged, discourse)) this.#build();
    if (this.areNewCodes(this.built, dialogue.codes)) {
      showCodes(this.built, dialogue);
      this.reflows++;
    }
    const { layer, spotlight } = this;
    if (!layer || !spotlight || !this.isNewDrawing(view, layer, this.resizes, this.reflows)) return;
    const [links, isInFocus] = [linksOnShow(session), focusTest(session)];
    const isPresenting = view.present === "1";
    const antecedents = isPresenting && moment.focus ? antecedentsInFocus(session) : [];
    const kept = moment.focus ? [moment.focus, ...spansInFocus(session), ...antecedents] : unitsToKeepInView(moment);
    const [spotlit, ...beside] = isPresenting ? kept : [];
    // In a quiz the later lines are hidden, as what the Builder does next would answer the question.
    this.sheet.classList.toggle("asking", !moment.showsGold);
    this.highlights.show(session, links.filter(isInFocus), antecedents);
    this.relations?.mark(unitsInFocus(session), relationsInFocus(session), moment);
    const isNewLayout = this.isNewLayout(layer, view.links === "all", view.actions, view.present, this.resizes);
    if (isNewLayout || !spotlit) spotlight.clear();
    if (isNewLayout) this.#makeRoom();
    const moved = this.isNewPlace(moment.line, moment.action, spotlit) || isNewLayout;
    if (spotlit) spotlight.show(moment.line, spotlit, beside, () => layer.makeRoom(links));
    else layer.makeRoom(links);
    layer.draw(links, (link) => !isInFocus(link));
    // Outside a presentation and a quiz, a step moves lines only when it unfolds a line of actions.
    const shifting = isPresenting || !moment.showsGold ? view : moment.line.isAction && moment.line;
    this.relations?.draw([this.resizes, this.reflows, view.links, view.actions, shifting]);
    if (moved && !spotlit && (!this.wasClicked || isPresenting)) this.#follow();
    this.wasClicked = false;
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
