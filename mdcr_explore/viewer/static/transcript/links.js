// How each kind of link looks, and what it is called.

import { LINK_STYLES, OUTCOME_DASHES, PALETTE } from "../constants.js";
import { svg } from "../dom.js";
import { between } from "../numbers.js";

/** @import { Link } from "../data/dialogue.js" */
/** @import { LinkKind, Outcome } from "../data/payloads.js" */
/** @import { Point } from "../scene/camera.js" */

/**
 * Each kind has its own head as well as its own dashes, so that none relies on colour.
 * `landing` is where the head meets the word, as a share of the word's width.
 * @type {Record<LinkKind, { name: string, short: string, landing: number, head: string }>}
 */
export const LINK_KINDS = {
  identity: { name: "identity", short: "identity", landing: 0.75, head: "M0 0l-3.5-6h7z" },
  bridging: { name: "bridging", short: "bridging", landing: 1, head: "M0 0l-3.5-3.5 3.5-3.5 3.5 3.5z" },
  split: { name: "split antecedent", short: "split", landing: 0.4, head: "M0-6a3 3 0 1 0 .01 0z" },
  discourse_deixis: { name: "discourse deixis", short: "deixis", landing: 0, head: "M-3-6h6v6h-6z" },
};

const CORNER = 4;
const CROSS = "M-3-3L3 3M3-3L-3 3";

/**
 * What is written on a link, which for most is nothing.
 * @param {Link} link
 */
export function labelOf({ kind, outcome, relationInWords, reading }) {
  if (!outcome) return [relationInWords, reading === 2 && "2nd reading"].filter(Boolean).join(", ");
  if (kind === "identity") return outcome === "right" ? "" : outcome;
  return `${outcome} ${LINK_KINDS[kind].short}`;
}

/**
 * Gives an element the colour of a run, for the spurious links and the errors inside it.
 * @template {HTMLElement} Inked
 * @param {Inked} element
 * @param {number} slot
 */
export function inRunColour(element, slot) {
  const colour = PALETTE.predicted[slot];
  element.style.setProperty("--run", `light-dark(${colour}, color-mix(in srgb, ${colour} 50%, white))`);
  return element;
}

/** @param {string} relation */
export const relationHint = (relation) => `In the corpus: ${relation}`;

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

/** @type {(link: Pick<Link, "kind" | "outcome">, element: SVGElement) => SVGElement} */
export function coloured({ kind, outcome }, element) {
  const { colour, colourOnDark } = LINK_STYLES[kind];
  if (outcome) element.classList.add(outcome);
  else element.style.color = `light-dark(${colour}, ${colourOnDark})`;
  return element;
}

/**
 * @param {Pick<Link, "kind" | "reading" | "outcome">} link
 * @param {Point[]} points
 */
export function wire({ kind, reading, outcome }, points) {
  const dashes = (outcome ? OUTCOME_DASHES[outcome] : LINK_STYLES[kind].dashes).join(" ") || null;
  const middle = between(points[1], points[2], 0.5).join(" ");
  const group = svg(
    "g",
    { class: `link ${kind} reading-${reading}` },
    svg("path", { class: "wire", d: rounded(points), "stroke-dasharray": dashes }),
    svg("path", {
      class: "head",
      d: LINK_KINDS[kind].head,
      transform: `translate(${points[points.length - 1].join(" ")})`,
    }),
    outcome === "spurious" && svg("path", { class: "cross", d: CROSS, transform: `translate(${middle})` }),
  );
  return coloured({ kind, outcome }, group);
}

/**
 * A legend's sample of a link.
 * @param {LinkKind} kind
 * @param {Outcome} [outcome]
 */
export function linkSample(kind, outcome) {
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
    wire({ kind, outcome, reading: 1 }, route),
  );
}
