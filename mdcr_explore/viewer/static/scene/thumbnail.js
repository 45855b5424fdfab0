// A small picture of a whole structure.

import { Camera } from "./camera.js";
import { blocksOf, boxRound, regionRound } from "./geometry.js";
import { extentOf, lookingAt } from "./orbit.js";
import { paintScene } from "./painter.js";

/** @import { Structure } from "../data/payloads.js" */
/** @import { SceneBlock } from "./geometry.js" */

/**
 * Faces the structure's longer side at a slight angle, so that a flat structure is not seen edge on.
 * @param {SceneBlock[]} blocks
 */
function bestYaw(blocks) {
  /** @param {number} axis */
  const breadth = (axis) => new Set(blocks.map((block) => block.cell[axis])).size;
  return breadth(0) >= breadth(2) ? 28 : 62;
}

/**
 * The pose and the region that fit the blocks into a picture.
 * @param {SceneBlock[]} blocks
 * @param {number} aspect
 * @param {SceneBlock[]} faced The blocks that choose the side, if there are any.
 */
export function thumbnailShot(blocks, aspect, turn = { yaw: 0, pitch: 0 }, faced = blocks) {
  const { centre, radius } = extentOf(blocks);
  const pose = lookingAt(centre, radius * 3.5, bestYaw(faced.length ? faced : blocks) + turn.yaw, 24 + turn.pitch);
  const camera = new Camera(pose);
  const corners = blocks.flatMap((block) => camera.faces(block.cell).flatMap((face) => face.outline));
  return { pose, region: corners.length ? regionRound(boxRound(corners), aspect, 0.84) : undefined };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Structure} structure
 */
export function paintThumbnail(canvas, structure, turn = { yaw: 0, pitch: 0 }) {
  const blocks = blocksOf(structure);
  paintScene(canvas, { blocks, ...thumbnailShot(blocks, canvas.width / canvas.height, turn) });
}
