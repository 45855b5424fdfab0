import assert from "node:assert/strict";
import { test } from "node:test";
import { advance, byArrow, byTrail, resumeTour, toggleQuiz } from "#viewer/state/trail.js";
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

test("a quiz stays on through a tour, whoever started it", async () => {
  for (const query of ["stop=1&quiz=gold", "stop=2"]) {
    const { session } = await opened(`tour=Talk&${query}`);
    for (const by of [1, 1, -1, -1]) {
      byTrail(session, by);
      await settled();
      assert.equal(session.view.quiz, "phrase");
    }
  }
});

test("a quiz that is started at a stop with no target stays under its caption", async () => {
  const { session } = await opened("tour=Talk&stop=3");
  toggleQuiz(session);
  assert.deepEqual([session.view.step, session.view.mention, session.moment.quiz], [0, null, "off"]);
  advance(session, -1);
  await settled();
  assert.deepEqual([session.stop.caption, session.moment.quiz], ["Second", "phrase"]);
});

test("the camera that a tour was started with holds at each stop that has none of its own", async () => {
  const stops = ["", "&camera=1_2_3_4_5", "", "&camera=overview", ""].map((more) => ({ view: `id=Tower${more}` }));
  const { session } = await opened("tour=T&camera=auto", { tour: async (name) => ({ name, stops }) });
  const cameras = [];
  do {
    await settled();
    cameras.push(String(session.view.camera));
  } while (advance(session, 1));
  assert.deepEqual(cameras, ["auto", "1,2,3,4,5", "auto", "overview", "auto"]);
});

for (const [view, cause] of [
  ["id=Gone&mention=2", "This file has no dialogue 'Gone'."],
  ["id=Twin&mention=77", "Dialogue Twin has no mention '77'."],
]) {
  test(`the stop ${view} says what is missing, also after a reload, and the tour goes on`, async () => {
    const stops = ["id=Tower", view, "id=Twin"].map((each) => ({ view: each }));
    const overrides = { tour: async (name) => ({ name, stops }) };
    const { session, address } = await opened("tour=T", overrides);
    advance(session, 1);
    await settled();
    assert.deepEqual([session.absence, session.messages, address.read()], [cause, [], "tour=T&stop=2"]);
    assert.equal((await opened(address.read(), overrides)).session.absence, cause);
    byArrow(session, 1);
    await settled();
    assert.deepEqual([session.absence, session.view.id], [null, "Twin"]);
  });
}

test("when the source stops, the stops in the loaded dialogue keep their scores", async () => {
  const stops = ["id=Tower", "id=Twin", "id=tower&mention=4"].map((view) => ({ view }));
  const { session, source } = await opened("tour=T", { tour: async (name) => ({ name, stops }) });
  for (const name of ["dialogue", "scores", "catalogue", "tour"])
    source[name] = () => Promise.reject(new Error("Down."));
  advance(session, 1);
  await settled();
  assert.equal(session.absence, "Down.");
  advance(session, 1);
  await settled();
  assert.deepEqual([session.absence, session.resultsFor(session.moment.target)[0].score.iou], [null, 0.9]);
});

test("a tour that was left can be resumed at its stop, and a file's own tour from anywhere", async () => {
  const { session } = await opened("tour=Talk&stop=3");
  await session.open({ ...session.view, id: "Tower", tour: null }, "push");
  resumeTour(session);
  await settled();
  assert.equal(session.stop.caption, "Third");
  const reloaded = (await opened("id=Twin")).session;
  resumeTour(reloaded);
  await settled();
  assert.equal(reloaded.stop.caption, "First");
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
