// Outlines are convex lists of [x, y]; boxes are [x1, y1, x2, y2]. Both are in pixels of the corpus's images.

import { Camera, clip, HEIGHT, WIDTH } from "./camera.js";

export const WHOLE_IMAGE = [0, 0, WIDTH, HEIGHT];

export function merge(boxes) {
  return [Math.min, Math.min, Math.max, Math.max].map((pick, edge) => pick(...boxes.map((box) => box[edge])));
}

export const boxRound = (points) => merge(points.map(([x, y]) => [x, y, x, y]));

export function clipTo(outline, [x1, y1, x2, y2]) {
  if (outline.every(([x, y]) => x >= x1 && x <= x2 && y >= y1 && y <= y2)) return outline;
  return [([x]) => x - x1, ([, y]) => y - y1, ([x]) => x2 - x, ([, y]) => y2 - y].reduce(clip, outline);
}

export function centreOf(outline) {
  return [0, 1].map((axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length);
}

export const between = (from, to, share) => from.map((value, at) => value + (to[at] - value) * share);

function turns(outline, [x, y]) {
  return outline.map(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    return (ax - x) * (by - y) - (ay - y) * (bx - x);
  });
}

export const areaOf = (outline) => Math.abs(turns(outline, [0, 0]).reduce((sum, turn) => sum + turn, 0)) / 2;

export function contains(outline, point) {
  const sides = turns(outline, point);
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** Each block that reaches into `window`, with its faces, far to near. */
export function cubesOf(pose, blocks, window) {
  const camera = new Camera(pose);
  const inWindow = (face) => ({ ...face, outline: clipTo(face.outline, window) });
  const facesOf = (block) =>
    camera
      .faces(block.cell)
      .map(inWindow)
      .filter((face) => face.outline.length > 2);
  return camera
    .farToNear(blocks)
    .map((block) => ({ block, faces: facesOf(block) }))
    .filter((cube) => cube.faces.length);
}

export function cubeAt(cubes, point) {
  return cubes.findLast((cube) => cube.faces.some((face) => contains(face.outline, point))) ?? null;
}

/** A window of the given shape round a box, which fills at most `share` of it each way. */
export function windowRound([x1, y1, x2, y2], aspect, share, leastWidth = 0) {
  const width = Math.max((x2 - x1) / share, ((y2 - y1) / share) * aspect, leastWidth);
  const [x, y] = [(x1 + x2 - width) / 2, (y1 + y2 - width / aspect) / 2];
  return [x, y, x + width, y + width / aspect];
}
