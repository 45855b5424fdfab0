import assert from "node:assert/strict";
import { test } from "node:test";
import { DISCOURSE_COMMANDS } from "#viewer/controls/discourse-commands.js";
import { relationSentence } from "#viewer/details/discourse-wording.js";
import { areasSeen, revealingPose } from "#viewer/scene/overview.js";
import { byRepair, byUnit, relationsInFocus } from "#viewer/state/discourse.js";
import { byArrow } from "#viewer/state/trail.js";
import { lanesOfRelations } from "#viewer/transcript/relation-routes.js";
import { forManySeeds, opened, tower } from "./support.js";

const said = (text, ...positions) => ({ speaker: "architect", isAction: false, positions, text });
const done = (...positions) => ({ speaker: "builder", isAction: true, positions, text: "" });
const relation = (source, target, title, kind = "other") => ({ source, target, title, kind });

/** The tower is corrected by unit 2, and mended by unit 4, whose actions go on after a line. Unit 3 is unplaced. */
const discourse = {
  units: [said("build a tower", 0, 1, 2), done(3, 4), said("remove its top", 5, 6, 7), said("sorry"), done(8, 12)],
  relations: [
    relation(0, 1, "Result"),
    relation(0, 2, "Correction", "correction"),
    relation(1, 2, "Result"),
    relation(1, 2, "Correction", "correction"),
    relation(2, 3, "Comment"),
    relation(1, 4, "Correction", "correction"),
  ],
  repairs: [
    { faulty: 0, said: [2], mends: [], mending: null, whyNot: "It was said." },
    {
      faulty: 1,
      said: [2],
      mends: [4],
      mending: { before: 2, after: 4, removed: ["b"], added: ["c"], otherActions: 0 },
      whyNot: null,
    },
  ],
};

const open = async (query) =>
  (await opened(`id=Tower&${query}`, { dialogue: async () => ({ ...tower(), discourse }) })).session;
const marked = ({ shot }) => shot.repair.marked.map(({ label }) => label);

test("a unit alone implies its step and the layer, also if it is unplaced", async () => {
  for (const unit of [2, 3, 4]) {
    const { view, messages } = await open(`unit=${unit}`);
    assert.deepEqual([view.step, view.discourse, view.unit, messages], [1, "1", unit, []]);
  }
  assert.equal((await open("unit=4")).moment.frame, 4);
});

test("what the dialogue lacks is reported and left out", async () => {
  const cases = [
    ["unit=9&correction=after", /no unit '9'/],
    ["unit=2&related=4", /No relation leads from unit 4/],
    ["unit=3&correction=after", /no part in a correction/],
    ["unit=2&related=0&correction=after", /It was said/],
    ["correction=after", /needs a unit/],
    ["unit=2&correction=during", /it takes before, after/],
  ];
  for (const [query, message] of cases) {
    const session = await open(query);
    assert.match(session.messages.join(), message);
    assert.deepEqual([session.view.correction, session.moment.played], [null, null]);
  }
  assert.match((await opened("id=Tower&unit=1")).session.messages.join(), /no discourse layer/);
  assert.equal((await opened("id=Tower&discourse=1")).session.discourse, null);
});

test("each member of a correction shows the same two frames from one camera", async () => {
  const poses = new Set();
  for (const unit of [1, 2, 4]) {
    const session = await open(`unit=${unit}&correction=before`);
    assert.deepEqual([session.moment.frame, marked(session)], [2, ["b"]]);
    poses.add(String(session.shot.pose));
    byArrow(session, 1);
    assert.deepEqual([session.moment.frame, marked(session)], [4, ["c"]]);
    poses.add(String(session.shot.pose));
    assert.match(session.bookmarkQuery(), new RegExp(`unit=${unit}&correction=after.*discourse=1`));
    byArrow(session, 1);
    assert.deepEqual([session.view.unit, session.moment.played], [null, null]);
  }
  assert.equal(poses.size, 1);
});

test("playing goes on to the after, unless the view has changed", async (context) => {
  const session = await open("step=0");
  context.mock.timers.enable({ apis: ["setTimeout"] });
  for (const interruption of [null, { correction: null }]) {
    session.player.play(session.dialogue.discourse.repairs[1]);
    assert.equal(session.view.correction, "before");
    session.go(interruption);
    context.mock.timers.tick(60_000);
    assert.equal(session.view.correction, interruption ? null : "after");
  }
});

test("the moves reach every unit and every correction, and come back", async () => {
  const session = await open("step=0&discourse=1");
  const walk = (move, by, name) => {
    const visited = [];
    for (let place = move(session, by); place; place = move(session, by)) {
      session.go(place);
      visited.push(session.view[name]);
    }
    return visited;
  };
  assert.deepEqual(walk(byUnit, 1, "unit"), [0, 1, 2, 3, 4]);
  assert.deepEqual(walk(byRepair, -1, "related"), [1, 0]);
  assert.deepEqual(walk(byRepair, 1, "related"), [1]);
});

test("a selected correction brings its triangle into focus, and is worded with both ends", async () => {
  const session = await open("unit=2&related=1");
  const inFocus = new Set(relationsInFocus(session).map(({ title, target }) => `${title} ${target.id}`));
  assert.deepEqual(inFocus, new Set(["Result 2", "Correction 2", "Correction 4"]));
  assert.equal(
    relationSentence(session.moment.relation),
    "Correction: the Architect’s “remove its top” corrects the Builder’s move (added 2 blocks).",
  );
});

test("relations that run side by side never share a lane", () => {
  forManySeeds(({ below }) => {
    const relations = Array.from({ length: 12 }, () => ({ source: { id: below(10) }, target: { id: below(10) } }));
    const lanes = lanesOfRelations(relations);
    const extent = ({ source, target }) => [source.id + 0.5, target.id].sort((a, b) => a - b);
    for (const a of relations) {
      for (const b of relations.filter((each) => each !== a && lanes.get(each) === lanes.get(a)))
        assert.ok(extent(a)[1] < extent(b)[0] || extent(b)[1] < extent(a)[0]);
    }
  });
});

test("the camera finds a block behind a wall, wherever the Builder stands", () => {
  const block = (x, y, z) => ({ label: `${x} ${y} ${z}`, cell: [x, y, z], colour: "red" });
  const wall = Array.from({ length: 25 }, (_, at) => block((at % 5) - 2, Math.floor(at / 5), 0));
  let seeds = 0;
  forManySeeds(({ between, below, pick }) => {
    if (seeds++ % 10) return;
    const wanted = [block(below(5) - 2, below(3), pick([-1, 1]))];
    const world = { blocks: [...wall, ...wanted], wanted };
    const pose = revealingPose([world], [between(-6, 6), 2, between(-6, 6), between(-180, 180), 0]);
    assert.ok(areasSeen(pose, world)[0] > 0);
  });
});

test("a dialogue with no correction says so, and points to none", async () => {
  const dialogue = async () => ({ ...tower(), discourse: { ...discourse, repairs: [] } });
  for (const name of ["nextCorrection", "previousCorrection", "playCorrection"]) {
    const { session } = await opened("id=Tower", { dialogue });
    DISCOURSE_COMMANDS[name].perform({ session });
    assert.deepEqual(session.messages, ["Nothing is corrected in this dialogue."]);
  }
});
