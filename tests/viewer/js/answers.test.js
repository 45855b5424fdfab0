import assert from "node:assert/strict";
import { test } from "node:test";
import { advance } from "#viewer/state/trail.js";
import { opened, settled, tower } from "./support.js";

async function onwards(session, times) {
  for (let count = 0; count < times; count++) {
    advance(session, 1);
    await settled();
  }
}

test("a second click takes a block back, and the answer is scored by its merged box", async () => {
  const { answers } = (await opened("id=Tower&mention=2&quiz=phrase")).session;
  const ious = ["b", "a", "b", "a"].map((label) => {
    answers.toggle(label);
    return answers.current?.iou;
  });
  assert.deepEqual(ious, [1, 0.5, 0, undefined]);
});

test("the tally runs through a tour, and counts an answer once gold is shown", async () => {
  const { session } = await opened("tour=Talk&quiz=phrase");
  const { answers } = session;
  answers.point(["b"]);
  await onwards(session, 1);
  assert.equal(answers.tally, null);
  await onwards(session, 2);
  answers.point(["a"]);
  await onwards(session, 2);
  assert.deepEqual(answers.tally, { count: 2, iou: 0.75 });
  assert.deepEqual(answers.against("good-id"), { won: 1, lost: 1, audience: 0.75, run: 0.9 });
  assert.equal(answers.against("poor-id"), null);
});

test("an answer can be changed until gold is shown, and not after", async () => {
  const { session } = await opened("id=Tower&mention=2&quiz=phrase");
  const { answers } = session;
  for (const [stage, labels] of [
    ["model", ["a"]],
    ["gold", ["b"]],
    ["phrase", ["a", "b"]],
  ]) {
    answers.point(labels);
    session.go({ quiz: stage });
    session.go({ quiz: "phrase" });
  }
  assert.deepEqual([answers.current.labels, answers.tally.count], [["b"], 1]);
});

test("answers outlast a reload, and each tour has its own", async () => {
  const kept = new Map();
  const shelf = {
    read: (name) => JSON.parse(kept.get(name) ?? "null"),
    write: (n, v) => kept.set(n, JSON.stringify(v)),
  };
  (await opened("tour=Talk&quiz=phrase", {}, shelf)).session.answers.point(["b"]);
  const outside = (await opened("id=Tower&mention=2&quiz=phrase", {}, shelf)).session.answers;
  assert.equal(outside.current, null);
  outside.clear();
  assert.deepEqual((await opened("tour=Talk&quiz=phrase", {}, shelf)).session.answers.current.labels, ["b"]);
});

test("without a game log there is no pointing", async () => {
  const dialogue = async () => ({ ...tower(), poses: [], visible: {} });
  const { answers } = (await opened("id=Tower&mention=2&quiz=phrase", { dialogue })).session;
  answers.point(["b"]);
  assert.deepEqual(answers.given, []);
});
