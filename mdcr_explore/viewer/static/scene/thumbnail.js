// A small picture of a whole structure.

import { Camera } from "./camera.js";
import { boxRound, regionRound } from "./geometry.js";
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
 * @param {HTMLCanvasElement} canvas
 * @param {Structure} structure
 */
export function paintThumbnail(canvas, structure, turn = { yaw: 0, pitch: 0 }) {
  /** @type {SceneBlock[]} */
  const blocks = structure.map(([x, y, z, colour]) => ({ cell: [x, y, z], colour, label: "" }));
  const { centre, radius } = extentOf(blocks);
  const pose = lookingAt(centre, radius * 3.5, bestYaw(blocks) + turn.yaw, 24 + turn.pitch);
  const camera = new Camera(pose);
  const corners = blocks.flatMap((block) => camera.faces(block.cell).flatMap((face) => face.outline));
  const region = corners.length ? regionRound(boxRound(corners), canvas.width / canvas.height, 0.84) : undefined;
  paintScene(canvas, { pose, blocks, region });
}
