// Writes a block's label, or a tick if the audience has pointed at it, on a part of it that can be seen.

import { PALETTE } from "../constants.js";
import { between, clamp } from "../numbers.js";
import { areaOf, boxRound, centreOf, clipTo, contains } from "./geometry.js";
import { draw, drawDisc, write } from "./ink.js";

/** @import { Box } from "../data/payloads.js" */
/** @import { Face, Point } from "./camera.js" */
/** @import { Cube } from "./geometry.js" */
/** @import { Context2D } from "./ink.js" */
/** @import { Scene } from "./painter.js" */

/** @typedef {{ point: Point, side: number }} Spot `side` measures the room round the point. */
/** @typedef {{ outline: Point[], box: Box }} Cover */

/**
 * Places for a label, best first: the centres of the faces from large to small, then points near their corners.
 * @type {(faces: Face[], region: Box) => Spot[]}
 */
function spotsOn(faces, region) {
  const outlines = faces.map((face) => clipTo(face.outline, region)).filter((outline) => outline.length > 2);
  const sized = outlines.map((outline) => ({ outline, centre: centreOf(outline), side: Math.sqrt(areaOf(outline)) }));
  sized.sort((a, b) => b.side - a.side);
  /** @param {(typeof sized)[number]} face */
  const nearCorners = ({ outline, centre, side }) =>
    outline.map((corner) => ({ point: between(centre, corner, 0.6), side: side / 2 }));
  return [...sized.map(({ centre, side }) => ({ point: centre, side })), ...sized.flatMap(nearCorners)];
}

/** @type {(context: Context2D, centre: Point, size: number) => void} */
function paintTick(context, [x, y], size) {
  /** @type {(across: number, down: number) => Point} */
  const at = (across, down) => [x + across * size, y + down * size];
  const strokes = [
    [at(-0.36, 0.02), at(-0.1, 0.3)],
    [at(-0.1, 0.3), at(0.36, -0.28)],
  ];
  draw(context, strokes, { stroke: PALETTE.halo, width: size / 6 });
}

/**
 * @param {Context2D} context
 * @param {Cube[]} farToNear
 * @param {Box} region
 * @param {number} pixel The size of a screen pixel, in pixels of the image.
 * @param {Pick<Scene, "labels" | "pointed">} wanted
 */
export function paintLabels(context, farToNear, region, pixel, { labels, pointed = [] }) {
  /** @type {Cover[]} */
  const nearer = [];
  /** @type {Point[]} */
  const written = [];
  /** @type {(cover: Cover, point: Point) => boolean} */
  const covers = ({ outline, box }, [x, y]) =>
    x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3] && contains(outline, [x, y]);
  /** @type {(a: Point, b: Point) => boolean} */
  const crowds = ([ax, ay], [bx, by]) => Math.abs(ax - bx) < 15 * pixel && Math.abs(ay - by) < 11 * pixel;
  /** @param {Spot} spot */
  const isFree = ({ point }) =>
    !nearer.some((face) => covers(face, point)) && !written.some((other) => crowds(other, point));

  for (const { block, faces } of farToNear.toReversed()) {
    const isPointed = pointed.includes(block.label);
    const spot = (labels || isPointed) && spotsOn(faces, region).find(isFree);
    nearer.push(...faces.map(({ outline }) => ({ outline, box: boxRound(outline) })));
    if (!spot) continue;
    const size = Math.round(clamp(spot.side / pixel / 2.6, 10, 20)) * pixel;
    const { ink, halo } = PALETTE;
    if (isPointed) drawDisc(context, spot.point, size * 0.85, { fill: ink, stroke: halo, width: 1.5 * pixel });
    if (labels) write(context, block.label, spot.point, size, isPointed ? { fill: halo } : { fill: ink, stroke: halo });
    else paintTick(context, spot.point, size);
    written.push(spot.point);
  }
}
