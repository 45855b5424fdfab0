// Paints the floor and the cubes on a canvas.

import { PALETTE } from "../constants.js";
import { between } from "../numbers.js";
import { Camera, FLOOR_FROM, FLOOR_TO } from "./camera.js";
import { centreOf, clipTo, cubesOf, WHOLE_IMAGE } from "./geometry.js";
import { paintLabels } from "./labels.js";

/** @import { Box, Colour, Pose } from "../data/payloads.js" */
/** @import { Point } from "./camera.js" */
/** @import { Cube, SceneBlock } from "./geometry.js" */

/**
 * @typedef {object} Scene
 * @property {Pose | null} pose Null if the camera is unknown, so that only a screenshot can be shown.
 * @property {SceneBlock[]} blocks
 * @property {HTMLImageElement | null} [screenshot] Painted in place of the floor and the cubes.
 * @property {boolean} [labels]
 * @property {Box} [region] The part of the picture that fills the canvas.
 * @property {number} [newSince] Blocks placed after this frame are marked as new.
 * @property {Set<string>} [lit] If any of these blocks is in view, all others fade.
 * @property {Set<string>} [edged] These blocks are edged in gold's colour.
 * @property {Set<string>} [secondReading] These blocks are edged in black.
 */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context2D */

const EDGE_SHADE = 0.36;
const FADE = 0.26;
const BLEED = 30;
/** @type {Set<string>} */
const NONE = new Set();

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
/** @type {Map<string, string>} */
const colours = new Map();

/** @type {(name: Colour, brightness: number, isFaded: boolean) => string} */
function shaded(name, brightness, isFaded) {
  const key = `${name} ${brightness} ${isFaded}`;
  const known = colours.get(key);
  if (known) return known;
  const lit = channels(PALETTE.blocks[name]).map((channel) => channel * brightness);
  const colour = `rgb(${between(lit, channels(PALETTE.floor), isFaded ? FADE : 0).map(Math.round)})`;
  colours.set(key, colour);
  return colour;
}

/** @type {(context: Context2D, outline: Point[]) => void} */
function trace(context, outline) {
  outline.forEach(([x, y], index) => {
    if (index) context.lineTo(x, y);
    else context.moveTo(x, y);
  });
  context.closePath();
}

/**
 * @param {Context2D} context
 * @param {Point[][]} outlines
 * @param {{ fill?: string, stroke?: string, width?: number }} ink
 */
function draw(context, outlines, { fill, stroke, width = 1 }) {
  context.beginPath();
  for (const outline of outlines) trace(context, outline);
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke();
  }
}

/** @type {(context: Context2D, pose: Pose, region: Box, pixel: number) => void} */
function paintFloor(context, pose, region, pixel) {
  const camera = new Camera(pose);
  /** @param {[x: number, z: number][]} corners */
  const seen = (...corners) => clipTo(camera.project(corners.map(([x, z]) => [x, 0, z])), region);
  const [low, high] = [FLOOR_FROM, FLOOR_TO];
  draw(context, [seen([low, low], [high, low], [high, high], [low, high])], { fill: PALETTE.floor });
  for (let at = low; at <= high; at++) {
    for (const line of [seen([at, low], [at, high]), seen([low, at], [high, at])]) {
      draw(context, [line], { stroke: PALETTE.floorLine, width: pixel });
    }
  }
}

/** @type {(context: Context2D, cube: Cube, pixel: number, isFaded: boolean, isNew: boolean) => void} */
function paintCube(context, { block, faces }, pixel, isFaded, isNew) {
  const stroke = shaded(block.colour, EDGE_SHADE, isFaded);
  for (const { axis, side, outline } of faces) {
    const fill = shaded(block.colour, PALETTE.faceShades[axis][side], isFaded);
    draw(context, [outline], { fill, stroke, width: pixel });
    if (!isNew) continue;
    const centre = centreOf(outline);
    const sides = outline.map((corner, at) => between(corner, outline[(at + 1) % outline.length], 0.5));
    const diamond = sides.map((middle) => between(centre, middle, 0.3));
    draw(context, [diamond], { fill: PALETTE.halo, stroke, width: pixel * 0.8 });
  }
}

/**
 * Paints the edges of the blocks with these labels, even where other blocks hide them.
 * @type {(context: Context2D, cubes: Cube[], labels: Set<string>, pen: { stroke: string, width: number }) => void}
 */
function paintEdges(context, cubes, labels, pen) {
  const outlines = cubes.filter(({ block }) => labels.has(block.label)).flatMap(({ faces }) => faces);
  for (const each of [{ stroke: PALETTE.halo, width: pen.width * 1.8 }, pen]) {
    for (const { outline } of outlines) draw(context, [outline], each);
  }
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export const contextOf = (canvas) => /** @type {Context2D} */ (canvas.getContext("2d", { alpha: false }));

/**
 * Gives a canvas as many pixels as it covers on the screen.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => void}
 */
export function sizeCanvas(canvas, width, height) {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
}

/**
 * Paints a scene over the whole canvas, and returns its cubes from far to near.
 * @type {(canvas: HTMLCanvasElement | OffscreenCanvas, scene: Scene) => Cube[]}
 */
export function paintScene(canvas, scene) {
  const { pose, blocks, screenshot, labels, region = WHOLE_IMAGE, newSince = Infinity } = scene;
  const { lit = NONE, edged = NONE, secondReading = NONE } = scene;
  const [x1, y1, x2, y2] = region;
  const [across, down] = [canvas.width / (x2 - x1), canvas.height / (y2 - y1)];
  const pixel = Math.max(devicePixelRatio, canvas.width / 1000) / across;
  // Shapes are clipped a little outside the region, so that the edges that clipping adds are not seen.
  /** @type {Box} */
  const bled = [x1 - BLEED, y1 - BLEED, x2 + BLEED, y2 + BLEED];
  const cubes = pose ? cubesOf(pose, blocks, bled) : [];

  const context = contextOf(canvas);
  context.setTransform(across, 0, 0, down, -x1 * across, -y1 * down);
  context.lineJoin = "round";
  context.fillStyle = PALETTE.sky;
  context.fillRect(x1, y1, x2 - x1, y2 - y1);
  if (screenshot) context.drawImage(screenshot, ...WHOLE_IMAGE);
  else if (pose) {
    paintFloor(context, pose, bled, pixel);
    const fades = cubes.some(({ block }) => lit.has(block.label));
    for (const cube of cubes) {
      paintCube(context, cube, pixel, fades && !lit.has(cube.block.label), (cube.block.placed ?? 0) > newSince);
    }
  }
  paintEdges(context, cubes, secondReading, { stroke: PALETTE.ink, width: 2.4 * pixel });
  paintEdges(context, cubes, edged, { stroke: PALETTE.gold, width: 2.4 * pixel });
  if (labels && !screenshot) paintLabels(context, cubes, region, pixel);
  return cubes;
}
