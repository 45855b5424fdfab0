import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, HEIGHT, WIDTH } from "#viewer/scene/camera.js";
import {
  areaOf,
  boxRound,
  centreOf,
  clipTo,
  contains,
  cubeAt,
  cubesOf,
  merge,
  regionRound,
  WHOLE_IMAGE,
} from "#viewer/scene/geometry.js";
import { extentOf, lookingAt, orbited } from "#viewer/scene/orbit.js";
import { forManySeeds } from "./support.js";

const EPSILON = 1e-6;

function assertClose(actual, expected) {
  assert.equal(actual.length, expected.length);
  assert.ok(
    actual.every((value, at) => Math.abs(value - expected[at]) < EPSILON),
    `${actual} is not ${expected}`,
  );
}

const encloses = (outer, inner) =>
  [0, 1].every((at) => outer[at] <= inner[at] + EPSILON && inner[at + 2] <= outer[at + 2] + EPSILON);
const cornersOf = ([x1, y1, x2, y2]) => [
  [x1, y1],
  [x2, y1],
  [x2, y2],
  [x1, y2],
];
const anyCell = ({ below }) => [below(11) - 5, below(9), below(11) - 5];

function anyBox({ between }) {
  const [x, y] = [between(-100, 300), between(-100, 300)];
  return [x, y, x + between(1, 500), y + between(1, 500)];
}

test("a merged box is the box round all the corners", () => {
  forManySeeds((random) => {
    const boxes = [anyBox(random), anyBox(random), anyBox(random)];
    const merged = merge(boxes);
    assert.ok(boxes.every((box) => encloses(merged, box)));
    assert.ok(merged.every((edge, at) => boxes.some((box) => box[at] === edge)));
    assert.deepEqual(boxRound(boxes.flatMap(cornersOf)), merged);
  });
});

test("clipping a rectangle leaves its overlap with the region", () => {
  forManySeeds((random) => {
    const [box, region] = [anyBox(random), anyBox(random)];
    const overlap = (at) => Math.max(0, Math.min(box[at + 2], region[at + 2]) - Math.max(box[at], region[at]));
    assertClose([areaOf(clipTo(cornersOf(box), region))], [overlap(0) * overlap(1)]);
  });
});

test("an outline contains the points inside it, whichever way it winds", () => {
  forManySeeds((random) => {
    const box = anyBox(random);
    const point = [random.between(0, 500), random.between(0, 500)];
    for (const outline of [cornersOf(box), cornersOf(box).reverse()]) {
      assert.equal(contains(outline, point), encloses(box, [...point, ...point]));
    }
  });
});

test("a region round a box is centred on it, encloses it and has the aspect asked for", () => {
  forManySeeds((random) => {
    const [box, aspect] = [anyBox(random), random.between(0.5, 2)];
    const region = regionRound(box, aspect, 0.8);
    assert.ok(encloses(region, box));
    assertClose(centreOf(cornersOf(region)), centreOf(cornersOf(box)));
    assertClose([(region[2] - region[0]) / (region[3] - region[1])], [aspect]);
  });
});

test("a camera that looks at a block has it in the middle, where a click finds the nearest block", () => {
  forManySeeds((random) => {
    const block = { cell: anyCell(random) };
    const { centre } = extentOf([block]);
    const pose = lookingAt(centre, random.between(3, 20), random.between(-180, 180), random.between(-80, 80));
    const behind = { cell: lookingAt(centre, -4, pose[3], pose[4]).slice(0, 3).map(Math.floor) };
    const middle = [WIDTH / 2, HEIGHT / 2];
    assertClose(new Camera(pose).project([centre])[0], middle);
    assert.equal(cubeAt(cubesOf(pose, [block, behind], WHOLE_IMAGE), middle).block, block);
  });
});

test("an orbit keeps the blocks' centre in place, and the opposite orbit undoes it", () => {
  forManySeeds((random) => {
    const { between } = random;
    const blocks = [{ cell: anyCell(random) }, { cell: anyCell(random) }];
    const pose = [between(-9, 9), between(0, 9), between(-20, -9), between(-180, 180), between(0, 50)];
    const [yaw, pitch] = [between(-180, 180), between(-30, 30)];
    const turned = orbited(pose, blocks, { yaw, pitch });
    const { centre } = extentOf(blocks);
    assertClose(new Camera(turned).toView(...centre), new Camera(pose).toView(...centre));
    assertClose(orbited(turned, blocks, { yaw: -yaw, pitch: -pitch }), pose);
  });
});
