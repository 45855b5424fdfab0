// Paints a scene on a canvas: the floor, the cubes and the Builder.

import { PALETTE } from "../constants.js";
import { layerOf, paintBuilder } from "./builder.js";
import { Camera } from "./camera.js";
import {
  exposedAmong,
  FADE,
  paintCross,
  paintGhost,
  paintMissing,
  paintNewMark,
  paintSolid,
  paintWarning,
} from "./cubes.js";
import { paintFloor } from "./floor.js";
import { cubesOf, outlineOf, WHOLE_IMAGE } from "./geometry.js";
import { contextOf, draw, trace } from "./ink.js";
import { paintLabels } from "./labels.js";

/** @import { Box, Pose } from "../data/payloads.js" */
/** @import { Point } from "./camera.js" */
/** @import { Cube, SceneBlock } from "./geometry.js" */
/** @import { Context2D } from "./ink.js" */

/**
 * @typedef {object} Scene
 * @property {Pose | null} pose Null if the camera is unknown, so that only a screenshot can be shown.
 * @property {SceneBlock[]} blocks
 * @property {HTMLImageElement | null} [screenshot] Painted in place of the floor and the cubes.
 * @property {boolean} [labels]
 * @property {string[]} [pointed] The labels of the blocks that the audience has pointed at.
 * @property {Box} [region] The part of the picture that fills the canvas. It may reach beyond the image.
 * @property {boolean} [veiled] Whether what lies beyond the image, and so outside the Builder's view, is dimmed.
 * @property {Pose | null} [builder] Where to draw the Builder.
 * @property {number} [newSince] Blocks placed after this frame are marked as new.
 * @property {string[]} [lit] If any of the blocks with these labels is in view, all others fade.
 * @property {number} [fade] How far they fade, from 0 to 1.
 * @property {SceneBlock[]} [added] Drawn as ghosts.
 * @property {string[]} [removed] The labels of the blocks to cross out.
 * @property {string[]} [offTarget] The labels of the blocks that the target does not have.
 * @property {SceneBlock[]} [missing] The target's blocks that do not stand.
 */

const BLEED = 30;
const VEIL_OPACITY = 0.62;

/** @type {(context: Context2D, screenshot: HTMLImageElement, cube: Cube) => void} */
function restoreScreenshot(context, screenshot, cube) {
  context.save();
  trace(context, [outlineOf(cube)]);
  context.clip();
  context.drawImage(screenshot, ...WHOLE_IMAGE);
  context.restore();
}

/** @type {(context: Context2D, scene: Scene, cubes: Cube[], pixel: number) => (cube: Cube) => void} */
function cubePainter(context, scene, cubes, pixel) {
  const { blocks, screenshot, newSince = Infinity, lit = [], removed = [], offTarget = [] } = scene;
  const { added = [], missing = [], fade = FADE } = scene;
  const [exposedSolid, exposedGhost] = [exposedAmong(blocks), exposedAmong(added)];
  const fades = cubes.some(({ block }) => lit.includes(block.label) && blocks.includes(block));
  return (cube) => {
    const { block } = cube;
    if (!blocks.includes(block)) {
      if (missing.includes(block)) paintMissing(context, cube, pixel);
      else paintGhost(context, block, exposedGhost(cube), pixel);
      return;
    }
    const faces = exposedSolid(cube);
    paintSolid(context, block, faces, pixel, fades && !lit.includes(block.label) ? fade : 0);
    // Within the image the screenshot shows again, which hides any ghost that is behind this block.
    if (screenshot) restoreScreenshot(context, screenshot, cube);
    if (removed.includes(block.label)) paintCross(context, faces, pixel);
    else if (offTarget.includes(block.label)) paintWarning(context, faces, pixel);
    else if ((block.placed ?? 0) > newSince && !screenshot) paintNewMark(context, faces, pixel);
  };
}

/**
 * A ghost would tint the block that stands in its place, so it is left out unless that block is crossed out.
 * @param {Pick<Scene, "blocks" | "added" | "removed">} scene
 */
export function ghostsOf({ blocks, added = [], removed = [] }) {
  const taken = new Set(blocks.filter(({ label }) => !removed.includes(label)).map(({ cell }) => String(cell)));
  return added.filter(({ cell }) => !taken.has(String(cell)));
}

/** @type {(box: Box) => Point[]} */
const cornersOf = ([x1, y1, x2, y2]) => [
  [x1, y1],
  [x2, y1],
  [x2, y2],
  [x1, y2],
];

/** @type {(context: Context2D, region: Box, pixel: number) => void} */
function paintVeil(context, region, pixel) {
  const image = cornersOf(WHOLE_IMAGE);
  draw(context, [cornersOf(region), image.toReversed()], { fill: PALETTE.halo, opacity: VEIL_OPACITY });
  draw(context, [image], { stroke: PALETTE.floorLine, width: pixel });
}

/**
 * Paints a scene over the whole canvas, and returns its solid cubes from far to near.
 * @type {(canvas: HTMLCanvasElement | OffscreenCanvas, scene: Scene) => Cube[]}
 */
export function paintScene(canvas, scene) {
  const { pose, blocks, screenshot, builder, region = WHOLE_IMAGE, missing = [] } = scene;
  const added = ghostsOf(scene);
  const [x1, y1, x2, y2] = region;
  const [across, down] = [canvas.width / (x2 - x1), canvas.height / (y2 - y1)];
  const pixel = Math.max(devicePixelRatio, canvas.width / 1000) / across;
  // Shapes are clipped a little outside the region, so that the edges that clipping adds are not seen.
  /** @type {Box} */
  const bled = [x1 - BLEED, y1 - BLEED, x2 + BLEED, y2 + BLEED];
  const cubes = pose ? cubesOf(pose, [...blocks, ...missing, ...added], bled) : [];
  const solids = cubes.filter(({ block }) => blocks.includes(block));

  const context = contextOf(canvas);
  context.setTransform(across, 0, 0, down, -x1 * across, -y1 * down);
  Object.assign(context, { lineJoin: "round", lineCap: "round", fillStyle: PALETTE.sky });
  context.fillRect(x1, y1, x2 - x1, y2 - y1);
  if (pose) paintFloor(context, new Camera(pose), blocks, bled, pixel);
  if (screenshot) context.drawImage(screenshot, ...WHOLE_IMAGE);
  const paintCube = cubePainter(context, { ...scene, added }, cubes, pixel);
  if (pose && builder) {
    paintBuilder(context, new Camera(pose), builder, pixel, (layer) =>
      cubes.filter(({ block }) => layerOf(block.cell, pose, builder) === layer).forEach(paintCube),
    );
  } else cubes.forEach(paintCube);
  if (scene.veiled) paintVeil(context, bled, pixel);
  if (scene.labels || scene.pointed) paintLabels(context, solids, scene.veiled ? WHOLE_IMAGE : region, pixel, scene);
  return solids;
}
