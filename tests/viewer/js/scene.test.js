import assert from "node:assert/strict";
import { test } from "node:test";
import { bestPlacing, departuresFrom } from "#viewer/data/departures.js";
import { figureOf, layerOf } from "#viewer/scene/builder.js";
import { Camera, HEIGHT, WIDTH } from "#viewer/scene/camera.js";
import { regionOf, zoomed } from "#viewer/scene/fit.js";
import { cubeAt, cubesOf, WHOLE_IMAGE } from "#viewer/scene/geometry.js";
import { extentOf } from "#viewer/scene/orbit.js";
import { OVERVIEW_ZOOM, overviewPose } from "#viewer/scene/overview.js";
import { silhouetteOf } from "#viewer/scene/silhouette.js";
import { forManySeeds } from "./support.js";

function someBlocks({ below, pick }, most = 20) {
  const cells = Array.from({ length: 1 + below(most) }, () => [below(4) - 2, below(4), below(4) - 2]);
  const distinct = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  return distinct.map((cell, at) => ({ cell, colour: pick(["red", "blue", "green"]), label: `b${at}` }));
}
const someEye = ({ between }) => [
  between(-9, 9),
  between(1.5, 9),
  between(-9, 9),
  between(-400, 400),
  between(-90, 90),
];
const [X1, Y1, X2, Y2] = zoomed(WHOLE_IMAGE, OVERVIEW_ZOOM);
const inPicture = ([x, y]) => x > X1 && x < X2 && y > Y1 && y < Y2;

test("a cube is painted over the Builder only if it can hide them", () => {
  const [eye, builder] = [
    [0.5, 6, -8, 0, 30],
    [0.5, 2.55, 0.5, 0, 0],
  ];
  const layers = { "0,2,-1": 2, "0,2,1": 0, "1,2,0": 0, "-1,2,0": 0, "0,0,0": 1, "0,3,0": 2, "0,6,-1": 0 };
  for (const [cell, layer] of Object.entries(layers))
    assert.equal(layerOf(cell.split(",").map(Number), eye, builder), layer, cell);
});

test("the overview has every block and the Builder in the picture", () => {
  forManySeeds((chance) => {
    const [blocks, eye] = [someBlocks(chance), chance.pick([null, someEye(chance), someEye(chance)])];
    const camera = new Camera(overviewPose(blocks, eye));
    const faces = blocks.flatMap(({ cell }) => camera.faces(cell));
    assert.ok(faces.every(({ outline }) => outline.length === 4 && outline.every(inPicture)));
    if (eye) assert.ok(Object.values(figureOf(eye)).every((point) => inPicture(camera.project([point])[0])));
  });
});

test("in the overview, the left hand of a Builder who faces the structure is on the left", () => {
  forManySeeds((chance) => {
    const blocks = someBlocks(chance);
    const { centre } = extentOf(blocks);
    const [yaw, distance] = [chance.between(0, 360), chance.between(0, 8)];
    const { forward } = new Camera([0, 0, 0, yaw, 0]);
    const eye = [centre[0] - forward[0] * distance, 1.55, centre[2] - forward[2] * distance, yaw, 10];
    const { left, right } = figureOf(eye);
    const [onLeft, onRight] = new Camera(overviewPose(blocks, eye)).project([left, right]);
    assert.ok(onLeft[0] < onRight[0]);
    assert.ok(new Camera(eye).toView(...left)[0] < 0);
  });
});

test("a silhouette encloses exactly the points at which its blocks are seen", () => {
  forManySeeds((chance) => {
    const blocks = someBlocks(chance);
    const labels = blocks.filter(() => chance.below(2)).map(({ label }) => label);
    const pose = overviewPose(blocks, someEye(chance));
    // From within a plane of the grid, the edges of different cubes lie along one another.
    const inPlane = [chance.below(3) - 1, chance.below(5), -7, chance.between(-20, 20), 10];
    const cubes = cubesOf(chance.pick([pose, inPlane]), blocks, [-1e5, -1e5, 1e5, 1e5]);
    const segments = silhouetteOf(cubes, labels).flatMap((line) => line.slice(1).map((end, at) => [line[at], end]));
    const corners = cubes.flatMap(({ faces }) => faces.flatMap(({ outline }) => outline));
    let wrong = 0;
    for (let count = 0; count < 40; count++) {
      const [x, y] = chance.pick(corners).map((value) => value + chance.between(-10, 10));
      const crossings = segments.filter(
        ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay),
      );
      wrong += (crossings.length % 2 === 1) !== labels.includes(cubeAt(cubes, [x, y])?.block.label);
    }
    // A ray may slip through a gap of under a pixel, where two parts of the line meet.
    assert.ok(wrong <= 1);
  });
});

test("a wall of blocks has one outline, with no line between them", () => {
  const blocks = [0, 1, 2].flatMap((x) => [0, 1].map((y) => ({ cell: [x, y, 0], colour: "red", label: "wall" })));
  const lines = silhouetteOf(cubesOf([1.5, 1, -6, 0, 0], blocks, WHOLE_IMAGE), ["wall"]);
  const [xs, ys] = [0, 1].map((axis) => lines.flat().map((point) => point[axis]));
  const length = lines[0].slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - xs[at], y - ys[at]), 0);
  const perimeter = 2 * (Math.max(...xs) - Math.min(...xs) + Math.max(...ys) - Math.min(...ys));
  assert.equal(lines.length, 1);
  assert.ok(Math.abs(length - perimeter) < 0.01);
});

test("the target is found wherever it was built and whichever way it faces", () => {
  forManySeeds((chance) => {
    const wanted = someBlocks(chance);
    const structure = wanted.map(({ cell, colour }) => [...cell, colour]);
    const angle = (chance.below(4) * Math.PI) / 2;
    const [cos, sin, dx, dz] = [Math.cos(angle), Math.sin(angle), chance.below(7) - 3, chance.below(7) - 3].map(
      Math.round,
    );
    const built = wanted.map(({ cell: [x, y, z], ...rest }) => ({
      ...rest,
      cell: [x * cos + z * sin + dx, y, z * cos - x * sin + dz],
    }));
    const kept = built.slice(chance.below(built.length));
    const blocks = [...kept, { cell: [0, 7, 0], colour: "red", label: "stray" }];
    const { offTarget, missing } = departuresFrom(structure, blocks, bestPlacing(structure, blocks));
    assert.deepEqual([offTarget, missing.length], [["stray"], built.length - kept.length]);
  });
});

test("a block of the wrong colour is off the target, and its place is not still to build", () => {
  const structure = [0, 1, 2].map((y) => [0, y, 0, "red"]);
  const blocks = ["red", "blue"].map((colour, y) => ({ cell: [3, y, 3], colour, label: colour }));
  const { offTarget, missing } = departuresFrom(structure, blocks, bestPlacing(structure, blocks));
  assert.deepEqual([offTarget, missing.map(({ cell }) => cell)], [["blue"], [[3, 2, 3]]]);
});

test("the image fits whole and undistorted in any stage, clear of its legend", () => {
  forManySeeds(({ between }) => {
    const stage = { width: between(200, 2000), height: between(200, 1200), covered: between(0, 150) };
    const [x1, y1, x2, y2] = regionOf(stage);
    const scale = stage.width / (x2 - x1);
    const margins = [-x1, -y1, x2 - WIDTH, y2 - stage.covered / scale - HEIGHT];
    assert.ok(Math.abs(stage.height / (y2 - y1) - scale) < 1e-9);
    assert.ok(Math.abs(Math.min(...margins)) < 1e-6);
  });
});
