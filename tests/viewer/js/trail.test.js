import assert from "node:assert/strict";
import { test } from "node:test";
import { advance, byArrow, byTrail, toggleQuiz } from "#viewer/state/trail.js";
import { opened, settled, tower } from "./support.js";

const CASES = [
  ["Twin", "markable_4"],
  ["Tower", "markable_2"],
  ["Twin", "markable_2"],
];
const caseOf = ({ view }) => [view.id, view.mention];

function quizStages(session, by) {
  const stages = [];
  while (byArrow(session, by)) stages.push(`${session.view.mention.at(-1)} ${session.view.quiz}`);
  return stages;
}

test("a tour shows each stop's own view, keeps presenting, and ends at its last stop", async () => {
  const { session } = await opened("tour=Talk&present=1");
  assert.deepEqual([session.stop.caption, session.view.labels], ["First", "1"]);
  assert.equal(advance(session, -1), false);
  assert.deepEqual([advance(session, 1), advance(session, 1), advance(session, 1)], [true, true, false]);
  await settled();
  const { id, labels, present } = session.view;
  assert.deepEqual([session.stop.caption, id, labels, present], ["Third", "Twin", "0", "1"]);
});

test("an arrow steps within a tour's stop", async () => {
  const { session } = await opened("tour=Talk");
  byArrow(session, 1);
  assert.deepEqual([session.view.stop, session.view.step], [1, 2]);
});

test("a stop that does not exist is reported, and the first is shown", async () => {
  const { session } = await opened("tour=Talk&stop=9");
  assert.deepEqual([session.view.stop, session.messages], [1, ["The tour 'Talk' has no stop 9."]]);
});

test("an empty tour is left", async () => {
  const { session } = await opened("tour=Empty", { tour: async (name) => ({ name, stops: [] }) });
  assert.deepEqual([session.view.tour, session.stop, session.messages.length], [null, null, 1]);
});

test("a quiz saved in a stop ends there, and the user's own goes on", async () => {
  for (const [query, quiz] of [
    ["stop=2", "off"],
    ["stop=1&quiz=gold", "phrase"],
  ]) {
    const { session } = await opened(`tour=Talk&${query}`);
    byTrail(session, 1);
    await settled();
    assert.equal(session.view.quiz, quiz);
  }
});

test("a quiz goes through each target's stages, in both directions", async () => {
  const { session } = await opened("id=Tower&step=0");
  toggleQuiz(session);
  assert.deepEqual(quizStages(session, 1), ["2 model", "2 gold", "4 phrase", "4 model", "4 gold"]);
  assert.deepEqual(quizStages(session, -1), ["4 model", "4 phrase", "2 gold", "2 model", "2 phrase"]);
  toggleQuiz(session);
  assert.equal(session.view.quiz, "off");
});

test("a quiz with no run has no stage for the model", async () => {
  const { session } = await opened("id=Tower&mention=2&run=&quiz=phrase");
  assert.deepEqual(quizStages(session, 1), ["2 gold", "4 phrase", "4 gold"]);
});

test("a quiz needs a target", async () => {
  const { session } = await opened("id=Tower", { dialogue: async () => ({ ...tower(), mentions: [] }) });
  toggleQuiz(session);
  assert.equal(session.view.quiz, "off");
  assert.match(session.messages[0], /no grounded mention/);
});

test("the view does not wait for its case list, and keys pressed meanwhile are not lost", async () => {
  let deliver;
  const cases = () =>
    new Promise((resolve) => {
      deliver = resolve;
    });
  const { session } = await opened("id=Twin&mention=markable_4&cases=", { cases });
  assert.deepEqual([caseOf(session), session.cases.items], [CASES[0], null]);
  byTrail(session, 1);
  byTrail(session, 1);
  deliver(CASES);
  await settled();
  assert.deepEqual(caseOf(session), CASES[2]);
});

test("after stepping away from a case, the list goes on from that case", async () => {
  const { session } = await opened("id=Tower&mention=markable_2&cases=run%3Dgood", { cases: async () => CASES });
  await settled();
  assert.equal(session.cases.locate(session.view), 1);
  byArrow(session, 1);
  byTrail(session, -1);
  await settled();
  assert.deepEqual(caseOf(session), CASES[0]);
});

test("a case list that fails is reported, and its keys do nothing", async () => {
  const { session } = await opened("id=Tower&cases=");
  byTrail(session, 1);
  await settled();
  assert.deepEqual([caseOf(session), session.messages], [["Tower", null], ["Case lists need the running app."]]);
});
