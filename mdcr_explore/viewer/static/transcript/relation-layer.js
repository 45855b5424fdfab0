// The discourse margin. Each unit has a bar, beside which the relations to it are named, and a wire leads to each name
// from the bar of its source. The names are part of the lines. The wires are measured only when the lines have moved.

import { changes } from "../changes.js";
import { relationsBetween } from "../data/discourse.js";
import { relationSentence } from "../details/discourse-wording.js";
import { html, marker, svg } from "../dom.js";
import { bracketPath, isFar, lanesOfRelations } from "./relation-routes.js";
import { textWidth } from "./text-width.js";

/** @import { Discourse, Relation, Unit } from "../data/discourse.js" */
/** @import { Line } from "../data/payloads.js" */
/** @import { TranscriptElements } from "./lines.js" */

/** @typedef {{ line: Line, tag: HTMLElement, holder?: HTMLElement | null }} Part What one line holds of a unit. */
/** @typedef {{ name: HTMLElement, group: SVGElement, wire: SVGElement, head: SVGElement, lane: number }} Drawn */

/** In ems of the transcript. */
const INNERMOST_LANE = 0.85;
const WIDEST_LANE = 0.5;
const EDGE = 0.3;
const HEAD = 0.45;
const ABOVE_FOOT = 0.15;

/** @type {(element: Element, path: string) => void} */
function setPath(element, path) {
  if (element.getAttribute("d") !== path) element.setAttribute("d", path);
}

export class RelationLayer {
  element = svg("svg", { class: "relations", "aria-hidden": "true" });
  #hasMoved = changes();
  #marks = { inFocus: marker("in-focus"), picked: marker("picked"), related: marker("related") };
  /** @type {Map<Unit, Part[]>} */
  #parts = new Map();
  /** @type {Map<Relation, Drawn>} */
  #drawn = new Map();

  /**
   * Adds the bars and names to the lines.
   * @param {HTMLElement} sheet
   * @param {TranscriptElements} built
   * @param {Discourse} discourse
   */
  constructor(sheet, built, discourse) {
    this.sheet = sheet;
    this.built = built;
    this.discourse = discourse;
    const placed = discourse.relations.filter(({ source, target }) => source.lines.length && target.lines.length);
    const lanes = lanesOfRelations(placed);
    this.lastLane = Math.max(1, ...lanes.values());
    for (const relation of discourse.relations) this.#drawn.set(relation, this.#shapesOf(relation, lanes));
    for (const unit of discourse.units) {
      const parts = unit.lines.map((line) => this.#addPart(unit, line));
      this.#parts.set(unit, parts);
    }
    const plainFirst = placed.toSorted((a, b) => Number(a.kind !== "other") - Number(b.kind !== "other"));
    this.element.append(...plainFirst.flatMap((relation) => this.#drawn.get(relation)?.group ?? []));
  }

  /** @type {(relation: Relation, lanes: Map<Relation, number>) => Drawn} */
  #shapesOf(relation, lanes) {
    const { source, target, title, kind } = relation;
    const sentence = relationSentence(relation);
    const ends = { "data-unit": target.id, "data-related": source.id, "data-kind": kind };
    const attributes = { type: "button", tabindex: -1, title: sentence, "aria-label": sentence, ...ends };
    const name = html("button.relation-name", attributes, title);
    const [wire, head] = [svg("path", { class: "wire" }), svg("path", { class: "head" })];
    const group = svg("g", { class: "relation", ...ends }, wire, head);
    group.classList.toggle("far", kind === "other" && isFar(relation));
    return { name, group, wire, head, lane: lanes.get(relation) ?? 0 };
  }

  /** @type {(unit: Unit, line: Line) => Part} */
  #addPart(unit, line) {
    const incoming = unit.relations.filter(({ target }) => target === unit);
    const names =
      line === unit.lines[0]
        ? incoming.map((relation) => this.#drawn.get(relation)?.name)
        : html("span.continued", {}, "continued");
    const tag = html("div.unit-tag", { "data-unit": unit.id }, names);
    const first = unit.positions.find((at) => at >= line.start) ?? line.start;
    /** @type {HTMLElement | null} */
    const words = this.built.words[first].closest(".unit");
    // A line of actions may be folded, so its tags stand beside its summary.
    const holder = line.isAction ? this.built.lines.get(line) : words;
    holder?.querySelector(":scope > :not(.unit-tag)")?.before(tag);
    return { line, tag, holder };
  }

  /** Sizes the margin to the widest word of its names, in whatever font the page has. */
  makeRoom() {
    const { fontFamily, fontSize } = getComputedStyle(this.sheet);
    const font = `600 100px ${fontFamily}`;
    const words = new Set(["continued", ...this.discourse.relations.flatMap(({ title }) => title.split(/(?<=[ -])/))]);
    const widest = Math.max(...[...words].map((word) => textWidth(word, font) / 100));
    this.sheet.style.setProperty("--widest-relation", String(widest));
    this.sheet.style.setProperty("--sheet-em", fontSize);
  }

  /**
   * @param {Unit[]} units Those in focus.
   * @param {Relation[]} relations Those in focus.
   * @param {{ unit: Unit | null, relation: Relation | null }} selection
   */
  mark(units, relations, { unit, relation }) {
    /** @param {Unit} each */
    const tagsOf = (each) => this.#parts.get(each)?.map(({ tag }) => tag) ?? [];
    /** @param {Unit} each */
    const elementsOf = (each) => this.#parts.get(each)?.flatMap(({ holder }) => holder ?? []) ?? [];
    /** @param {Relation} each */
    const shapesOf = (each) => {
      const drawn = this.#drawn.get(each);
      return drawn ? [drawn.name, drawn.group] : [];
    };
    const ends = relations.flatMap(({ source, target }) => [source, target]);
    const selected = relation ? relationsBetween(relation.source.id, relation.target) : [];
    this.#marks.inFocus([...relations.flatMap(shapesOf), ...[...units, ...ends].flatMap(tagsOf)]);
    this.#marks.picked([...(unit ? elementsOf(unit) : []), ...selected.flatMap(shapesOf)]);
    this.#marks.related(unit ? ends.filter((end) => end !== unit).flatMap(elementsOf) : []);
  }

  /**
   * A relation with an end that is hidden has no wire.
   * @param {unknown[]} layout Values of which one changes whenever the lines may have moved.
   */
  draw(layout) {
    const { sheet } = this;
    if (!this.#hasMoved(sheet.offsetHeight, ...layout)) return;
    const origin = sheet.getBoundingClientRect();
    const em = Number.parseFloat(getComputedStyle(sheet).fontSize);
    const breadth = Number(getComputedStyle(sheet).getPropertyValue("--lanes-ems"));
    const laneWidth = Math.min(WIDEST_LANE, (breadth - INNERMOST_LANE - EDGE) / this.lastLane);
    /** @param {Element | undefined} element */
    const boxOf = (element) =>
      element?.checkVisibility({ visibilityProperty: true }) ? element.getBoundingClientRect() : null;
    const measured = [...this.#drawn].map(([relation, drawn]) => {
      const to = boxOf(drawn.name);
      return { ...drawn, to, from: to && boxOf(this.#tagToLeave(relation)) };
    });
    for (const { wire, head, lane, from, to } of measured) {
      if (!from || !to) {
        for (const shape of [wire, head]) setPath(shape, "");
        continue;
      }
      const [x, y] = [to.right - origin.left + 0.25 * em, (to.top + to.bottom) / 2 - origin.top];
      const laneX = origin.width - (breadth - INNERMOST_LANE - lane * laneWidth) * em;
      const foot = from.bottom - origin.top - ABOVE_FOOT * em;
      setPath(wire, bracketPath([from.right - origin.left, foot], [x + 1, y], laneX, 0.3 * em));
      const [back, half] = [x + HEAD * em, (HEAD * em) / 2];
      setPath(head, `M${x} ${y}L${back} ${y - half}L${back} ${y + half}Z`);
    }
  }

  /**
   * The bar that a relation's wire leaves from. If its source spans several lines, that of the last one before the target.
   * @param {Relation} relation
   */
  #tagToLeave({ source, target }) {
    const parts = this.#parts.get(source) ?? [];
    return (parts.findLast(({ line }) => line.start <= target.positions[0]) ?? parts[0])?.tag;
  }
}
