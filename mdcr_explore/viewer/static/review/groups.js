// Finds the line, level or colour that a block belongs to, and its neighbour on the screen.

import { labelsOf } from "../data/dialogue.js";

/** @import { Block, Cell, Pose } from "../data/payloads.js" */

/** @type {Cell[]} */
const AXES = [
  [0, 1, 0],
  [1, 0, 0],
  [0, 0, 1],
];
/** @type {Cell[]} */
const DIAGONALS = [
  [1, 0, 1],
  [1, 0, -1],
  [1, 1, 0],
  [1, -1, 0],
  [0, 1, 1],
  [0, 1, -1],
  [1, 1, 1],
  [1, 1, -1],
  [1, -1, 1],
  [1, -1, -1],
];
/** Seen from lower than this, blocks that lie one behind another would be in one place. */
const LEAST_PITCH = 25;

/**
 * The unbroken straight lines through a block: along the axes and then diagonal, each the longest first.
 * @type {(block: Block, blocks: Block[]) => string[][]}
 */
export function linesThrough(block, blocks) {
  const byCell = new Map(blocks.map((each) => [String(each.cell), each]));
  /** @type {(from: Block, direction: Cell, sign: number) => Block[]} */
  function beyond(from, direction, sign) {
    const next = byCell.get(String(from.cell.map((value, axis) => value + sign * direction[axis])));
    return next ? [next, ...beyond(next, direction, sign)] : [];
  }
  return [AXES, DIAGONALS].flatMap((directions) =>
    directions
      .map((direction) => labelsOf([...beyond(block, direction, -1), block, ...beyond(block, direction, 1)]))
      .filter((line) => line.length > 1)
      .sort((a, b) => b.length - a.length),
  );
}

/** @type {(block: Block, blocks: Block[]) => string[]} */
export const levelOf = (block, blocks) => labelsOf(blocks.filter(({ cell }) => cell[1] === block.cell[1]));

/** @type {(block: Block, blocks: Block[]) => string[]} */
export const colourOf = (block, blocks) => labelsOf(blocks.filter(({ colour }) => colour === block.colour));

/**
 * The nearest block in a direction of the screen, whether or not it can be seen. Up is positive.
 * @type {(block: Block, blocks: Block[], pose: Pose, direction: [right: number, up: number]) => Block}
 */
export function neighbourOf(block, blocks, pose, [right, up]) {
  const [yaw, pitch] = [pose[3], Math.max(pose[4], LEAST_PITCH)].map((degrees) => (degrees * Math.PI) / 180);
  /** @param {Block} other */
  function cost(other) {
    const [x, y, z] = other.cell.map((value, axis) => value - block.cell[axis]);
    const across = -x * Math.cos(yaw) - z * Math.sin(yaw);
    const above = y * Math.cos(pitch) + (z * Math.cos(yaw) - x * Math.sin(yaw)) * Math.sin(pitch);
    const [along, aside] = [across * right + above * up, Math.abs(across * up - above * right)];
    return along > 0.2 ? Math.hypot(x, y, z) + 2 * aside : Infinity;
  }
  return blocks.reduce((best, other) => (cost(other) < cost(best) ? other : best), block);
}
