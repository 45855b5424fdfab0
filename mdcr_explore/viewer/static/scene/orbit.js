// Poses that circle some blocks.

import { clamp, mapTuple } from "../numbers.js";
import { Camera } from "./camera.js";

/** @import { Cell, Pose } from "../data/payloads.js" */
/** @import { Vector } from "./camera.js" */

/** @typedef {{ yaw?: number, pitch?: number, zoom?: number }} Turn In degrees; `zoom` scales the distance. */

/**
 * The centre and radius of a ball round the blocks.
 * @param {{ cell: Cell }[]} blocks
 * @returns {{ centre: Vector, radius: number }}
 */
export function extentOf(blocks) {
  if (!blocks.length) return { centre: [0.5, 0.5, 0.5], radius: 4 };
  /** @param {number} axis */
  const along = (axis) => blocks.map((block) => block.cell[axis]);
  /** @type {Vector} */
  const low = [Math.min(...along(0)), Math.min(...along(1)), Math.min(...along(2))];
  const high = mapTuple(low, (_, axis) => Math.max(...along(axis)) + 1);
  return {
    centre: mapTuple(low, (value, axis) => (value + high[axis]) / 2),
    radius: Math.hypot(...low.map((value, axis) => high[axis] - value)) / 2,
  };
}

/** @type {(point: Vector, distance: number, yaw: number, pitch: number) => Pose} */
export function lookingAt(point, distance, yaw, pitch) {
  const { forward } = new Camera([0, 0, 0, yaw, pitch]);
  return [...mapTuple(point, (value, axis) => value - forward[axis] * distance), yaw, pitch];
}

/**
 * The pose from which the blocks look as large as they do in an enlarged picture.
 * @type {(pose: Pose, zoom: number, blocks: { cell: Cell }[]) => Pose}
 */
export function movedCloser(pose, zoom, blocks) {
  const camera = new Camera(pose);
  const way = camera.toView(...extentOf(blocks).centre)[2] * (1 - 1 / zoom);
  return mapTuple(pose, (value, at) => value + (camera.forward[at] ?? 0) * way);
}

/**
 * Turns a pose about the centre of the blocks, which keeps its place in the picture.
 * @type {(pose: Pose, blocks: { cell: Cell }[], turn: Turn) => Pose}
 */
export function orbited(pose, blocks, { yaw = 0, pitch = 0, zoom = 1 }) {
  const { centre } = extentOf(blocks);
  const offset = new Camera(pose).toView(...centre);
  const distance = Math.hypot(...offset) || 1;
  const scale = clamp(distance * zoom, Math.min(distance, 1.5), Math.max(distance, 40)) / distance;
  /** @type {[yaw: number, pitch: number]} */
  const angles = [pose[3] + yaw, clamp(pose[4] + pitch, Math.min(pose[4], -30), 90)];
  const { right, up, forward } = new Camera([0, 0, 0, ...angles]);
  /** @param {number} axis */
  const reach = (axis) => (offset[0] * right[axis] + offset[1] * up[axis] + offset[2] * forward[axis]) * scale;
  return [...mapTuple(centre, (value, axis) => value - reach(axis)), ...angles];
}
