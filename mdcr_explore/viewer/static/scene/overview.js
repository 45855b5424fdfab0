// The overview camera: the whole structure and the Builder, seen from over the Builder's shoulder.

import { mapTuple } from "../numbers.js";
import { figureOf } from "./builder.js";
import { Camera, DEFAULT_POSE, HALF_HEIGHT, HALF_WIDTH } from "./camera.js";
import { extentOf } from "./orbit.js";

/** @import { Cell, Pose } from "../data/payloads.js" */
/** @import { Vector } from "./camera.js" */

/** The picture is taken from afar and enlarged so much. From close by, the Builder would dwarf the structure. */
export const OVERVIEW_ZOOM = 2.5;
const PITCH = 25;
/** The camera stands this many degrees to one side, so that the Builder hides neither the structure nor the inset. */
const ASIDE = -30;
/** How much of the picture's width and height is filled. The width leaves room for the inset. */
const FILL = [0.64, 0.86];
/** Room round the centre, so that a first block does not fill the picture. */
const LEAST_REACH = 3;

/** @type {(cell: Cell) => Vector[]} */
const cornersOf = ([x, y, z]) =>
  Array.from({ length: 8 }, (_, bits) => [x + (bits >> 2), y + ((bits >> 1) & 1), z + (bits & 1)]);

/**
 * The nearest pose with these angles that has every point in the picture.
 * @type {(points: Vector[], yaw: number, pitch: number) => Pose}
 */
function framing(points, yaw, pitch) {
  const camera = new Camera([0, 0, 0, yaw, pitch]);
  const seen = points.map((point) => camera.toView(...point));
  const [across, up] = [HALF_WIDTH, HALF_HEIGHT].map((half, axis) => {
    const slope = (half * FILL[axis]) / OVERVIEW_ZOOM;
    const [ahead, behind] = [1, -1].map((sign) => Math.max(...seen.map((p) => sign * p[axis] - slope * p[2])));
    return { middle: (ahead - behind) / 2, depth: -(ahead + behind) / (2 * slope) };
  });
  const depth = Math.min(across.depth, up.depth);
  /** @param {number} axis */
  const along = (axis) =>
    camera.right[axis] * across.middle + camera.up[axis] * up.middle + camera.forward[axis] * depth;
  return [along(0), along(1), along(2), yaw, pitch];
}

/**
 * The direction from the Builder to the structure, or the Builder's own if they stand over it.
 * @type {(eye: Pose, centre: Vector) => number}
 */
function yawFrom([x, , z, yaw], centre) {
  const [ahead, aside] = [centre[2] - z, x - centre[0]];
  const { forward } = new Camera([0, 0, 0, yaw, 0]);
  return (Math.atan2(aside - forward[0], ahead + forward[2]) * 180) / Math.PI;
}

/** @type {(points: Vector[], yaw: number) => number} */
function breadth(points, yaw) {
  const camera = new Camera([0, 0, 0, yaw, 0]);
  const places = points.map((point) => camera.toView(...point)[0]);
  return Math.max(...places) - Math.min(...places);
}

/**
 * @param {{ cell: Cell }[]} blocks
 * @param {Pose | null} eye The Builder's, if a game log tells it.
 * @returns {Pose}
 */
export function overviewPose(blocks, eye) {
  const { centre } = extentOf(blocks);
  const reach = blocks.length ? LEAST_REACH : 1.5 * LEAST_REACH;
  const room = [-reach, reach].flatMap((by) =>
    [0, 2].map((axis) => mapTuple(centre, (v, at) => (at === axis ? v + by : v))),
  );
  const structure = [...blocks.flatMap(({ cell }) => cornersOf(cell)), ...room];
  const yaw = eye ? yawFrom(eye, centre) : DEFAULT_POSE[3];
  // The usual side is given up only where it would show a flat structure edge on.
  const side = breadth(structure, yaw - ASIDE) > 1.3 * breadth(structure, yaw + ASIDE) ? -ASIDE : ASIDE;
  /** @type {Vector} */
  const ground = [centre[0], 0, centre[2]];
  return framing([...structure, ground, ...(eye ? Object.values(figureOf(eye)) : [])], yaw + side, PITCH);
}
