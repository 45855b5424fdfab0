// Gold and predicted boxes, as SVG in the image's own pixels, so that they sit right at any size.

import { PALETTE } from "../constants.js";
import { fill, svg } from "../dom.js";
import { merge, WHOLE_IMAGE } from "./geometry.js";

const GOLD_PEN = { name: "gold", colour: PALETTE.gold, width: 3.4, dashes: [] };
export const SECOND_READING_PEN = { name: "second-reading", colour: PALETTE.ink, width: 2.4, dashes: [] };

/** Thinner than gold, so that gold still shows where the two coincide. */
function predictedPen(slot) {
  return {
    name: `predicted slot-${slot}`,
    colour: PALETTE.predicted[slot],
    width: 2.2,
    dashes: PALETTE.predictedDashes[slot],
  };
}

/** `weight` is the overlay's units to one unit of pen width. */
function strokes(boxes, { name, colour, width, dashes }, weight) {
  const pattern = dashes.map((length) => length * weight * 0.6).join(" ") || null;
  return svg(
    "g",
    { class: name, fill: "none", stroke: colour, "stroke-width": width * weight, "stroke-dasharray": pattern },
    boxes.map(([x1, y1, x2, y2]) => svg("rect", { x: x1, y: y1, width: x2 - x1, height: y2 - y1 })),
  );
}

export const boxOverlay = () => svg("svg", { class: "boxes", preserveAspectRatio: "none", "aria-hidden": "true" });

/** `predicted` holds { slot, boxes } for each run; `width` is the overlay's on the screen. */
export function drawBoxes(overlay, { gold, predicted, merged, width, window = WHOLE_IMAGE }) {
  const [x1, y1, x2, y2] = window;
  const weight = ((x2 - x1) / width) * Math.max(0.75, Math.sqrt(width / 760));
  const shown = (boxes) => (merged && boxes.length ? [merge(boxes)] : boxes);
  const layers = [[shown(gold), GOLD_PEN], ...predicted.map(({ slot, boxes }) => [shown(boxes), predictedPen(slot)])];
  const haloOf = (pen) => ({ ...pen, name: "halo", colour: PALETTE.halo, width: pen.width + 1.8 });
  overlay.setAttribute("viewBox", `${x1} ${y1} ${x2 - x1} ${y2 - y1}`);
  // All halos go first, so that none hides another box's line.
  fill(
    overlay,
    layers.map(([boxes, pen]) => strokes(boxes, haloOf(pen), weight)),
    layers.map(([boxes, pen]) => strokes(boxes, pen, weight)),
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

export const swatch = (slot) => penSwatch(predictedPen(slot));
