// The lines that mark gold, runs and other sets of blocks, and their samples for legends.

import { PALETTE } from "../constants.js";
import { svg } from "../dom.js";

/**
 * A line within a casing of another colour, so that one of the two stands out on any block.
 * @typedef {{ name: string, colour: string, casing: string, width: number, dashes?: number[] }} Pen
 */

/** @typedef {{ backing: SVGElement[], line: SVGElement[] }} Stroked */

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
  width: slot ? 4 : 3.2,
  dashes: PALETTE.predictedDashes[slot],
});

/**
 * A dashed line has an unbroken `backing`. That goes under every other line, so that they show through its gaps.
 * @param {() => SVGElement[]} shapes
 * @param {Pen} pen
 * @param {number} weight How many of the drawing's units make one unit of the pen's width.
 * @returns {Stroked}
 */
export function stroked(shapes, { name, colour, casing, width, dashes }, weight) {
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
  return {
    backing: dashes ? [group("halo", casing, width + CASING)] : [],
    line: [group("halo", casing, width + CASING, pattern), group(name, colour, width, pattern)],
  };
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
