// Paints the floor and the cubes on a canvas.

import { PALETTE } from "../constants.js";
import { Camera, FLOOR_FROM, FLOOR_TO } from "./camera.js";
import { between, centreOf, clipTo, cubesOf, WHOLE_IMAGE } from "./geometry.js";
import { paintLabels } from "./labels.js";

const EDGE_SHADE = 0.36;
const FADE = 0.26;
const BLEED = 30;
const NONE = new Set();

const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
const colours = new Map();

function shaded(name, brightness, isFaded) {
  const key = `${name} ${brightness} ${isFaded}`;
  if (!colours.has(key)) {
    const lit = channels(PALETTE.blocks[name]).map((channel) => channel * brightness);
    colours.set(key, `rgb(${between(lit, channels(PALETTE.floor), isFaded ? FADE : 0).map(Math.round)})`);
  }
  return colours.get(key);
}

function trace(context, outline) {
  outline.forEach(([x, y], index) => {
    if (index) context.lineTo(x, y);
    else context.moveTo(x, y);
  });
  context.closePath();
}

function draw(context, outlines, { fill, stroke, width }) {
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

function paintFloor(context, pose, window, pixel) {
  const camera = new Camera(pose);
  const seen = (...corners) => clipTo(camera.project(corners.map(([x, z]) => [x, 0, z])), window);
  const [low, high] = [FLOOR_FROM, FLOOR_TO];
  draw(context, [seen([low, low], [high, low], [high, high], [low, high])], { fill: PALETTE.floor });
  for (let at = low; at <= high; at++) {
    for (const line of [seen([at, low], [at, high]), seen([low, at], [high, at])]) {
      draw(context, [line], { stroke: PALETTE.floorLine, width: pixel });
    }
  }
}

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

/** Edges that show even where a block is hidden. */
function paintEdges(context, cubes, labels, pen) {
  const outlines = cubes.filter(({ block }) => labels.has(block.label)).flatMap(({ faces }) => faces);
  for (const each of [{ stroke: PALETTE.halo, width: pen.width * 1.8 }, pen]) {
    for (const { outline } of outlines) draw(context, [outline], each);
  }
}

/** Gives a canvas as many pixels as it covers on the screen. */
export function sizeCanvas(canvas, width, height) {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
}

/**
 * Paints the part of the picture inside `window` over the whole canvas, and returns its cubes.
 * A `photo` stands in for the floor and cubes. Blocks outside `lit` fade, unless it is empty.
 */
export function paintScene(canvas, scene) {
  const { pose, blocks, photo, labels, window = WHOLE_IMAGE, newSince = Infinity } = scene;
  const { lit = NONE, edged = NONE, secondReading = NONE } = scene;
  const [x1, y1, x2, y2] = window;
  const [across, down] = [canvas.width / (x2 - x1), canvas.height / (y2 - y1)];
  const pixel = Math.max(devicePixelRatio, canvas.width / 1000) / across;
  // Cut a little outside the window, so that the cut's own edge is never seen.
  const bled = [x1 - BLEED, y1 - BLEED, x2 + BLEED, y2 + BLEED];
  const cubes = pose ? cubesOf(pose, blocks, bled) : [];

  const context = canvas.getContext("2d", { alpha: false });
  context.setTransform(across, 0, 0, down, -x1 * across, -y1 * down);
  context.lineJoin = "round";
  context.fillStyle = PALETTE.sky;
  context.fillRect(x1, y1, x2 - x1, y2 - y1);
  if (photo) context.drawImage(photo, ...WHOLE_IMAGE);
  else if (pose) {
    paintFloor(context, pose, bled, pixel);
    const fades = cubes.some(({ block }) => lit.has(block.label));
    for (const cube of cubes) {
      paintCube(context, cube, pixel, fades && !lit.has(cube.block.label), cube.block.placed > newSince);
    }
  }
  paintEdges(context, cubes, secondReading, { stroke: PALETTE.ink, width: 2.4 * pixel });
  paintEdges(context, cubes, edged, { stroke: PALETTE.gold, width: 2.4 * pixel });
  if (labels && !photo) paintLabels(context, cubes, window, pixel);
  return cubes;
}
