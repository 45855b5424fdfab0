import assert from "node:assert/strict";
import { test } from "node:test";
import { areMuchTheSame, labelledByPlace, laidOver } from "../../../mdcr_explore/viewer/static/pacts/layout.js";

/** @import { Structure } from "../../../mdcr_explore/viewer/static/data/payloads.js" */

/** @type {Structure} */
const TARGET = [
  [0, 0, 0, "red"],
  [1, 0, 0, "red"],
  [2, 0, 0, "blue"],
  [2, 0, 1, "green"],
  [2, 1, 1, "green"],
];

test("a part has the same place on the target wherever it was built, and whichever way round", () => {
  const tower = labelledByPlace(TARGET.slice(3)).map(({ label }) => label);
  let turned = TARGET;
  for (let turns = 0; turns < 4; turns++) {
    for (let shift = -5; shift <= 5; shift++) {
      /** @type {Structure} */
      const built = turned.map(([x, y, z, colour]) => [x + shift, y, z + 2 - shift, colour]);
      const { isExact, highlight } = laidOver(TARGET, { built });
      assert.ok(isExact);
      assert.deepEqual(highlight({ blocks: built.slice(3), among: null }).meant, tower);
    }
    turned = turned.map(([x, y, z, colour]) => [z, y, -x, colour]);
  }
});

test("a build that is unlike the target is not taken to lie on it", () => {
  assert.equal(laidOver(TARGET, { built: TARGET.slice(1) }).isAligned, true);
  assert.equal(laidOver(TARGET, { built: TARGET.slice(3) }).isAligned, false);
  assert.equal(laidOver([], { built: TARGET }).isAligned, false);
});

test("names with no blocks are not names for the same blocks", () => {
  assert.equal(areMuchTheSame([], []), false);
  assert.equal(areMuchTheSame(["a", "b", "c"], ["a", "b", "c", "d"]), true);
  assert.equal(areMuchTheSame(["a", "b"], ["a", "b", "c", "d"]), false);
});
