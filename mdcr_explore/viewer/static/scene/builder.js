// Paints the Builder as a small figure that shows their gaze, and which hand is their left.

import { PALETTE } from "../constants.js";
import { between, clamp, mapTuple } from "../numbers.js";
import { Camera } from "./camera.js";
import { hullOf } from "./geometry.js";
import { draw, drawDisc, write } from "./ink.js";

/** @import { Cell, Pose } from "../data/payloads.js" */
/** @import { Point, Vector } from "./camera.js" */
/** @import { Context2D } from "./ink.js" */

const EYE_HEIGHT = 1.55;
const KNEES_BELOW_EYE = 1.2;
const GAZE_LENGTH = 1.7;
/** Nearer than this, the figure would fill the picture. */
const LEAST_DEPTH = 1.8;
/** The figure is named if a block beside it would be this many pixels wide. */
const NAMED_FROM = 26;

/**
 * The points of the figure in the world.
 * @param {Pose} pose
 */
export function figureOf(pose) {
  const { right, forward } = new Camera(pose);
  /** @type {Vector} */
  const eye = [pose[0], pose[1], pose[2]];
  /** @type {(direction: number[], length: number, rise?: number) => Vector} */
  const towards = (direction, length, rise = 0) =>
    mapTuple(eye, (value, axis) => value + direction[axis] * length + (axis === 1 ? rise : 0));
  return {
    eye,
    neck: towards(right, 0, -0.28),
    feet: towards(right, 0, -EYE_HEIGHT),
    left: towards(right, -0.62, -0.62),
    right: towards(right, 0.62, -0.62),
    gaze: towards(forward, GAZE_LENGTH),
  };
}

/** @type {(context: Context2D, from: Point, to: Point, size: number, pixel: number) => void} */
function paintArrow(context, from, to, size, pixel) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < size) return;
  const base = between(to, from, size / length);
  const [across, down] = [(to[1] - base[1]) * 0.55, (base[0] - to[0]) * 0.55];
  /** @type {Point[]} */
  const head = [to, [base[0] + across, base[1] + down], [base[0] - across, base[1] - down]];
  draw(context, [[from, base], head], { stroke: PALETTE.halo, width: 5 * pixel });
  draw(context, [[from, base], head], { fill: PALETTE.builder, stroke: PALETTE.builder, width: 2.4 * pixel });
}

/**
 * 0 for a cube behind the Builder, 1 for one that can hide only their plumb line, and 2 for one that can hide them.
 * A cube cannot hide what is on the camera's side of one of its faces. No cube hides one of a later layer.
 * @type {(cell: Cell, eye: Pose, builder: Pose) => number}
 */
export function layerOf(cell, eye, builder) {
  /** @param {number} axis */
  const isBeyond = (axis) => Math.max(builder[axis], eye[axis]) <= cell[axis];
  /** @param {number} axis */
  const isAside = (axis) => isBeyond(axis) || Math.min(builder[axis], eye[axis]) >= cell[axis] + 1;
  if (isAside(0) || isAside(2) || isBeyond(1)) return 0;
  return Math.min(builder[1] - KNEES_BELOW_EYE, eye[1]) >= cell[1] + 1 ? 1 : 2;
}

/**
 * Paints the figure between the layers of cubes, calling `paintLayer` for each. Its name goes on top of them all.
 * @type {(context: Context2D, camera: Camera, pose: Pose, pixel: number, paintLayer: (layer: number) => void) => void}
 */
export function paintBuilder(context, camera, pose, pixel, paintLayer) {
  const figure = figureOf(pose);
  /** @type {Vector} */
  const ground = [pose[0], 0, pose[2]];
  if (Object.values(figure).some((point) => camera.toView(...point)[2] < LEAST_DEPTH)) {
    for (const layer of [0, 1, 2]) paintLayer(layer);
    return;
  }
  /** @param {Vector} point */
  const at = (point) => camera.project([point])[0];
  const [eye, neck, feet] = [at(figure.eye), at(figure.neck), at(figure.feet)];
  const unit = at(mapTuple(figure.eye, (value, axis) => value + camera.right[axis]))[0] - eye[0];
  const solid = { fill: PALETTE.builder, stroke: PALETTE.halo, width: 1.4 * pixel };
  const thin = { stroke: PALETTE.builder, width: 1.4 * pixel };

  const ring = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);
  const spot = camera.project(
    ring.map((angle) => [ground[0] + 0.3 * Math.cos(angle), 0, ground[2] + 0.3 * Math.sin(angle)]),
  );
  paintLayer(0);
  draw(context, [spot], { fill: PALETTE.builder, opacity: 0.25 });
  draw(context, [camera.project([figure.feet, ground]).slice(0, 2)], { ...thin, dashes: [3 * pixel, 4 * pixel] });
  paintLayer(1);
  paintArrow(context, eye, at(figure.gaze), clamp(unit * 0.3, 5 * pixel, 14 * pixel), pixel);
  draw(
    context,
    [
      [neck, at(figure.left)],
      [neck, at(figure.right)],
    ],
    { ...thin, width: 2.4 * pixel },
  );
  /** @type {(centre: Point, half: number) => Point[]} */
  const across = ([x, y], half) => [
    [x - half * unit, y],
    [x + half * unit, y],
  ];
  draw(context, [hullOf([...across(neck, 0.19), ...across(feet, 0.1)])], { ...solid, opacity: 0.85 });
  drawDisc(context, eye, unit * 0.19, solid);
  const size = clamp(unit * 0.27, 7.5 * pixel, 15 * pixel);
  for (const [letter, hand] of Object.entries({ L: figure.left, R: figure.right })) {
    drawDisc(context, at(hand), size * 0.72, { ...thin, fill: PALETTE.halo });
    write(context, letter, at(hand), size, { fill: PALETTE.builder });
  }
  paintLayer(2);
  if (unit > NAMED_FROM * pixel)
    write(context, "Builder", [feet[0], feet[1] + size], size, { fill: PALETTE.builder, stroke: PALETTE.halo });
}
