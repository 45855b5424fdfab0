// The projection behind the corpus's images. It mirrors `scene/camera.py`, and a test holds the two equal.

import { mapTuple } from "../numbers.js";

/** @import { Cell, Pose } from "../data/payloads.js" */

/** @typedef {[x: number, y: number]} Point In pixels of the corpus's images. */
/** @typedef {[number, number, number]} Vector */
/** @typedef {{ axis: number, side: number, outline: Point[] }} Face */

export const WIDTH = 1366;
export const HEIGHT = 745;
export const FLOOR_FROM = -5;
export const FLOOR_TO = 6;
/** @type {Pose} */
export const DEFAULT_POSE = [0.5, 7.5, -11.5, 0, 22];

const NEAR = 0.05;
/** @param {number} degrees */
const radians = (degrees) => (degrees * Math.PI) / 180;
export const HALF_HEIGHT = Math.tan(radians(70 / 2));
// The images were rendered for a window 768 pixels high, although they have 745.
export const HALF_WIDTH = (HALF_HEIGHT * 1366) / 768;
const FACE_CORNERS = [
  [
    [0, 1, 3, 2],
    [4, 5, 7, 6],
  ],
  [
    [0, 1, 5, 4],
    [2, 3, 7, 6],
  ],
  [
    [0, 2, 6, 4],
    [1, 3, 7, 5],
  ],
];

export class Camera {
  /** @param {Pose} pose */
  constructor([x, y, z, yawDegrees, pitchDegrees]) {
    const [yaw, pitch] = [radians(yawDegrees), radians(pitchDegrees)];
    this.eye = [x, y, z];
    this.right = [-Math.cos(yaw), 0, -Math.sin(yaw)];
    this.up = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), Math.cos(yaw) * Math.sin(pitch)];
    this.forward = [-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  }

  /**
   * A world point as [rightwards, upwards, depth] from the eye.
   * @param {number} worldX
   * @param {number} worldY
   * @param {number} worldZ
   * @returns {Vector}
   */
  toView(worldX, worldY, worldZ) {
    const { eye, right, up, forward } = this;
    const [x, y, z] = [worldX - eye[0], worldY - eye[1], worldZ - eye[2]];
    return [
      x * right[0] + z * right[2],
      x * up[0] + y * up[1] + z * up[2],
      x * forward[0] + y * forward[1] + z * forward[2],
    ];
  }

  /**
   * The pixels of a polygon or segment in the world. The part behind the near plane is cut off.
   * @param {Vector[]} corners
   */
  project(corners) {
    return toPixels(corners.map((corner) => this.toView(...corner)));
  }

  /**
   * The faces of a cube that are turned to the eye and in front of it.
   * @param {Cell} cell
   */
  faces(cell) {
    const [x, y, z] = cell;
    /** @type {Vector[]} */
    const corners = [];
    for (let bits = 0; bits < 8; bits++)
      corners.push(this.toView(x + (bits >> 2), y + ((bits >> 1) & 1), z + (bits & 1)));
    /** @type {Face[]} */
    const faces = [];
    for (let axis = 0; axis < 3; axis++) {
      const offset = this.eye[axis] - cell[axis];
      if (offset >= 0 && offset <= 1) continue;
      const side = Number(offset > 1);
      const outline = toPixels(FACE_CORNERS[axis][side].map((index) => corners[index]));
      if (outline.length > 2) faces.push({ axis, side, outline });
    }
    return faces;
  }

  /**
   * Sorts blocks into painting order. On a grid, Manhattan distance gives the right occlusion.
   * @template {{ cell: Cell }} Item
   * @param {Item[]} blocks
   */
  farToNear(blocks) {
    const [x, y, z] = this.eye.map((coordinate) => coordinate - 0.5);
    /** @param {Item} block */
    const distance = ({ cell }) => Math.abs(cell[0] - x) + Math.abs(cell[1] - y) + Math.abs(cell[2] - z);
    return blocks.toSorted((a, b) => distance(b) - distance(a));
  }
}

/**
 * @param {Vector[]} corners
 * @returns {Point[]}
 */
function toPixels(corners) {
  const inFront = corners.some((corner) => corner[2] < NEAR) ? clip(corners, (corner) => corner[2] - NEAR) : corners;
  return inFront.map(([x, y, depth]) => [
    ((1 + x / (depth * HALF_WIDTH)) * WIDTH) / 2,
    ((1 - y / (depth * HALF_HEIGHT)) * HEIGHT) / 2,
  ]);
}

/**
 * The part of a convex polygon whose clearance is not negative (Sutherland-Hodgman).
 * @template {number[]} Corner
 * @param {Corner[]} polygon
 * @param {(corner: Corner) => number} clearance
 */
export function clip(polygon, clearance) {
  /** @type {Corner[]} */
  const kept = [];
  polygon.forEach((start, index) => {
    const end = polygon[(index + 1) % polygon.length];
    const [before, after] = [clearance(start), clearance(end)];
    if (before >= 0) kept.push(start);
    if (before < 0 !== after < 0)
      kept.push(mapTuple(start, (a, at) => a + ((end[at] - a) * before) / (before - after)));
  });
  return kept;
}
