// A small picture of a whole structure, given as [x, y, z, colour] for each block.

import { Camera } from "./camera.js";
import { boxRound, windowRound } from "./geometry.js";
import { extentOf, lookingAt } from "./orbit.js";
import { paintScene } from "./painter.js";

/** Across the structure's longer side and a little askew, so that flat ones show their face. */
function bestYaw(blocks) {
  const breadth = (axis) => new Set(blocks.map((block) => block.cell[axis])).size;
  return breadth(0) >= breadth(2) ? 28 : 62;
}

export function paintThumbnail(canvas, structure, turn = { yaw: 0, pitch: 0 }) {
  const blocks = structure.map(([x, y, z, colour]) => ({ cell: [x, y, z], colour }));
  const { centre, radius } = extentOf(blocks);
  const pose = lookingAt(centre, radius * 3.5, bestYaw(blocks) + turn.yaw, 24 + turn.pitch);
  const camera = new Camera(pose);
  const corners = blocks.flatMap((block) => camera.faces(block.cell).flatMap((face) => face.outline));
  const window = corners.length ? windowRound(boxRound(corners), canvas.width / canvas.height, 0.84) : undefined;
  paintScene(canvas, { pose, blocks, window });
}
