import assert from "node:assert/strict";
import test from "node:test";
import { foldsFor, wordsBeyond } from "#viewer/transcript/folds.js";
import { routeLinks, tiersOf } from "#viewer/transcript/routes.js";
import { forManySeeds } from "./support.js";

const ROOM = { left: 100, right: 400, gap: 14, gutter: 30 };
const some = (count, make) => Array.from({ length: count }, make);

test("wires keep to the gaps above their rows and to the gutter, however many there are", () => {
  forManySeeds(({ between, below }) => {
    const point = () => [between(ROOM.left, ROOM.right), 40 * (1 + below(4))];
    const links = some(1 + below(20), () => ({ start: point(), end: point() }));
    const { paths, wiresAbove } = routeLinks(links, ROOM);
    links.forEach(({ start, end }, index) => {
      const path = paths[index];
      assert.deepEqual([path[0], path.at(-1)], [start, end]);
      const isInGap = (y) => [start[1], end[1]].some((top) => top - wiresAbove(top) - 1e-9 <= y && y <= top);
      assert.ok(wiresAbove(start[1]) < ROOM.gap);
      path.slice(1).forEach(([x, y], at) => {
        const [lastX, lastY] = path[at];
        assert.ok(x === lastX || y === lastY);
        assert.ok(isInGap(y) && x > ROOM.left - ROOM.gutter);
        assert.ok(Math.abs(y - lastY) < ROOM.gap || x < ROOM.left);
      });
    });
  });
});

test("labels lie apart within the text, and fewer never need more tiers", () => {
  forManySeeds(({ between, below }) => {
    const labels = some(1 + below(8), () => ({ x: between(ROOM.left, ROOM.right), width: between(20, 340) }));
    const tiers = tiersOf(labels, ROOM);
    assert.equal(tiers.flat().length, labels.length);
    for (const tier of tiers) {
      const edges = [ROOM.left, ...tier.flatMap(({ x, width }) => [x, x + width]), ROOM.right];
      assert.ok(edges.slice(1).every((edge, at) => edge > edges[at] - 1e-9));
    }
    const fewer = labels.filter(() => below(2));
    assert.ok(tiersOf(fewer, ROOM).length <= tiers.length);
  });
});

test("a label with room stays where it wants to be", () => {
  assert.deepEqual(tiersOf([{ x: 150, width: 60 }], ROOM), [[{ x: 150, width: 60 }]]);
});

test("folds spare the needed lines, and what is left fits whenever the needed lines can", () => {
  forManySeeds(({ between, below }) => {
    const heights = some(30, () => (below(4) ? between(30, 120) : 0));
    const needed = [...new Set(some(1 + below(4), () => below(30)))];
    const [room, mark] = [between(100, 900), 25];
    const folds = foldsFor(heights, needed, [below(30)], room, mark);
    const [first, last] = [Math.min(...needed), Math.max(...needed)];
    const isFolded = (index) => folds.some(([start, end]) => start <= index && index < end);
    const sum = (keeps) => heights.reduce((total, height, index) => total + (keeps(index) ? height : 0), 0);
    const isBetween = (index) => first <= index && index <= last;
    assert.ok(!needed.some(isFolded) && folds.every(([start, end]) => first < start && end <= last));
    if (sum(isBetween) <= room) assert.deepEqual(folds, []);
    if (sum((index) => needed.includes(index)) + mark * (needed.length - 1) <= room) {
      assert.ok(sum((index) => isBetween(index) && !isFolded(index)) + mark * folds.length <= room);
    }
  });
});

test("the rest of an antecedent is kept first, and then the latest lines", () => {
  const heights = Array(10).fill(10);
  assert.deepEqual(foldsFor(heights, [0, 9], [], 45, 5), [[1, 7]]);
  assert.deepEqual(foldsFor(heights, [0, 9], [1], 45, 5), [[2, 8]]);
});

test("a shortened line keeps whole what was typed as one word", () => {
  assert.deepEqual(wordsBeyond({ start: 10, end: 20 }, [14], 1, new Set([15])), [10, 11, 12, 17, 18, 19]);
});
