import assert from "node:assert/strict";
import { test } from "node:test";
import { Dialogue } from "#viewer/data/dialogue.js";
import { tower } from "./support.js";

const dialogue = new Dialogue(tower());
const numbers = (mentions) => mentions.map(({ id }) => Number(id.split("_")[1]));

test("steps are the spoken lines, and actions and mentions know their lines", () => {
  assert.deepEqual(
    dialogue.steps.map(({ start }) => start),
    [0, 5, 9],
  );
  assert.deepEqual(
    dialogue.actions.map(({ line }) => line.start),
    [3, 3, 8, 12],
  );
  assert.deepEqual(
    dialogue.mentions.map(({ line }) => line.step),
    [0, 1, 1, 2],
  );
});

test("a dialogue in which nothing is said still has one step", () => {
  const silent = new Dialogue({ ...tower(), words: [], lines: [], actions: [], mentions: [] });
  assert.deepEqual([silent.lastStep, silent.steps[0].frame], [0, 0]);
});

test("a mention is found by any spelling of its id", () => {
  for (const id of ["markable_2", "Markable_2", "2", "02", "2.0", " 2 "])
    assert.equal(dialogue.mention(id), dialogue.mentions[1]);
  for (const id of ["9", "2.5", ""]) assert.equal(dialogue.mention(id), null);
});

test("only a mention with a box is a target", () => {
  const payload = tower();
  payload.mentions[0].gold = [{ label: "a", box: null }];
  payload.mentions[2].gold = [{ label: null, box: [0, 0, 1, 1] }];
  const { targets, mentions } = new Dialogue(payload);
  assert.deepEqual(numbers(targets), [2, 3, 4]);
  assert.deepEqual([mentions[0].labels, mentions[2].labels], [["a"], []]);
});

test("links and chains join mentions", () => {
  assert.deepEqual(
    dialogue.links.map(({ from, to }) => numbers([from, to])),
    [
      [3, 1],
      [4, 3],
    ],
  );
  assert.deepEqual(numbers(dialogue.chainOf(dialogue.mention("3"))), [1, 3, 4]);
});

test("the mentions on a word come innermost first", () => {
  assert.deepEqual(
    [0, 6, 7].map((position) => numbers(dialogue.mentionsAt(position))),
    [[], [3, 2], [2]],
  );
});

test("a block's mentions include those of a second reading", () => {
  assert.deepEqual(numbers(dialogue.mentionsOfBlock("a")), [2, 4]);
});

test("a mention with no blocks takes those of the nearest in its chain", () => {
  const payload = tower();
  payload.mentions[0].gold = [{ label: "a", box: null }];
  const grounded = new Dialogue(payload);
  assert.deepEqual(numbers(grounded.mentions.map((mention) => grounded.groundingOf(mention))), [1, 2, 4, 4]);
  const bare = new Dialogue({ ...payload, mentions: [tower().mentions[0]] });
  assert.equal(bare.groundingOf(bare.mentions[0]), null);
});

test("a block stands from the frame that places it until the frame that removes it", () => {
  const standing = (frame) =>
    dialogue
      .blocksIn(frame)
      .map(({ label }) => label)
      .join("");
  assert.deepEqual([0, 1, 2, 3, 4].map(standing), ["", "a", "ab", "a", "ac"]);
});

test("a frame outside the log has no pose", () => {
  assert.deepEqual([dialogue.poseIn(4), dialogue.poseIn(5)], [[4, 2, -5, 0, 10], null]);
});
