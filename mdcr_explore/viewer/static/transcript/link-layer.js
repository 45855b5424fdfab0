// The drawing that lies over the transcript: measures where links start and end, and draws them with their labels.

import { changes } from "../changes.js";
import { fill, marker, svg } from "../dom.js";
import { coloured, LINK_KINDS, labelOf, relationHint, wire } from "./links.js";
import { routeLinks, tiersOf } from "./routes.js";
import { textWidth } from "./text-width.js";

/** @import { Link, Mention } from "../data/dialogue.js" */
/** @import { Point } from "../scene/camera.js" */
/** @import { TranscriptElements } from "./lines.js" */
/** @import { Ends, Room } from "./routes.js" */

/** @typedef {Ends & { link: Link, left: number }} AnchoredLink `left` is where its anaphor begins. */
/** @typedef {{ links: AnchoredLink[], room: Room, scale: number, labelFont: string }} Measures */

/** Lengths here are in pixels at this type size, and scale with it. */
const BASE_TYPE_SIZE = 15;
const LABEL_SIZE = 10.5;
/** The stylesheet gives each tier of labels one em. */
const TIER = BASE_TYPE_SIZE;
const LABEL_DESCENT = 4.5;
/** A spurious link's cross stands above its wire. */
const ROOM_FOR_CROSS = 1.5;
const WIDEST_ANCHOR = 40;
/** Where a link leaves its word, as a share of the word's width. One word often starts both kinds of wrong link. */
const LEAVING = { missed: 0.05, right: 0.25, spurious: 0.5 };

/**
 * For each row in which labelled links start, its top and its tiers of labels.
 * @param {Measures} measures
 */
function labelRows({ links, room, scale, labelFont }) {
  const labelled = links.filter(({ link }) => labelOf(link));
  return [...new Set(labelled.map(({ start }) => start[1]))].map((top) => {
    const labels = labelled
      .filter(({ start }) => start[1] === top)
      .map(({ link, left }) => ({ link, x: left, width: textWidth(labelOf(link), labelFont) / scale }));
    return { top, tiers: tiersOf(labels, room) };
  });
}

export class LinkLayer {
  element = svg("svg", { class: "links", "aria-hidden": "true" });
  #isNewDrawing = changes();
  #markFaint = marker("faint");
  /** @type {[Link, SVGElement][]} */
  #drawn = [];
  /** @type {Map<HTMLElement, number>} The words that have more than one tier of room above them. */
  #raised = new Map();

  /**
   * @param {HTMLElement} sheet
   * @param {TranscriptElements} built
   */
  constructor(sheet, built) {
    this.sheet = sheet;
    this.built = built;
  }

  /**
   * Makes just the room that these links' labels need, so that drawing any of them later moves no word.
   * @param {Link[]} links
   */
  reserveRoom(links) {
    for (const element of this.#raised.keys()) element.style.removeProperty("--tiers");
    this.#raised.clear();
    this.makeRoom(links);
  }

  /**
   * Lowers the rows whose labels need more tiers than they have.
   * @param {Link[]} links
   */
  makeRoom(links) {
    const labelled = links.filter(labelOf);
    if (labelled.length < 2) return;
    for (const { tiers } of labelRows(this.#measure(labelled))) {
      const elements = tiers.flat().map(({ link }) => this.#holderOf(link.from));
      for (const element of elements.filter((each) => tiers.length > (this.#raised.get(each) ?? 1))) {
        this.#raised.set(element, tiers.length);
        element.style.setProperty("--tiers", String(tiers.length));
      }
    }
  }

  /**
   * A link with an end that is hidden is left out.
   * @param {Link[]} links
   * @param {(link: Link) => boolean} isFaint
   */
  draw(links, isFaint) {
    const measures = links.length ? this.#measure(links) : null;
    const places = measures?.links.flatMap(({ link, start, end }) => [link, ...start, ...end]) ?? [];
    if (this.#isNewDrawing(measures?.labelFont, measures?.room.right, ...places)) {
      this.#drawn = measures ? this.#shapes(measures) : [];
      const shapes = this.#drawn.map(([, shape]) => shape);
      fill(this.element, measures && svg("g", { transform: `scale(${measures.scale})` }, shapes));
    }
    this.#markFaint(this.#drawn.filter(([link]) => isFaint(link)).map(([, shape]) => shape));
  }

  /**
   * @param {Measures} measures
   * @returns {[Link, SVGElement][]}
   */
  #shapes(measures) {
    const { paths, wiresAbove } = routeLinks(measures.links, measures.room);
    /** @type {[Link, SVGElement][]} */
    const shapes = measures.links.map(({ link }, index) => [link, wire(link, paths[index])]);
    const clearance = LABEL_DESCENT + (measures.links.some(({ link }) => link.outcome) ? ROOM_FOR_CROSS : 0);
    for (const { top, tiers } of labelRows(measures)) {
      tiers.forEach((labels, tier) => {
        const y = top - wiresAbove(top) - clearance - tier * TIER;
        for (const { link, x, width } of labels) {
          const size = { "font-size": LABEL_SIZE, textLength: width, lengthAdjust: "spacingAndGlyphs" };
          const hint = link.relation && svg("title", {}, relationHint(link.relation));
          const label = svg("g", { class: "link-label" }, hint, svg("text", { x, y, ...size }, labelOf(link)));
          shapes.push([link, coloured(link, label)]);
        }
      });
    }
    return shapes;
  }

  /**
   * A mention's first word, or the summary that stands for it in a folded line of actions.
   * @param {Mention} mention
   */
  #holderOf({ positions, line }) {
    const element = this.built.lines.get(line);
    const isFolded = line.isAction && element && !element.classList.contains("open");
    return isFolded ? /** @type {HTMLElement} */ (element.querySelector(".fold")) : this.built.words[positions[0]];
  }

  /**
   * @param {Link[]} links
   * @returns {Measures}
   */
  #measure(links) {
    const { sheet } = this;
    const origin = sheet.getBoundingClientRect();
    const text = sheet.querySelector(".spoken.needed .words") ?? sheet.querySelector(".spoken .words") ?? sheet;
    const style = getComputedStyle(text);
    const scale = (Number.parseFloat(style.fontSize) || 1) / BASE_TYPE_SIZE;
    /** @param {string} name */
    const length = (name) => Number(style.getPropertyValue(name)) * BASE_TYPE_SIZE;
    const { left, right } = text.getBoundingClientRect();
    const room = {
      left: (left - origin.left) / scale,
      right: (right - origin.left) / scale,
      gap: length("--gap-ems"),
      gutter: length("--gutter-ems"),
    };
    /** @type {(mention: Mention, share: number) => Point | null} */
    const pointOn = (mention, share) => {
      const holder = this.#holderOf(mention);
      const box = (holder.matches(".word") ? holder.children[0] : holder).getBoundingClientRect();
      // Lines that a presentation folds away lie above the sheet.
      if (!box.height || box.top < origin.top) return null;
      const x = (box.left - origin.left) / scale + Math.min(box.width / scale, WIDEST_ANCHOR) * share;
      return [x, Math.round(box.top - origin.top - 0.01) / scale];
    };
    const anchored = links.flatMap((link) => {
      const start = pointOn(link.from, LEAVING[link.outcome ?? "right"]);
      const end = pointOn(link.to, LINK_KINDS[link.kind].landing);
      return start && end ? [{ link, start, end, left: start[0] - 4 }] : [];
    });
    return { links: anchored, room, scale, labelFont: `600 ${LABEL_SIZE * scale}px ${style.fontFamily}` };
  }
}
