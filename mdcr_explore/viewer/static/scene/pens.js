// The lines that mark gold, runs and other sets of blocks, and their samples for legends.

import { PALETTE } from "../constants.js";
import { svg } from "../dom.js";

/**
 * A line within a casing of another colour, so that one of the two stands out on any block.
 * @typedef {object} Pen
 * @property {string} name
 * @property {string} colour
 * @property {string} casing
 * @property {number} width
 * @property {number[]} [dashes]
 * @property {boolean} [isBacked] Whether its casing is unbroken and goes under every other line, hiding none.
 */

/** @typedef {{ backing: SVGElement[], line: SVGElement[] }} Stroked */

const CASING = 3.2;

/** @type {Pen} */
export const GOLD_PEN = { name: "gold", colour: PALETTE.gold, casing: PALETTE.goldCasing, width: 4.6 };
/** @type {Pen} */
export const DASHED_GOLD_PEN = { ...GOLD_PEN, name: "gold-antecedent", dashes: [14, 11] };
/** @type {Pen} */
export const SECOND_READING_PEN = { name: "second-reading", colour: PALETTE.ink, casing: PALETTE.halo, width: 2.4 };
/** @type {Pen} */
export const AUDIENCE_PEN = { name: "audience", colour: PALETTE.halo, casing: PALETTE.ink, width: 3 };
/** @type {Record<"before" | "after", Pen>} */
export const CORRECTION_PENS = {
  before: { name: "before", colour: PALETTE.predicted[0], casing: PALETTE.halo, width: 4.2 },
  after: { name: "after", colour: PALETTE.builder, casing: PALETTE.halo, width: 4.2 },
};

/**
 * Thinner than gold, so that where the two coincide it runs inside the green line.
 * @type {(slot: number) => Pen}
 */
export const runPen = (slot) => ({
  name: `predicted slot-${slot}`,
  colour: PALETTE.predicted[slot],
  casing: PALETTE.halo,
  width: slot ? 3.6 : 3,
  dashes: PALETTE.predictedDashes[slot],
  isBacked: true,
});

/**
 * @param {() => SVGElement[]} shapes
 * @param {Pen} pen
 * @param {number} weight How many of the drawing's units make one unit of the pen's width.
 * @returns {Stroked}
 */
export function stroked(shapes, { name, colour, casing, width, dashes, isBacked }, weight) {
  const shared = { fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round" };
  // The round ends add the line's width to each dash.
  const pattern = dashes && `${Math.max(0, dashes[0] - width) * weight} ${(dashes[1] + width) * weight}`;
  /** @type {(className: string, stroke: string, thickness: number, dashArray?: string) => SVGElement} */
  const group = (className, stroke, thickness, dashArray) =>
    svg(
      "g",
      { ...shared, class: className, stroke, "stroke-width": thickness * weight, "stroke-dasharray": dashArray },
      shapes(),
    );
  const core = group(name, colour, width, pattern);
  return isBacked
    ? { backing: [group("halo", casing, width + CASING)], line: [core] }
    : { backing: [], line: [group("halo", casing, width + CASING, pattern), core] };
}

/** A legend's sample of a pen. */
export function penSwatch(pen = GOLD_PEN) {
  const { backing, line } = stroked(() => [svg("rect", { x: 4, y: 4, width: 18, height: 10 })], pen, 0.62);
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 26 18", "aria-hidden": "true" },
    svg("rect", { width: 26, height: 18, rx: 3, fill: PALETTE.sky }),
    backing,
    line,
  );
}

/** @param {number} slot */
export const swatch = (slot) => penSwatch(runPen(slot));
