import assert from "node:assert/strict";
import { test } from "node:test";
import { embeddedSource } from "#viewer/data/embedded.js";
import { NoAnswerError } from "#viewer/data/http.js";
import { linesThrough, neighbourOf } from "#viewer/review/groups.js";
import { keyOf, UNDECIDED } from "#viewer/review/ledger.js";
import { withLink } from "#viewer/review/links.js";
import { Review } from "#viewer/review/review.js";
import { GLANCE_MS } from "#viewer/review/walk.js";
import { Camera } from "#viewer/scene/camera.js";
import { centreOf } from "#viewer/scene/geometry.js";
import { forManySeeds, offlineContent, opened, settled, tower } from "./support.js";

const item = (mention, suggestion = null) => ({
  dialogue: "Tower",
  mention,
  suggestion,
  origin: "suggestion:chain",
  state: "open",
});

/** Keeps entries as the app does, and refuses an edit whose base is not in force. */
function memoryServer() {
  const entries = [];
  const inForce = (subject) => entries.findLast((entry) => !entry.undone && keyOf(entry) === keyOf(subject));
  const readings = ({ gold, secondReading, links }) => [
    { blocks: gold.map(({ label }) => label), links },
    { blocks: secondReading, links: [] },
  ];
  const sheet = async (dialogue) => ({
    dialogue,
    entries: entries.filter((entry) => entry === inForce(entry)),
    published: Object.fromEntries(tower().mentions.map((mention) => [mention.id, readings(mention)])),
    relations: { poss: "part" },
  });
  return {
    entries,
    sheet,
    inView: async () => ["a"],
    queue: async () => ({
      title: "",
      items: [item("markable_1", ["a"]), item("markable_3", ["b"]), item("markable_4")],
    }),
    async revise(subject, base, edits) {
      if ((inForce(subject)?.id ?? 0) !== base) throw new Error("Changed elsewhere.");
      const ids = edits.map((edit) =>
        entries.push({ ...UNDECIDED, ...inForce(subject), ...subject, ...edit, flag: null, id: entries.length + 1 }),
      );
      return { ids, sheet: await sheet(subject.dialogue) };
    },
    undo(dialogue, id) {
      entries[id - 1].undone = true;
      return sheet(dialogue);
    },
  };
}

async function reviewing(query, server = memoryServer()) {
  const catalogue = async () => ({ ...offlineContent().catalogue, readOnly: false });
  const { session } = await opened(`coder=me&${query}`, { catalogue });
  const review = new Review(session, server);
  const painted = async () => {
    for (let frame = 0; frame < 3; frame++) {
      review.follow();
      await settled();
    }
  };
  await painted();
  return { review, session, server, painted };
}

const blocksOf = ({ entries }) => entries.filter(({ undone }) => !undone).map(({ blocks }) => blocks?.join(""));

test("quick clicks show at once, and each is saved and undone by itself", async () => {
  const { review, server } = await reviewing("id=Tower&mention=2");
  for (const label of ["a", "b", "c"]) review.blocks.toggle(label);
  assert.deepEqual([review.labels, review.ledger.isSaving], [["a", "c"], true]);
  review.undo();
  review.blocks.toggle("b");
  await settled();
  assert.deepEqual([blocksOf(server), review.labels, review.ledger.problem], [["ba", "a", "ab"], ["a", "b"], ""]);
});

test("a second tab is refused and shown the first tab's blocks, even if it reads them before it saves", async () => {
  const first = await reviewing("id=Tower&mention=2");
  const { review, server } = await reviewing("id=Tower&mention=2", first.server);
  first.review.blocks.toggle("a");
  review.ledger.read("Tower");
  review.blocks.toggle("c");
  await settled();
  assert.match(review.ledger.problem, /Not saved \(markable_2\): Changed elsewhere/);
  assert.deepEqual([blocksOf(server), review.labels, review.ledger.canUndo], [["ba"], ["b", "a"], false]);
});

test("edits wait for an app that does not answer, and a closing page sends them all", async (context) => {
  const { review, server } = await reviewing("id=Tower&mention=2");
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const revise = context.mock.method(server, "revise", () => Promise.reject(new NoAnswerError("No answer.")));
  review.blocks.toggle("a");
  review.edit({ reason: "why" });
  await settled();
  review.ledger.sendAllNow();
  assert.deepEqual([review.ledger.isStalled, revise.mock.calls.at(-1).arguments[2].length], [true, 2]);
  revise.mock.restore();
  context.mock.timers.tick(60_000);
  await settled();
  assert.deepEqual([server.entries.at(-1).reason, review.ledger.problem], ["why", ""]);
});

test("published gold is confirmed once, each reading is decided apart, and a flag is confirmed", async () => {
  const { review, server } = await reviewing("id=Tower&mention=2");
  review.accept();
  review.accept();
  review.switchReading();
  review.blocks.toggle("b");
  await settled();
  assert.deepEqual([blocksOf(server), server.entries[1].reading], [["b", "ab"], 2]);
  server.entries[1].flag = { message: "Moved.", stillApplies: false };
  review.accept();
  await settled();
  assert.deepEqual(blocksOf(server), ["b", "ab", "ab"]);
});

test("a queue decides only what has been seen, and an edited suggestion keeps its origin", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const { review, session, server, painted } = await reviewing("queue=chain");
  review.blocks.toggle("b");
  await painted();
  assert.deepEqual([session.view.mention, review.suggestion, server.entries], ["markable_1", ["a", "b"], []]);
  now += GLANCE_MS;
  for (let press = 0; press < 30; press++, now += 30) {
    review.accept();
    await painted();
  }
  assert.deepEqual([blocksOf(server), server.entries[0].origin], [["ab"], "suggestion:chain"]);
  now += GLANCE_MS;
  review.skip();
  await painted();
  assert.deepEqual([session.view.mention, review.queue.counts], ["markable_4", { open: 1, decided: 1, skipped: 1 }]);
  await review.undo();
  assert.deepEqual([session.view.mention, review.queue.counts.open, review.suggestion], ["markable_3", 2, ["b"]]);
});

test("blocks chosen blind say so, until they are changed with the gold in sight", async () => {
  const { review, server } = await reviewing("id=Tower&mention=1&blind=1");
  review.blocks.toggle("a");
  await settled();
  (await reviewing("id=Tower&mention=1", server)).review.blocks.toggle("b");
  assert.deepEqual(
    server.entries.map(({ origin }) => origin),
    ["blind", ""],
  );
});

test("an antecedent is chosen by keys, and replaces the one of its kind", async () => {
  const { review } = await reviewing("id=Tower&mention=4");
  const { links } = review;
  links.start();
  links.move(-1);
  links.cycleRelation();
  links.accept();
  links.start();
  links.choose(review.session.dialogue.mention("1"));
  assert.deepEqual(links.all, [
    { to: "markable_1", kind: "identity", relation: null },
    { to: "markable_2", kind: "bridging", relation: "poss" },
  ]);
  const split = (to) => ({ to, kind: "split", relation: null });
  assert.deepEqual(withLink([split("x")], split("y")), [split("x"), split("y")]);
});

test("a level or a colour takes no ghosts with it, and a line is given back by pressing on", async () => {
  const { review } = await reviewing("id=Tower&mention=3");
  const { blocks } = review;
  assert.deepEqual(
    blocks.ghosts.map(({ label }) => label),
    ["c"],
  );
  blocks.toggle("a");
  const after = (take) => blocks[take]() ?? review.labels.join("");
  assert.deepEqual(["takeLine", "takeLine", "takeColour", "takeLevel"].map(after), ["ab", "a", "ab", "b"]);
});

test("a line stops at a gap, and axes come before diagonals", () => {
  const cells = { a: [0, 0, 0], b: [1, 0, 0], c: [2, 0, 0], d: [4, 0, 0], e: [0, 1, 0], f: [1, 1, 0] };
  const blocks = Object.entries(cells).map(([label, cell]) => ({ label, cell }));
  assert.deepEqual(
    linesThrough(blocks[0], blocks).map((line) => line.join("")),
    ["abc", "ae", "af"],
  );
});

test("the cursor moves the way that its arrow points on the screen", () => {
  forManySeeds(({ between, pick }) => {
    const [yaw, pitch] = [between(-180, 180), between(25, 60)];
    const [turn, tilt] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
    const pose = [
      40 * Math.sin(turn) * Math.cos(tilt),
      40 * Math.sin(tilt),
      -40 * Math.cos(turn) * Math.cos(tilt),
      yaw,
      pitch,
    ];
    const blocks = [
      [0, 0, 0],
      [1, 0, 0],
      [-1, 0, 0],
      [0, 1, 0],
      [0, -1, 0],
      [0, 0, 1],
      [0, 0, -1],
    ].map((cell) => ({ cell }));
    const [right, up] = pick([
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]);
    const placeOf = ({ cell }) => centreOf(new Camera(pose).faces(cell).flatMap(({ outline }) => outline));
    const [[x1, y1], [x2, y2]] = [blocks[0], neighbourOf(blocks[0], blocks, pose, [right, up])].map(placeOf);
    assert.ok((x2 - x1) * right + (y1 - y2) * up > 0);
  });
});

/** The app's source, which knows the coder "me", and logs the lens of each dialogue that it is asked for. */
function sourceWithCoder(asked, lens = {}) {
  const content = offlineContent();
  const source = embeddedSource(content);
  const correction = (lens.coder ?? lens.gold) === "me" ? { coder: "me", note: "Mine." } : null;
  return {
    ...source,
    catalogue: async () => ({ ...content.catalogue, readOnly: false, coders: ["me"], correction }),
    dialogue: (id) => asked.push(lens.coder ?? lens.gold) && source.dialogue(id),
    under: (other) => sourceWithCoder(asked, other),
  };
}

test("other gold is loaded afresh, an unknown coder is reported, and a bookmark keeps only the gold", async () => {
  const asked = [];
  const { session } = await opened("id=Tower&gold=nobody", sourceWithCoder(asked));
  assert.deepEqual(session.messages, ["There is no coder 'nobody'. The published gold is shown."]);
  await session.open({ ...session.view, coder: "me", queue: "chain" }, "push");
  assert.deepEqual(asked, ["nobody", null, "me"]);
  assert.equal(session.bookmarkQuery(), "id=Tower&step=0&run=good&boxes=outline&gold=me");
});

test("a file reviews nothing, and a move made while new gold loads is kept", async () => {
  const { session, content } = await opened("id=Tower&coder=me&blind=1");
  assert.deepEqual([session.view.coder, session.view.blind, session.messages.length], [null, "0", 1]);
  const { dialogue } = session.source;
  session.source.dialogue = (id) => settled().then(() => session.go({ step: 2 }) ?? dialogue(id));
  content.catalogue.version = "2";
  await session.refresh();
  assert.deepEqual([session.catalogue.version, session.view.step], ["2", 2]);
});

test("the queue's next dialogue shows while the app is busy, and a key that comes too soon is answered", async () => {
  const server = memoryServer();
  server.queue = async () => ({
    title: "",
    items: [item("markable_1", ["a"]), { ...item("markable_3"), dialogue: "Next" }],
  });
  const { review, session, painted } = await reviewing("id=Tower&mention=1", server);
  Object.assign(session.source, { dialogue: async () => ({ ...tower(), id: "Next" }), scores: async () => ({}) });
  session.go({ queue: "chain" });
  await painted();
  const never = () => new Promise(() => {});
  Object.assign(session.source, { catalogue: never, dialogue: never, scores: never });
  await new Promise((resume) => setTimeout(resume, GLANCE_MS + 20));
  review.accept();
  assert.deepEqual([session.view.id, session.view.mention, review.isArriving], ["Next", "markable_3", true]);
  review.follow();
  assert.equal(review.item.dialogue, "Next");
  review.skip();
  assert.match(review.remark, /decided nothing/);
  await settled();
  assert.deepEqual(blocksOf(server), ["a"]);
});

test("a skip leaves a flagged decision flagged, and goes on", async () => {
  const server = memoryServer();
  const flag = { message: "Other words.", stillApplies: false };
  server.entries.push({
    ...UNDECIDED,
    dialogue: "Tower",
    mention: "markable_1",
    reading: 1,
    blocks: ["b"],
    flag,
    id: 1,
  });
  const { review, session } = await reviewing("id=Tower&mention=1&queue=chain", server);
  await new Promise((resume) => setTimeout(resume, GLANCE_MS + 20));
  review.skip();
  await settled();
  assert.deepEqual([server.entries.length, session.view.mention], [1, "markable_3"]);
});

test("a double click on a second reading confirms that reading alone", async () => {
  const { review, server } = await reviewing("id=Tower&mention=2");
  review.switchReading();
  review.accept();
  review.accept();
  await settled();
  assert.deepEqual(
    server.entries.map(({ reading }) => reading),
    [2],
  );
});

test("a refused change is said to be unsaved, although reading fails too", async () => {
  const { review, server } = await reviewing("id=Tower&mention=2");
  server.revise = server.sheet = () => Promise.reject(new Error("Damaged."));
  review.toggleExclusion();
  await settled();
  assert.equal(review.ledger.problem, "Not saved (markable_2): Damaged.");
});
