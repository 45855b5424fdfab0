import assert from "node:assert/strict";
import { test } from "node:test";
import { atMention, atStep } from "#viewer/state/moves.js";
import { opened, settled, tower } from "./support.js";

const shotAt = async (query, overrides) => (await opened(`id=Tower&${query}`, overrides)).session.shot;
const labelsOf = (blocks) => blocks.map(({ label }) => label).join("");

for (const [query, camera, boxes] of [
  ["step=0", "eye", "outline"],
  ["step=0&present=1", "eye", "outline"],
  ["step=0&camera=auto", "overview", "outline"],
  ["mention=2&camera=auto", "eye", "outline"],
  ["mention=2&camera=auto&run=", "overview", "outline"],
  ["mention=2&camera=auto&run=&boxes=blocks", "eye", "blocks"],
  ["mention=2&camera=auto&run=&quiz=phrase", "eye", "outline"],
  ["mention=2&step=2&camera=auto", "overview", "outline"],
  ["mention=2&camera=overview&run=poor", "overview", "blocks"],
  ["mention=2&run=poor&present=1", "eye", "outline"],
  ["mention=2&camera=1_2_3_4_5&boxes=merged", "orbit", "merged"],
]) {
  test(`${query} has the ${camera} camera, and gold as ${boxes}`, async () => {
    const shot = await shotAt(query);
    assert.deepEqual([shot.camera, shot.boxes], [camera, boxes]);
  });
}

test("without a game log, auto shows a target's screenshot if there is one", async () => {
  for (const [screenshots, camera] of [
    [{ 2: [false] }, "eye"],
    [{}, "overview"],
  ]) {
    const dialogue = async () => ({ ...tower(), poses: [], screenshots });
    assert.equal((await shotAt("mention=2&camera=auto&run=", { dialogue })).camera, camera);
  }
});

for (const [query, added, removed] of [
  ["step=0", "ab", ""],
  ["mention=1", "ab", ""],
  ["step=1", "c", "b"],
  ["step=2", "", ""],
  ["action=0", "", ""],
  ["step=0&response=0", "", ""],
  ["mention=2&quiz=model", "", ""],
  ["mention=2&quiz=gold", "c", "b"],
]) {
  test(`at ${query} the Builder's response adds '${added}' and removes '${removed}'`, async () => {
    const shot = await shotAt(query);
    assert.deepEqual([labelsOf(shot.added), labelsOf(shot.removed)], [added, removed]);
  });
}

for (const [query, marked] of [
  ["action=1", "b"],
  ["action=1&inset=0", ""],
  ["mention=2&response=0", ""],
  ["mention=2&response=0&differences=1", "b"],
  ["mention=2&differences=1", ""],
  ["mention=2&response=0&differences=1&quiz=phrase", ""],
]) {
  test(`at ${query} the blocks marked as off the target are '${marked}'`, async () => {
    assert.equal((await shotAt(query)).offTarget.join(""), marked);
  });
}

test("a tried phrase takes the mention's place, follows the steps, and ends when a mention is chosen", async () => {
  const { session } = await opened("id=Tower&mention=2&phrase=the+top");
  await settled();
  assert.deepEqual([session.moment.focus, session.tried.resolution.labels], [null, ["b"]]);
  session.go(atStep(2));
  await settled();
  assert.equal(session.tried.failure, "Trying a phrase needs the running app.");
  session.go(atMention(session.dialogue.mention("4")));
  assert.deepEqual([session.tried, session.view.phrase], [null, null]);
});
