// Boxes, and outlines, which are convex lists of points. Both are in pixels of the corpus's images.

import { Camera, clip, HEIGHT, WIDTH } from "./camera.js";

/** @import { Block, Box, Cell, Pose } from "../data/payloads.js" */
/** @import { Face, Point } from "./camera.js" */

/** @typedef {Pick<Block, "cell" | "colour" | "label"> & { placed?: number }} SceneBlock */
/** @typedef {{ block: SceneBlock, faces: Face[] }} Cube A block as the camera sees it. */

/** @type {Box} */
export const WHOLE_IMAGE = [0, 0, WIDTH, HEIGHT];

/** @type {(rows: [...cell: Cell, colour: Block["colour"], label?: string][]) => SceneBlock[]} */
export const blocksOf = (rows) => rows.map(([x, y, z, colour, label = ""]) => ({ cell: [x, y, z], colour, label }));

/** @type {(boxes: Box[]) => Box} */
export function merge(boxes) {
  /** @param {number} index */
  const edges = (index) => boxes.map((box) => box[index]);
  return [Math.min(...edges(0)), Math.min(...edges(1)), Math.max(...edges(2)), Math.max(...edges(3))];
}

/** @type {(a: Box, b: Box) => number} */
export function iouOf(a, b) {
  /** @param {Box} box */
  const area = ([x1, y1, x2, y2]) => Math.max(0, x2 - x1) * Math.max(0, y2 - y1);
  const shared = area([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
  return shared && shared / (area(a) + area(b) - shared);
}

/** @param {Point[]} points */
export const boxRound = (points) => merge(points.map(([x, y]) => [x, y, x, y]));

/** @type {(outline: Point[], region: Box) => Point[]} */
export function clipTo(outline, [x1, y1, x2, y2]) {
  if (outline.every(([x, y]) => x >= x1 && x <= x2 && y >= y1 && y <= y2)) return outline;
  /** @type {((point: Point) => number)[]} */
  const clearances = [([x]) => x - x1, ([, y]) => y - y1, ([x]) => x2 - x, ([, y]) => y2 - y];
  return clearances.reduce(clip, outline);
}

/** @type {(outline: Point[]) => Point} */
export function centreOf(outline) {
  /** @param {number} axis */
  const mean = (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

/**
 * For each edge, twice the signed area of the triangle that it makes with the point.
 * @type {(outline: Point[], point: Point) => number[]}
 */
function crossProducts(outline, [x, y]) {
  return outline.map(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    return (ax - x) * (by - y) - (ay - y) * (bx - x);
  });
}

/** @param {Point[]} outline */
export const areaOf = (outline) =>
  Math.abs(crossProducts(outline, [0, 0]).reduce((sum, product) => sum + product, 0)) / 2;

/** @type {(outline: Point[], point: Point) => boolean} */
export function contains(outline, point) {
  const sides = crossProducts(outline, point);
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/**
 * The convex outline round some points. Every hull runs the same way round.
 * @param {Point[]} points
 */
export function hullOf(points) {
  /** @param {Point[]} sorted */
  const half = (sorted) => {
    /** @type {Point[]} */
    const kept = [];
    for (const point of sorted) {
      while (kept.length > 1 && crossProducts(kept.slice(-2), point)[0] <= 1e-6) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** @param {Cube} cube */
export const outlineOf = ({ faces }) => hullOf(faces.flatMap((face) => face.outline));

/**
 * Each block that reaches into `region`, with its faces, far to near.
 * @type {(pose: Pose, blocks: SceneBlock[], region: Box) => Cube[]}
 */
export function cubesOf(pose, blocks, region) {
  const camera = new Camera(pose);
  /** @param {Face} face */
  const inRegion = (face) => ({ ...face, outline: clipTo(face.outline, region) });
  /** @param {SceneBlock} block */
  const facesOf = (block) =>
    camera
      .faces(block.cell)
      .map(inRegion)
      .filter((face) => face.outline.length > 2);
  return camera
    .farToNear(blocks)
    .map((block) => ({ block, faces: facesOf(block) }))
    .filter((cube) => cube.faces.length);
}

/** @type {(cubes: Cube[], point: Point) => Cube | null} */
export function cubeAt(cubes, point) {
  return cubes.findLast((cube) => cube.faces.some((face) => contains(face.outline, point))) ?? null;
}

/**
 * A region with the given aspect, centred on a box that takes at most `share` of its width and of its height.
 * @param {Box} box
 * @param {number} aspect
 * @param {number} share
 * @returns {Box}
 */
export function regionRound([x1, y1, x2, y2], aspect, share, leastWidth = 0) {
  const width = Math.max((x2 - x1) / share, ((y2 - y1) / share) * aspect, leastWidth);
  const [x, y] = [(x1 + x2 - width) / 2, (y1 + y2 - width / aspect) / 2];
  return [x, y, x + width, y + width / aspect];
}
