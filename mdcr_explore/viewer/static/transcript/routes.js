// Where links and their labels go. Above each row of words is a gap for wires, and above that, tiers of labels.
// A link between rows runs through the gutter to their left. So no wire meets a word or a label.

/** @import { Point } from "../scene/camera.js" */

/** @typedef {{ start: Point, end: Point }} Ends Each is on the top edge of a word. */
/** @typedef {{ left: number, right: number, gap: number, gutter: number }} Room The text is from `left` to `right`. */
/** @typedef {{ x: number, width: number }} Label */

const LOWEST_WIRE = 7.5;
const INNERMOST_WIRE = 7;
const LANE = 4;
const BETWEEN_LABELS = 9;

/** Parallel lanes, which close up when there are too many for their breadth. */
export class Lanes {
  /** @type {{ from: number, to: number, lane: number }[]} */
  #taken = [];
  #last = 0;

  /**
   * @param {number} nearest
   * @param {number} farthest
   */
  constructor(nearest, farthest) {
    this.nearest = nearest;
    this.breadth = Math.max(farthest - nearest, 0);
  }

  /**
   * Takes the first lane that is free from `a` to `b`.
   * @param {number} a
   * @param {number} b
   */
  take(a, b) {
    const [from, to] = [Math.min(a, b), Math.max(a, b)];
    const rivals = new Set(this.#taken.filter((other) => other.from <= to && from <= other.to).map(({ lane }) => lane));
    let lane = 0;
    while (rivals.has(lane)) lane++;
    this.#taken.push({ from, to, lane });
    this.#last = Math.max(this.#last, lane);
    return lane;
  }

  /** A lane's distance from the text, once all are taken. By default, the outermost's. */
  offset(lane = this.#last) {
    return this.nearest + lane * Math.min(LANE, this.breadth / (this.#last || 1));
  }
}

/**
 * A path of right angles for each link, and how far above a row its wires reach. Short links lie inside long ones.
 * @type {(links: Ends[], room: Room) => { paths: Point[][], wiresAbove: (y: number) => number }}
 */
export function routeLinks(links, { left, gap, gutter }) {
  const beside = new Lanes(INNERMOST_WIRE, gutter - LANE);
  /** @type {Map<number, Lanes>} */
  const gaps = new Map();
  /** @param {number} y */
  function above(y) {
    const lanes = gaps.get(y) ?? new Lanes(LOWEST_WIRE, gap - 1);
    gaps.set(y, lanes);
    return lanes;
  }
  /** @param {Ends} link */
  const reach = ({ start, end }) => Math.abs(start[1] - end[1]) * 1e4 + Math.abs(start[0] - end[0]);

  const planned = links
    .map((link, index) => ({ ...link, index }))
    .sort((a, b) => reach(a) - reach(b))
    .map(({ start, end, index }) => {
      const isOneRow = start[1] === end[1];
      const out = above(start[1]).take(start[0], isOneRow ? end[0] : left);
      const back = isOneRow ? out : above(end[1]).take(end[0], left);
      return { start, end, index, out, back, side: isOneRow ? null : beside.take(start[1] - gap, end[1] - gap) };
    });
  const paths = planned
    .sort((a, b) => a.index - b.index)
    .map(({ start, end, out, back, side }) => {
      const [outY, backY] = [start[1] - above(start[1]).offset(out), end[1] - above(end[1]).offset(back)];
      const inGutter = side === null ? [] : [outY, backY].map((y) => [left - beside.offset(side), y]);
      return /** @type {Point[]} */ ([start, [start[0], outY], ...inGutter, [end[0], backY], end]);
    });
  return { paths, wiresAbove: (y) => above(y).offset() };
}

/**
 * Sets one row's labels side by side, in order, each as near to its `x` as the others allow. Those that do not fit go
 * to the next tier. Leaving labels out never adds a tier.
 * @template {Label} Given
 * @param {Given[]} labels
 * @param {Pick<Room, "left" | "right">} room
 * @returns {Given[][]}
 */
export function tiersOf(labels, { left, right }) {
  /** @type {Given[][]} */
  const tiers = [];
  let free = 0;
  for (const label of labels.toSorted((a, b) => a.x - b.x)) {
    const width = Math.max(Math.min(label.width, right - left), 1);
    if (width > free) {
      tiers.push([]);
      free = right - left;
    }
    tiers[tiers.length - 1].push({ ...label, width });
    free -= width + BETWEEN_LABELS;
  }
  for (const tier of tiers) {
    let edge = left;
    for (const label of tier) {
      label.x = Math.max(label.x, edge);
      edge = label.x + label.width + BETWEEN_LABELS;
    }
    edge = right;
    for (const label of tier.toReversed()) {
      label.x = Math.min(label.x, edge - label.width);
      edge = label.x - BETWEEN_LABELS;
    }
  }
  return tiers;
}
