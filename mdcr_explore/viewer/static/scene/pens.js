// The lines that mark gold, runs and other sets of blocks, and their samples for legends.

import { PALETTE } from "../constants.js";
import { svg } from "../dom.js";

/**
 * A line within a casing of another colour, so that one of the two stands out on any block.
 * @typedef {{ name: string, colour: string, casing: string, width: number, dashes?: number[] }} Pen
 */

const CASING = 3;

/** @type {Pen} */
export const GOLD_PEN = { name: "gold", colour: PALETTE.gold, casing: PALETTE.goldCasing, width: 3.8 };
/** @type {Pen} */
export const SECOND_READING_PEN = { name: "second-reading", colour: PALETTE.ink, casing: PALETTE.halo, width: 2.4 };
/** @type {Pen} */
export const AUDIENCE_PEN = { name: "audience", colour: PALETTE.halo, casing: PALETTE.ink, width: 3 };

/**
 * Its gaps let gold show where the two coincide.
 * @type {(slot: number) => Pen}
 */
export const runPen = (slot) => ({
  name: `predicted slot-${slot}`,
  colour: PALETTE.predicted[slot],
  casing: PALETTE.halo,
  width: slot ? 4 : 2.8,
  dashes: PALETTE.predictedDashes[slot],
});

/**
 * The casing and then the line, as two groups.
 * @param {() => SVGElement[]} shapes
 * @param {Pen} pen
 * @param {number} weight How many of the drawing's units make one unit of the pen's width.
 */
export function stroked(shapes, { name, colour, casing, width, dashes }, weight) {
  const shared = { fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round" };
  /** @param {number} cap What the round ends add to each dash. */
  const pattern = (cap) => dashes && `${Math.max(0, dashes[0] - cap) * weight} ${(dashes[1] + cap) * weight}`;
  /** @type {(className: string, stroke: string, thickness: number) => SVGElement} */
  const group = (className, stroke, thickness) =>
    svg(
      "g",
      { ...shared, class: className, stroke, "stroke-width": thickness * weight, "stroke-dasharray": pattern(width) },
      shapes(),
    );
  return [group("halo", casing, width + CASING), group(name, colour, width)];
}

/** A legend's sample of a pen. */
export function penSwatch(pen = GOLD_PEN) {
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 26 18", "aria-hidden": "true" },
    svg("rect", { width: 26, height: 18, rx: 3, fill: PALETTE.sky }),
    stroked(() => [svg("rect", { x: 4, y: 4, width: 18, height: 10 })], pen, 0.62),
  );
}

/** @param {number} slot */
export const swatch = (slot) => penSwatch(runPen(slot));
