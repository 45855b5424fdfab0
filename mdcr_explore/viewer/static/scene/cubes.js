// Paints cubes, solid or as ghosts, and the marks on their faces.

import { PALETTE } from "../constants.js";
import { between } from "../numbers.js";
import { areaOf, centreOf } from "./geometry.js";
import { draw, drawDisc, write } from "./ink.js";

/** @import { Face, Point } from "./camera.js" */
/** @import { Cube, SceneBlock } from "./geometry.js" */
/** @import { Context2D } from "./ink.js" */

/** How much of the floor's colour is mixed into a block that is not highlighted. */
export const FADE = 0.42;

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
/** @type {(colour: string, fade: number) => string} */
const faded = (colour, fade) => `rgb(${between(channels(colour), channels(PALETTE.floor), fade).map(Math.round)})`;

/**
 * Returns a function that leaves out the faces of a cube which touch one of these blocks.
 * @param {SceneBlock[]} blocks
 * @returns {(cube: Cube) => Face[]}
 */
export function exposedAmong(blocks) {
  const taken = new Set(blocks.map(({ cell }) => String(cell)));
  return ({ block: { cell }, faces }) =>
    faces.filter(({ axis, side }) => !taken.has(String(cell.with(axis, cell[axis] + (side ? 1 : -1)))));
}

/** @type {(context: Context2D, block: SceneBlock, faces: Face[], pixel: number, fade: number) => void} */
export function paintSolid(context, { colour }, faces, pixel, fade) {
  /** @param {string} shade */
  const shown = (shade) => (fade ? faded(shade, fade) : shade);
  const stroke = shown(PALETTE.edges[colour]);
  for (const { axis, side, outline } of faces)
    draw(context, [outline], { fill: shown(PALETTE.faces[colour][axis][side]), stroke, width: pixel });
}

/**
 * A block that the Builder is about to add.
 * @type {(context: Context2D, block: SceneBlock, faces: Face[], pixel: number) => void}
 */
export function paintGhost(context, { colour }, faces, pixel) {
  for (const { axis, side, outline } of faces) {
    draw(
      context,
      [outline],
      { fill: PALETTE.faces[colour][axis][side], opacity: PALETTE.ghostOpacity },
      { stroke: PALETTE.halo, width: 1.4 * pixel },
      { stroke: PALETTE.edges[colour], width: 1.4 * pixel, dashes: [3.5 * pixel, 4.5 * pixel] },
    );
  }
}

/**
 * A block of the target that does not stand yet: a small cube in the middle of its place.
 * @type {(context: Context2D, cube: Cube, pixel: number) => void}
 */
export function paintMissing(context, { block, faces }, pixel) {
  const centre = centreOf(faces.flatMap(({ outline }) => outline));
  /** @param {Face} face */
  const shrunk = (face) => ({ ...face, outline: face.outline.map((corner) => between(centre, corner, 0.36)) });
  paintSolid(context, block, faces.map(shrunk), pixel, 0);
}

/**
 * Crosses out a block that the Builder is about to remove.
 * @type {(context: Context2D, faces: Face[], pixel: number) => void}
 */
export function paintCross(context, faces, pixel) {
  for (const { outline } of faces.filter((face) => face.outline.length > 3)) {
    const centre = centreOf(outline);
    const corners = outline.map((corner) => between(centre, corner, 0.72));
    const diagonals = [0, 1].map((at) => [corners[at], corners[at + 2]]);
    draw(context, diagonals, { stroke: PALETTE.halo, width: 4.6 * pixel }, { stroke: PALETTE.ink, width: 2.2 * pixel });
  }
}

/** @type {(faces: Face[]) => { centre: Point, side: number } | undefined} */
function largest(faces) {
  const sized = faces.map(({ outline }) => ({ centre: centreOf(outline), side: Math.sqrt(areaOf(outline)) }));
  return sized.sort((a, b) => b.side - a.side)[0];
}

/** @type {(context: Context2D, faces: Face[], pixel: number) => void} */
export function paintNewMark(context, faces, pixel) {
  const face = largest(faces);
  if (!face) return;
  const ink = { fill: PALETTE.halo, opacity: 0.9, stroke: `${PALETTE.ink}55`, width: 0.7 * pixel };
  drawDisc(context, face.centre, Math.min(face.side / 11, 4.5 * pixel), ink);
}

/**
 * Marks a block that the target does not have.
 * @type {(context: Context2D, faces: Face[], pixel: number) => void}
 */
export function paintWarning(context, faces, pixel) {
  const face = largest(faces);
  if (!face) return;
  const [x, y] = face.centre;
  const size = Math.min(face.side / 3.6, 11 * pixel);
  /** @type {Point[]} */
  const triangle = [
    [x, y - size],
    [x + size, y + size * 0.75],
    [x - size, y + size * 0.75],
  ];
  draw(context, [triangle], { fill: PALETTE.warning, stroke: PALETTE.ink, width: pixel });
  write(context, "!", [x, y + size * 0.22], size * 1.25, { fill: PALETTE.ink });
}
