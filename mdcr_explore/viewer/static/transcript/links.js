// Draws links through the gaps above rows of text and a gutter beside them, never over a word.

import { LINK_STYLES } from "../constants.js";
import { fill, svg } from "../dom.js";

/** @import { Link } from "../data/dialogue.js" */
/** @import { LinkKind } from "../data/payloads.js" */
/** @import { Point } from "../scene/camera.js" */

/** @typedef {{ x: number, top: number, width: number }} Anchor Where the first word of a mention is on the sheet. */
/** @typedef {Link & { isNamed: boolean, isFaint: boolean }} ShownLink Only a named link gets its label. */
/** @typedef {ShownLink & { start: Anchor, end: Anchor }} AnchoredLink */
/** @typedef {{ link: Link, label: string, x: number, y: number }} Label */

/**
 * Each kind has its own head as well as its own dashes, so that none relies on colour.
 * `landing` is where the head meets the word, as a share of the word's width.
 * @type {Record<LinkKind, { name: string, landing: number, head: string }>}
 */
export const LINK_KINDS = {
  identity: { name: "identity", landing: 0.75, head: "M0 0l-3.5-6h7z" },
  bridging: { name: "bridging", landing: 1.1, head: "M0 0l-3.5-3.5 3.5-3.5 3.5 3.5z" },
  split: { name: "split antecedent", landing: 0.4, head: "M0-6a3 3 0 1 0 .01 0z" },
  discourse_deixis: { name: "discourse deixis", landing: 0, head: "M-3-6h6v6h-6z" },
};

/** The lengths below are in pixels at this type size, and scale with it. */
const BASE_TYPE_SIZE = 15;
const GAP_LANES = [8, 5.5, 10.5];
const GUTTER_LANES = 6;
const GUTTER_LANE = 4.2;
const CORNER = 4;
const LABEL_CHARACTER = 6.2;

/** @param {Point[]} points */
function rounded(points) {
  /** @type {(from: Point, to: Point) => string} */
  const towards = ([x, y], [toX, toY]) => {
    const length = Math.hypot(toX - x, toY - y) || 1;
    const share = Math.min(CORNER / length, 0.5);
    return `${x + (toX - x) * share} ${y + (toY - y) * share}`;
  };
  const corners = points
    .slice(1, -1)
    .map((point, at) => `L${towards(point, points[at])}Q${point.join(" ")} ${towards(point, points[at + 2])}`);
  return `M${points[0].join(" ")}${corners.join("")}L${points[points.length - 1].join(" ")}`;
}

/**
 * Returns a function that gives the first lane that is free from `a` to `b`. When all are taken, lanes are shared.
 * @param {number} count
 * @returns {(place: number, a: number, b: number) => number}
 */
function laneKeeper(count) {
  /** @type {{ place: number, from: number, to: number, lane: number }[]} */
  const taken = [];
  return (place, a, b) => {
    const [from, to] = [Math.min(a, b), Math.max(a, b)];
    const rivals = taken.filter((other) => other.place === place && other.from <= to && from <= other.to);
    let lane = 0;
    while (rivals.some((other) => other.lane === lane)) lane++;
    taken.push({ place, from, to, lane });
    return lane % count;
  };
}

/** @type {(kind: LinkKind, element: SVGElement) => SVGElement} */
function coloured(kind, element) {
  const { colour, colourOnDark } = LINK_STYLES[kind];
  element.style.color = `light-dark(${colour}, ${colourOnDark})`;
  return element;
}

/**
 * @param {Pick<Link, "kind" | "reading">} link
 * @param {Point[]} points
 */
function drawn({ kind, reading }, points, className = "") {
  const dashes = LINK_STYLES[kind].dashes.join(" ") || null;
  const group = svg(
    "g",
    { class: `link ${kind} reading-${reading} ${className}` },
    svg("path", { class: "wire", d: rounded(points), "stroke-dasharray": dashes }),
    svg("path", {
      class: "head",
      d: LINK_KINDS[kind].head,
      transform: `translate(${points[points.length - 1].join(" ")})`,
    }),
  );
  return coloured(kind, group);
}

/**
 * @param {SVGSVGElement} layer
 * @param {AnchoredLink[]} links
 * @param {number} textLeft Where the gutter meets the text.
 * @param {number} typeSize
 */
export function drawLinks(layer, links, textLeft, typeSize) {
  const scale = typeSize / BASE_TYPE_SIZE;
  const left = textLeft / scale;
  const gapLane = laneKeeper(GAP_LANES.length);
  const gutterLane = laneKeeper(GUTTER_LANES);
  /** @type {(from: Point, toX: number) => number} */
  const gapAbove = ([x, y], toX) => y - GAP_LANES[gapLane(Math.round(y), x, toX)];
  /** @type {(anchor: Anchor, share: number) => Point} */
  const point = ({ x, width, top }, share) => [(x + width * share) / scale, top / scale];
  /** @param {AnchoredLink} link */
  const reach = ({ start, end }) => Math.abs(start.top - end.top) * 1000 + Math.abs(start.x - end.x);

  /** @type {Label[]} */
  const labels = [];
  const wires = links
    .toSorted((a, b) => reach(a) - reach(b))
    .map((link) => {
      const [start, end] = [point(link.start, 0.25), point(link.end, LINK_KINDS[link.kind].landing)];
      const isOneRow = Math.abs(start[1] - end[1]) < 2;
      const out = gapAbove(start, isOneRow ? end[0] : left);
      /** @type {Point[]} */
      const route = [start, [start[0], out]];
      if (!isOneRow) {
        const [gutter, back] = [left - 6 - GUTTER_LANE * gutterLane(0, start[1], end[1]), gapAbove(end, left)];
        route.push([gutter, out], [gutter, back]);
      }
      route.push([end[0], route[route.length - 1][1]], end);
      const label = [link.relation, link.reading === 2 && "2nd reading"].filter(Boolean).join(", ");
      if (label && link.isNamed) labels.push({ link, label, x: start[0], y: start[1] });
      return drawn(link, route, link.isFaint ? "faint" : "");
    });
  fill(layer, svg("g", { transform: `scale(${scale})` }, wires, written(labels, layer.clientWidth / scale)));
}

/**
 * Writes each label in the gap where its link starts. Labels in the same gap are put side by side.
 * @type {(labels: Label[], right: number) => SVGElement[]}
 */
function written(labels, right) {
  /** @type {Map<number, number>} */
  const freeUpTo = new Map();
  return labels
    .sort((a, b) => b.x - a.x)
    .map(({ link, label, x, y }) => {
      const left = Math.min(x + 4, (freeUpTo.get(y) ?? right) - label.length * LABEL_CHARACTER - 4);
      freeUpTo.set(y, left);
      return coloured(link.kind, svg("text", { class: `link ${link.kind}`, x: left, y: y - 2.5 }, label));
    });
}

/**
 * A legend's sample of a link.
 * @param {LinkKind} kind
 */
export function linkSample(kind) {
  /** @type {Point[]} */
  const route = [
    [26, 14],
    [26, 3],
    [5, 3],
    [5, 14],
  ];
  return svg(
    "svg",
    { class: "link-sample", viewBox: "0 0 30 16", "aria-hidden": "true" },
    drawn({ kind, reading: 1 }, route),
  );
}
