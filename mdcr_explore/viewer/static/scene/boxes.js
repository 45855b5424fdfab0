// Gold and predicted boxes, as SVG in the image's own pixels, so that they sit right at any size.

import { fill, svg } from "../dom.js";
import { merge, WHOLE_IMAGE } from "./geometry.js";
import { palette } from "./palette.js";

const GOLD_PEN = { colour: palette.gold, width: 3, dashes: [] };
/** Thinner than gold, so that gold still shows where the two coincide. */
const predictedPen = (slot) => ({ colour: palette.predicted[slot], width: 2.4, dashes: palette.predictedDashes[slot] });

/** `weight` is the overlay's units to one unit of pen width. */
function strokes(boxes, { colour, width, dashes }, weight, className) {
  const rectangle = ([x1, y1, x2, y2], look) => svg("rect", { x: x1, y: y1, width: x2 - x1, height: y2 - y1, ...look });
  const halo = { stroke: palette.halo, "stroke-width": (width + 2) * weight, "stroke-opacity": 0.85 };
  const line = { class: className, stroke: colour, "stroke-width": width * weight };
  const pattern = dashes.map((length) => length * weight * 0.6).join(" ") || null;
  return svg(
    "g",
    { fill: "none", "stroke-dasharray": pattern },
    boxes.map((box) => rectangle(box, halo)),
    boxes.map((box) => rectangle(box, line)),
  );
}

export const boxOverlay = () => svg("svg", { class: "boxes", preserveAspectRatio: "none", "aria-hidden": "true" });

/** `predicted` holds { slot, boxes } for each run; `width` is the overlay's on the screen. */
export function drawBoxes(overlay, { gold, predicted, merged, width, window = WHOLE_IMAGE }) {
  const [x1, y1, x2, y2] = window;
  const weight = ((x2 - x1) / width) * Math.max(0.75, Math.sqrt(width / 760));
  const shown = (boxes) => (merged && boxes.length ? [merge(boxes)] : boxes);
  overlay.setAttribute("viewBox", `${x1} ${y1} ${x2 - x1} ${y2 - y1}`);
  fill(
    overlay,
    strokes(shown(gold), GOLD_PEN, weight, "gold"),
    predicted.map(({ slot, boxes }) => strokes(shown(boxes), predictedPen(slot), weight, `predicted slot-${slot}`)),
  );
}

/** A legend's sample of a box: gold's for a slot of null. */
export function swatch(slot) {
  const pen = slot === null ? GOLD_PEN : predictedPen(slot);
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 26 18", "aria-hidden": "true" },
    svg("rect", { width: 26, height: 18, rx: 3, fill: palette.floor }),
    strokes([[4, 4, 22, 14]], pen, 0.75, null),
  );
}
