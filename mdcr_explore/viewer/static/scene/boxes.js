// Gold and predicted boxes, as SVG in the image's own pixels, so that they sit right at any size.

import { PALETTE } from "../constants.js";
import { fill, svg } from "../dom.js";
import { merge, WHOLE_IMAGE } from "./geometry.js";

/** @import { Box } from "../data/payloads.js" */

/** @typedef {{ name: string, colour: string, width: number, dashes: number[] }} Pen */

/** @type {Pen} */
const GOLD_PEN = { name: "gold", colour: PALETTE.gold, width: 3.4, dashes: [] };
/** @type {Pen} */
export const SECOND_READING_PEN = { name: "second-reading", colour: PALETTE.ink, width: 2.4, dashes: [] };

/**
 * Thinner than gold, so that gold still shows where the two coincide.
 * @type {(slot: number) => Pen}
 */
function predictedPen(slot) {
  return {
    name: `predicted slot-${slot}`,
    colour: PALETTE.predicted[slot],
    width: 2.2,
    dashes: PALETTE.predictedDashes[slot],
  };
}

/**
 * @param {Box[]} boxes
 * @param {Pen} pen
 * @param {number} weight How many of the overlay's units make one unit of the pen's width.
 */
function strokes(boxes, { name, colour, width, dashes }, weight) {
  const pattern = dashes.map((length) => length * weight * 0.6).join(" ") || null;
  return svg(
    "g",
    { class: name, fill: "none", stroke: colour, "stroke-width": width * weight, "stroke-dasharray": pattern },
    boxes.map(([x1, y1, x2, y2]) => svg("rect", { x: x1, y: y1, width: x2 - x1, height: y2 - y1 })),
  );
}

export const boxOverlay = () => svg("svg", { class: "boxes", preserveAspectRatio: "none", "aria-hidden": "true" });

/**
 * @param {SVGSVGElement} overlay
 * @param {object} options
 * @param {Box[]} options.gold
 * @param {{ slot: number, boxes: Box[] }[]} options.predicted
 * @param {number} options.width The overlay's width on the screen.
 * @param {boolean} [options.merged]
 * @param {Box} [options.region]
 */
export function drawBoxes(overlay, { gold, predicted, merged, width, region = WHOLE_IMAGE }) {
  const [x1, y1, x2, y2] = region;
  const weight = ((x2 - x1) / width) * Math.max(0.75, Math.sqrt(width / 760));
  /** @param {Box[]} boxes */
  const shown = (boxes) => (merged && boxes.length ? [merge(boxes)] : boxes);
  const layers = [
    { boxes: shown(gold), pen: GOLD_PEN },
    ...predicted.map(({ slot, boxes }) => ({ boxes: shown(boxes), pen: predictedPen(slot) })),
  ];
  /** @param {Pen} pen */
  const haloOf = (pen) => ({ ...pen, name: "halo", colour: PALETTE.halo, width: pen.width + 1.8 });
  overlay.setAttribute("viewBox", `${x1} ${y1} ${x2 - x1} ${y2 - y1}`);
  // All halos go first, so that none hides another box's line.
  fill(
    overlay,
    layers.map(({ boxes, pen }) => strokes(boxes, haloOf(pen), weight)),
    layers.map(({ boxes, pen }) => strokes(boxes, pen, weight)),
  );
}

/** A legend's sample of a pen. */
export function penSwatch(pen = GOLD_PEN) {
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 26 18", "aria-hidden": "true" },
    svg("rect", { width: 26, height: 18, rx: 3, fill: PALETTE.floor }),
    strokes([[4, 4, 22, 14]], pen, 0.75),
  );
}

/** @param {number} slot */
export const swatch = (slot) => penSwatch(predictedPen(slot));
