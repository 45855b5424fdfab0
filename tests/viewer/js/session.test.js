import assert from "node:assert/strict";
import { test } from "node:test";
import { atStep } from "#viewer/state/moves.js";
import { parseView } from "#viewer/state/url.js";
import { opened, settled, tower } from "./support.js";

const ious = (session) => session.resultsFor(session.dialogue.mention("2")).map(({ slot, score }) => [slot, score.iou]);
const failing = (message) => () => Promise.reject(new Error(message));

test("it opens what the address holds, and leaves the address as it is", async () => {
  const { session, address } = await opened("id=twin&mention=2");
  assert.deepEqual([session.view.id, session.view.mention, session.view.step], ["Twin", "markable_2", 1]);
  assert.deepEqual([address.entries, session.messages], [["id=twin&mention=2"], []]);
});

test("with no dialogue named, it starts at the default one's largest target", async () => {
  const { session } = await opened("");
  assert.deepEqual([session.view.id, session.view.step, ious(session)], ["Tower", 2, [[0, 0.9]]]);
});

test("an action decides the step", async () => {
  assert.equal((await opened("id=Tower&step=0&action=2")).session.view.step, 1);
});

test("each thing that does not exist is reported and left out", async () => {
  const { session } = await opened("id=Tower&step=71&action=72&mention=73&block=zz&run=gone&run=poor&tour=lost");
  assert.deepEqual(session.view, parseView("id=Tower&step=0&run=poor"));
  assert.deepEqual(
    session.messages.map((message) => message.match(/'(.*)'/)[1]),
    ["lost", "gone", "73", "72", "zz", "71"],
  );
});

test("a wrong dialogue gives the default one, without the wrong one's place", async () => {
  const { session } = await opened("id=nope&mention=2");
  assert.deepEqual([session.view.id, session.view.mention, ious(session)], ["Tower", null, [[0, 0.9]]]);
  assert.deepEqual(session.messages, ["This file has no dialogue 'nope'."]);
});

test("steps replace the address, jumps add to it, and going back returns", async () => {
  const { session, address } = await opened("id=Tower");
  session.go(atStep(1));
  session.go(atStep(2), "push");
  session.go(null, "push");
  assert.deepEqual(address.entries, ["id=Tower&step=1", "id=Tower&step=2"]);
  await address.back();
  assert.equal(session.view.step, 1);
});

test("a loaded dialogue is not asked for again", async (context) => {
  const dialogue = context.mock.fn(async (id) => tower(id));
  const { session } = await opened("id=Tower", { dialogue });
  await session.open(parseView("id=Tower&step=2"), "push");
  assert.deepEqual([session.view.step, dialogue.mock.callCount()], [2, 1]);
});

test("scores are asked for while the dialogue is still loading", async () => {
  const { session, source } = await opened("id=Tower");
  const asked = [];
  source.dialogue = () => new Promise(() => {});
  source.scores = async (...request) => asked.push(request);
  session.open(parseView("id=Twin"), "push");
  await settled();
  assert.deepEqual(asked, [["Twin", "good-id"]]);
});

test("a slow view never replaces one that was asked for later", async () => {
  const { session, source, address } = await opened("id=Tower");
  let deliver;
  source.dialogue = () =>
    new Promise((resolve) => {
      deliver = resolve;
    });
  const slow = session.open(parseView("id=Twin"), "push");
  await session.open(parseView("id=Tower&step=2"), "push");
  deliver(tower("Twin"));
  await slow;
  assert.deepEqual([session.view.id, address.entries], ["Tower", ["id=Tower", "id=Tower&step=2"]]);
});

test("choosing another run loads its scores", async () => {
  const { session } = await opened("id=Tower");
  session.go({ runs: ["poor", "good"] });
  assert.deepEqual(ious(session), [[1, 0.9]]);
  await settled();
  assert.deepEqual(ious(session), [
    [0, 0.1],
    [1, 0.9],
  ]);
});

test("a failed start is reported, and a refresh tries the address again", async () => {
  const { session, source, content } = await opened("id=Twin", { catalogue: failing("No answer.") });
  assert.deepEqual([session.isReady, session.messages], [false, ["No answer."]]);
  source.catalogue = async () => content.catalogue;
  await session.refresh();
  assert.deepEqual([session.view.id, session.messages], ["Twin", []]);
});

test("a failed refresh keeps the view, and the next step clears its message", async () => {
  const { session, source } = await opened("id=Twin");
  source.catalogue = failing("No answer.");
  await session.refresh();
  assert.deepEqual(session.messages, ["No answer."]);
  session.go(atStep(1));
  assert.deepEqual([session.view.step, session.messages], [1, []]);
});

test("a changed workspace reloads the dialogue at the same place", async () => {
  const { session, content } = await opened("id=Twin&step=1");
  const before = session.dialogue;
  await session.refresh();
  assert.equal(session.dialogue, before);
  content.catalogue.version = "2";
  await session.refresh();
  assert.notEqual(session.dialogue, before);
  assert.deepEqual([session.view.id, session.view.step], ["Twin", 1]);
});

test("a change from the demo to the real corpus starts at the default view", async () => {
  const { session, content } = await opened("id=Twin&step=1");
  Object.assign(content.catalogue, { version: "2", isDemo: false });
  await session.refresh();
  assert.deepEqual([session.view.id, session.messages], ["Tower", []]);
});

test("a refresh takes up a changed tour, unless the stop on show has gone", async () => {
  const { session, source } = await opened("tour=Talk&stop=2");
  const stop = { caption: "Edited", view: "id=Tower" };
  source.tour = async (name) => ({ name, stops: [stop] });
  await session.refresh();
  assert.equal(session.stop.caption, "Second");
  source.tour = async (name) => ({ name, stops: [stop, stop] });
  await session.refresh();
  assert.equal(session.stop.caption, "Edited");
});

test("a bookmark names its runs, and keeps neither the tour nor presenting", async () => {
  const { session } = await opened("tour=Talk&present=1");
  assert.equal(session.bookmarkQuery(), "id=Tower&step=1&mention=markable_2&run=good&boxes=outline&labels=1");
});

test("a read-only catalogue hides the source's writer", async () => {
  const { session } = await opened("", { writer: "writer" });
  assert.equal(session.writer, null);
  session.catalogue.readOnly = false;
  assert.equal(session.writer, "writer");
});

test("runs on show, and those of the case list, follow a swap of their names", async () => {
  const { session, content } = await opened("id=Tower&mention=2&run=good&cases=run%3Dgood%26versus%3Dpoor", {
    cases: async () => [],
  });
  const [good, poor] = content.catalogue.runs;
  Object.assign(content.catalogue, {
    version: "2",
    runs: [
      { ...good, name: "poor" },
      { ...poor, name: "good" },
    ],
  });
  await session.refresh();
  assert.deepEqual([session.runs, session.view.cases], [["poor"], "run=poor&versus=good"]);
  assert.equal(session.resultsFor(session.moment.focus)[0].score.iou, 0.9);
});

test("a deleted run is not mistaken for a new one of its name", async () => {
  const { session, content } = await opened("id=Tower&run=good");
  Object.assign(content.catalogue, { version: "2", runs: [{ ...content.catalogue.runs[1], name: "good" }] });
  await session.refresh();
  assert.deepEqual([session.runs, session.messages], [[], ["The run 'good' has been deleted."]]);
});
