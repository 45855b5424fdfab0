// The one outline round a set of blocks, as lines in pixels of the corpus's images.

import { between } from "../numbers.js";
import { boxRound, outlineOf } from "./geometry.js";

/** @import { Box } from "../data/payloads.js" */
/** @import { Point } from "./camera.js" */
/** @import { Cube } from "./geometry.js" */

/** @typedef {[from: Point, to: Point]} Segment */
/** @typedef {{ outline: Point[], box: Box, isMember: boolean }} Shape */
/** @typedef {{ from: number, to: number, index: number }} Cover The shape of that index lies over part of an edge. */

/** Neighbouring cubes share their edges exactly, so each side of an edge is tested at this distance from it. */
const ASIDE = 0.002;
const JOINED_WITHIN = 0.1;

/** @type {(a: Box, b: Box) => boolean} */
const touch = (a, b) => a[0] <= b[2] + 1 && b[0] <= a[2] + 1 && a[1] <= b[3] + 1 && b[1] <= a[3] + 1;
/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Where a segment enters and leaves a hull, as fractions of its length. If it misses, the first exceeds the second.
 * @type {(segment: Segment, hull: Point[]) => [number, number]}
 */
function partInside([start, end], hull) {
  let [from, to] = [0, 1];
  hull.forEach(([ax, ay], index) => {
    const [bx, by] = hull[(index + 1) % hull.length];
    const [before, after] = [start, end].map(([x, y]) => (bx - ax) * (y - ay) - (by - ay) * (x - ax));
    if (before < 0 && after < 0) to = -1;
    else if (before < 0) from = Math.max(from, before / (before - after));
    else if (after < 0) to = Math.min(to, before / (before - after));
  });
  return [from, to];
}

/**
 * The parts of one shape's edge that are not hidden, and that have a member on one side only.
 * @type {(edge: Segment, own: number, shapes: Shape[]) => Segment[]}
 */
function borderParts([start, end], own, shapes) {
  const length = distance(start, end);
  const outwards = [((end[1] - start[1]) / length) * ASIDE, ((start[0] - end[0]) / length) * ASIDE];
  const [outside, inside] = [1, -1].map(
    (by) => /** @type {Segment} */ ([start, end].map(([x, y]) => [x + by * outwards[0], y + by * outwards[1]])),
  );
  const box = boxRound([start, end]);
  /** @type {Cover[]} */
  const covers = shapes.flatMap((shape, index) => {
    if (index === own || !touch(box, shape.box)) return [];
    // A nearer cube whose own edge lies along this one hides it, though it covers only the inner side.
    const parts = (index > own ? [outside, inside] : [outside]).map((beside) => partInside(beside, shape.outline));
    return parts.filter(([from, to]) => from < to).map(([from, to]) => ({ from, to, index }));
  });
  const cuts = [0, 1, ...covers.flatMap(({ from, to }) => [from, to])].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((to, at) => {
    const from = cuts[at];
    const neighbour = covers.findLast((cover) => cover.from <= from && to <= cover.to)?.index ?? -1;
    const isBorder = neighbour < own && shapes[own].isMember !== Boolean(shapes[neighbour]?.isMember);
    if (!isBorder || (to - from) * length < JOINED_WITHIN / 2) return [];
    const ends = /** @type {Segment} */ ([between(start, end, from), between(start, end, to)]);
    // Every part runs the same way round the members, so that the parts can be joined end to start.
    return [shapes[own].isMember ? ends : /** @type {Segment} */ ([ends[1], ends[0]])];
  });
}

/** @type {(segments: Segment[]) => Point[][]} */
function joined(segments) {
  const left = [...segments];
  const lines = [];
  for (let line = left.pop()?.slice(); line; line = left.pop()?.slice()) {
    for (let next = 0; next >= 0; ) {
      const end = line[line.length - 1];
      next = left.findIndex(([start]) => distance(start, end) < JOINED_WITHIN);
      if (next >= 0) line.push(left.splice(next, 1)[0][1]);
    }
    lines.push(line);
  }
  return lines;
}

/**
 * The outline round what can be seen of the blocks with these labels. Other cubes hide them.
 * @type {(farToNear: Cube[], labels: string[]) => Point[][]}
 */
export function silhouetteOf(farToNear, labels) {
  const all = farToNear.map((cube) => {
    const box = boxRound(cube.faces.flatMap((face) => face.outline));
    return { cube, box, isMember: labels.includes(cube.block.label) };
  });
  const members = all.filter((each) => each.isMember);
  const shapes = all
    .filter((each) => members.some((member) => touch(member.box, each.box)))
    .map((each) => ({ ...each, outline: outlineOf(each.cube) }))
    .filter(({ outline }) => outline.length > 2);
  const parts = shapes.flatMap(({ outline }, own) =>
    outline.flatMap((corner, at) => borderParts([corner, outline[(at + 1) % outline.length]], own, shapes)),
  );
  return joined(parts);
}
