// Boxes and silhouettes, as SVG in the image's own pixels, so that they sit right at any size.

import { fill, svg } from "../dom.js";
import { centreOf, cubeAt, WHOLE_IMAGE } from "./geometry.js";
import { stroked } from "./pens.js";
import { silhouetteOf } from "./silhouette.js";

/** @import { Box } from "../data/payloads.js" */
/** @import { Point } from "./camera.js" */
/** @import { Cube, SceneBlock } from "./geometry.js" */
/** @import { Pen, Stroked } from "./pens.js" */

/** @typedef {{ pen: Pen, boxes: Box[] } | { pen: Pen, labels: string[] }} Mark Boxes, or a silhouette of blocks. */

export const markOverlay = () => svg("svg", { class: "boxes", preserveAspectRatio: "none", "aria-hidden": "true" });

/** @param {Box} box */
const rectangle = ([x1, y1, x2, y2]) => svg("rect", { x: x1, y: y1, width: x2 - x1, height: y2 - y1 });
/** @param {Point[][]} lines */
const pathOf = (lines) =>
  lines.map((line) => `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`).join("");

/** @type {(mark: Mark, cubes: Cube[], weight: number) => Stroked[]} */
function linesOf(mark, cubes, weight) {
  const { pen } = mark;
  // Many boxes overlap, so their lines are thinner.
  if ("boxes" in mark)
    return [stroked(() => mark.boxes.map(rectangle), pen, weight * (mark.boxes.length > 2 ? 0.7 : 1))];
  const members = cubes.filter(({ block }) => mark.labels.includes(block.label));
  if (!members.length) return [];
  /** @param {Cube} cube */
  const isHidden = ({ faces }) =>
    !faces.some(({ outline }) => mark.labels.includes(cubeAt(cubes, centreOf(outline))?.block.label ?? ""));
  const [behind, seen] = [members.filter(isHidden), cubes].map((among) => pathOf(silhouetteOf(among, mark.labels)));
  // Blocks that others hide get a thin dotted line.
  const dotted = { ...pen, name: "hidden-part", width: 3, dashes: [3, 9], isBacked: false };
  return [
    ...(behind ? [stroked(() => [svg("path", { d: behind })], dotted, weight * 0.5)] : []),
    stroked(() => [svg("path", { d: seen })], pen, weight),
  ];
}

/**
 * Later marks lie over earlier ones. A ghost among the cubes hides nothing, and counts only for a mark that names it.
 * @param {SVGSVGElement} overlay
 * @param {Mark[]} marks
 * @param {{ cubes: Cube[], ghosts?: SceneBlock[], width: number, region?: Box }} picture `width` is the overlay's, on the screen.
 */
export function drawMarks(overlay, marks, { cubes, ghosts = [], width, region = WHOLE_IMAGE }) {
  const [x1, y1, x2, y2] = region;
  const weight = ((x2 - x1) / width) * Math.max(0.68, Math.sqrt(width / 760));
  overlay.setAttribute("viewBox", `${x1} ${y1} ${x2 - x1} ${y2 - y1}`);
  const lines = marks.flatMap((mark) => {
    const labels = "labels" in mark ? mark.labels : [];
    const counted = cubes.filter(({ block }) => !ghosts.includes(block) || labels.includes(block.label));
    return linesOf(mark, counted, weight);
  });
  fill(
    overlay,
    lines.map(({ backing }) => backing),
    lines.map(({ line }) => line),
  );
}
