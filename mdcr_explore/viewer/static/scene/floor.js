// Paints the floor's grid, and the shadow that the blocks cast on it.

import { PALETTE } from "../constants.js";
import { FLOOR_FROM, FLOOR_TO } from "./camera.js";
import { clipTo } from "./geometry.js";
import { draw } from "./ink.js";

/** @import { Box } from "../data/payloads.js" */
/** @import { Camera, Point } from "./camera.js" */
/** @import { SceneBlock } from "./geometry.js" */
/** @import { Context2D } from "./ink.js" */

/** A second, wider shadow softens the edge. */
const SHADOW_SPREADS = [0.03, 0.13];

/**
 * A block's shadow as points (x, z) of the floor: its base, swept along the slant.
 * @type {(block: SceneBlock, spread: number) => Point[]}
 */
function shadowOf({ cell: [x, y, z] }, spread) {
  const [alongX, alongZ] = PALETTE.shadowSlant;
  const [left, near, side] = [x + alongX * y - spread, z + alongZ * y - spread, 1 + 2 * spread];
  const [right, far] = [left + side + alongX, near + side + alongZ];
  return [
    [left, near],
    [left + side, near],
    [right, far - side],
    [right, far],
    [right - side, far],
    [left, near + side],
  ];
}

/** @type {(context: Context2D, camera: Camera, blocks: SceneBlock[], region: Box, pixel: number) => void} */
export function paintFloor(context, camera, blocks, region, pixel) {
  /** @param {Point[]} corners */
  const seen = (...corners) => clipTo(camera.project(corners.map(([x, z]) => [x, 0, z])), region);
  const [low, high] = [FLOOR_FROM, FLOOR_TO];
  draw(context, [seen([low, low], [high, low], [high, high], [low, high])], { fill: PALETTE.floor });
  for (let at = low; at <= high; at++) {
    for (const line of [seen([at, low], [at, high]), seen([low, at], [high, at])]) {
      draw(context, [line], { stroke: PALETTE.floorLine, width: pixel });
    }
  }
  for (const spread of SHADOW_SPREADS) {
    const shadows = blocks.map((block) => seen(...clipTo(shadowOf(block, spread), [low, low, high, high])));
    draw(context, shadows, { fill: PALETTE.ink, opacity: PALETTE.shadowOpacity });
  }
}
