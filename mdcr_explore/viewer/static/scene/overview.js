// The overview camera: the whole structure and the Builder, seen from over the Builder's shoulder.

import { mapTuple } from "../numbers.js";
import { figureOf } from "./builder.js";
import { Camera, DEFAULT_POSE, HALF_HEIGHT, HALF_WIDTH } from "./camera.js";
import { exposedAmong } from "./cubes.js";
import { areaOf, centreOf, cubeAt, cubesOf, WHOLE_IMAGE } from "./geometry.js";
import { extentOf } from "./orbit.js";

/** @import { Block, Cell, Pose } from "../data/payloads.js" */
/** @import { Vector } from "./camera.js" */

/** The picture is taken from afar and enlarged by this factor. From close by, the Builder would dwarf the structure. */
export const OVERVIEW_ZOOM = 2.5;
const PITCH = 25;
/** The camera stands this many degrees to one side, so that the Builder hides neither the structure nor the inset. */
const ASIDE = -30;
/** How much of the picture's width and height is filled. The width leaves room for the inset. */
const FILL = [0.64, 0.86];
/** Room round the centre, so that a first block does not fill the picture. */
const LEAST_REACH = 3;
/** The directions that are tried for a view of certain blocks, the most familiar first. */
const TURNS = [ASIDE, -ASIDE, -65, 65, -120, 120, -155, 155];
const PITCHES = [PITCH, 45, 5, 70];
/** A less familiar direction is chosen only if it shows this many times as much of the blocks. */
const WORTH_TURNING = 1.1;
/** Room above the blocks for a caption, as a share of their height. */
const HEADROOM = 0.2;

/** @type {(cell: Cell) => Vector[]} */
const cornersOf = ([x, y, z]) =>
  Array.from({ length: 8 }, (_, bits) => [x + (bits >> 2), y + ((bits >> 1) & 1), z + (bits & 1)]);

/**
 * The nearest pose with these angles that has every point in the picture.
 * @type {(points: Vector[], yaw: number, pitch: number) => Pose}
 */
function framing(points, yaw, pitch) {
  const camera = new Camera([0, 0, 0, yaw, pitch]);
  const seen = points.map((point) => camera.toView(...point));
  const [across, up] = [HALF_WIDTH, HALF_HEIGHT].map((half, axis) => {
    const slope = (half * FILL[axis]) / OVERVIEW_ZOOM;
    const [ahead, behind] = [1, -1].map((sign) => Math.max(...seen.map((p) => sign * p[axis] - slope * p[2])));
    return { middle: (ahead - behind) / 2, depth: -(ahead + behind) / (2 * slope) };
  });
  const depth = Math.min(across.depth, up.depth);
  /** @param {number} axis */
  const along = (axis) =>
    camera.right[axis] * across.middle + camera.up[axis] * up.middle + camera.forward[axis] * depth;
  return [along(0), along(1), along(2), yaw, pitch];
}

/**
 * The direction from the Builder to the structure, or the Builder's own if they stand over it.
 * @type {(eye: Pose, centre: Vector) => number}
 */
function yawFrom([x, , z, yaw], centre) {
  const [ahead, aside] = [centre[2] - z, x - centre[0]];
  const { forward } = new Camera([0, 0, 0, yaw, 0]);
  return (Math.atan2(aside - forward[0], ahead + forward[2]) * 180) / Math.PI;
}

/** @type {(points: Vector[], yaw: number) => number} */
function breadth(points, yaw) {
  const camera = new Camera([0, 0, 0, yaw, 0]);
  const places = points.map((point) => camera.toView(...point)[0]);
  return Math.max(...places) - Math.min(...places);
}

/**
 * The corners of the blocks, and some room round their centre.
 * @type {(blocks: { cell: Cell }[], centre: Vector) => Vector[]}
 */
function pointsOf(blocks, centre) {
  const reach = blocks.length ? LEAST_REACH : 1.5 * LEAST_REACH;
  const room = [-reach, reach].flatMap((by) =>
    [0, 2].map((axis) => mapTuple(centre, (v, at) => (at === axis ? v + by : v))),
  );
  return [...blocks.flatMap(({ cell }) => cornersOf(cell)), ...room];
}

/**
 * @param {{ cell: Cell }[]} blocks
 * @param {Pose | null} eye The Builder's, if a game log tells it.
 * @returns {Pose}
 */
export function overviewPose(blocks, eye) {
  const { centre } = extentOf(blocks);
  const structure = pointsOf(blocks, centre);
  const yaw = eye ? yawFrom(eye, centre) : DEFAULT_POSE[3];
  // The camera changes sides only if the usual one would show a flat structure edge on.
  const side = breadth(structure, yaw - ASIDE) > 1.3 * breadth(structure, yaw + ASIDE) ? -ASIDE : ASIDE;
  /** @type {Vector} */
  const ground = [centre[0], 0, centre[2]];
  return framing([...structure, ground, ...(eye ? Object.values(figureOf(eye)) : [])], yaw + side, PITCH);
}

/** @typedef {{ blocks: Block[], wanted: Block[] }} World The blocks that stand, and those of them that should be seen. */

/**
 * For each wanted block, the area of those of its faces that can be seen, as if all blocks were equally far.
 * @type {(pose: Pose, world: World) => number[]}
 */
export function areasSeen(pose, { blocks, wanted }) {
  const cubes = wanted.length ? cubesOf(pose, blocks, WHOLE_IMAGE) : [];
  const exposed = exposedAmong(blocks);
  return wanted.map((block) => {
    const cube = cubes.find((each) => each.block === block);
    const seen = cube ? exposed(cube).filter(({ outline }) => cubeAt(cubes, centreOf(outline)) === cube) : [];
    const depth = new Camera(pose).toView(...block.cell)[2];
    return seen.reduce((sum, { outline }) => sum + areaOf(outline) * depth ** 2, 0);
  });
}

/**
 * One pose that holds all these worlds, from the side on which most of their wanted blocks can be seen.
 * @type {(worlds: World[], eye: Pose | null) => Pose}
 */
export function revealingPose(worlds, eye) {
  const all = [...new Set(worlds.flatMap(({ blocks }) => blocks))];
  const { centre } = extentOf(all);
  const top = (1 + HEADROOM) * (1 + Math.max(0, ...all.map(({ cell }) => cell[1])));
  /** @type {Vector[]} */
  const points = [...pointsOf(all, centre), [centre[0], 0, centre[2]], [centre[0], top, centre[2]]];
  const yaw = eye ? yawFrom(eye, centre) : DEFAULT_POSE[3];
  const tried = PITCHES.flatMap((pitch) => TURNS.map((turn) => framing(points, yaw + turn, pitch))).map((pose) => {
    const areas = worlds.flatMap((world) => areasSeen(pose, world)).filter(Boolean);
    // Many blocks seen in part count for more than one seen whole.
    return { pose, blocks: areas.length, size: areas.reduce((sum, area) => sum + Math.sqrt(area), 0) };
  });
  const most = Math.max(...tried.map(({ blocks }) => blocks));
  const fullest = tried.filter(({ blocks }) => blocks === most);
  // Another pitch is used only if it shows more blocks.
  const best = fullest.filter(({ pose }) => pose[4] === fullest[0].pose[4]);
  return best.reduce((kept, each) => (each.size > kept.size * WORTH_TURNING ? each : kept)).pose;
}
