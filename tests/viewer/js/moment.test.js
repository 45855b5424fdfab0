import assert from "node:assert/strict";
import { test } from "node:test";
import { opened } from "./support.js";

const momentAt = async (query) => (await opened(`id=Tower&${query}`)).session.moment;

for (const [query, expected] of [
  ["step=0", { frame: 0, since: 0, selected: null, focus: null, target: null }],
  ["step=1", { frame: 2, since: 0, selected: null, focus: "markable_2", target: "markable_2" }],
  ["mention=3", { frame: 2, since: 0, selected: "markable_3", focus: "markable_3", target: null }],
  ["step=2&mention=2", { frame: 3, since: 2, selected: "markable_2", focus: "markable_2", target: null }],
  ["action=1", { frame: 2, since: 1, selected: null, focus: null, target: null }],
  ["step=1&block=a", { frame: 2, since: 0, selected: null, focus: null, target: null }],
]) {
  test(`the moment at ${query}`, async () => {
    const { frame, since, selected, focus, target } = await momentAt(query);
    const id = (mention) => mention?.id ?? null;
    assert.deepEqual({ frame, since, selected: id(selected), focus: id(focus), target: id(target) }, expected);
  });
}

test("a quiz reveals the model, then gold", async () => {
  const moments = await Promise.all(
    ["phrase", "model", "gold", "off"].map((quiz) => momentAt(`mention=2&quiz=${quiz}`)),
  );
  assert.deepEqual(
    moments.map(({ showsModel }) => showsModel),
    [false, true, true, true],
  );
  assert.deepEqual(
    moments.map(({ showsGold }) => showsGold),
    [false, false, true, true],
  );
});
