import assert from "node:assert/strict";
import { test } from "node:test";
import { Dialogue } from "#viewer/data/dialogue.js";
import { ghostsOf } from "#viewer/scene/painter.js";
import { contrastOf } from "#viewer/state/contrast.js";
import { byChain, byError, byMention } from "#viewer/state/moves.js";
import { byArrow } from "#viewer/state/trail.js";
import { labelOf } from "#viewer/transcript/links.js";
import { conllText } from "#viewer/wording.js";
import { forManySeeds, opened, settled, tower } from "./support.js";

const ids = (mentions) => mentions.map(({ id }) => id);
const labels = (blocks) => blocks.map(({ label }) => label);

function walk(session, move, by) {
  const visited = [];
  for (let place = move(session, by); place; place = move(session, by)) {
    session.go(place);
    visited.push(place.mention);
  }
  return visited;
}

test("any stretch of words is one mention, which is the corpus's if that has the same bounds", () => {
  const dialogue = new Dialogue(tower());
  forManySeeds(({ below }) => {
    const [first, last] = [below(15), below(15)];
    const mention = dialogue.mention(`${first}-${last}`);
    if (last < first || last >= dialogue.words.length) return assert.equal(mention, null);
    assert.deepEqual([mention.positions[0], mention.positions.at(-1)], [first, last]);
    assert.equal(dialogue.mention(mention.id), mention);
  });
  assert.equal(dialogue.mention("1-2").id, "markable_1");
  assert.equal(dialogue.mention("9-11").text, "is it done");
});

test("both spans of a wrong span have the same judgement and chains", async () => {
  const { session } = await opened("id=Tower&run=linked&mention=2-2");
  const { judged, dialogue, moment } = session;
  for (const mention of [moment.selected, dialogue.mention("1")]) {
    assert.equal(judged.judgementOf(mention).cause, "Wrong span");
    assert.deepEqual(ids(judged.goldChainOf(mention)), ["markable_1", "markable_3", "markable_4"]);
    assert.deepEqual(ids(judged.predictedChainOf(mention)), ["2-2", "markable_3", "11-11"]);
  }
  assert.deepEqual(judged.goldChainOf(dialogue.mention("11-11")), []);
});

test("the moves visit each error once, and the run's own spans", async () => {
  const { session } = await opened("id=Tower&run=linked&step=0");
  assert.deepEqual(walk(session, byError, 1), ["markable_1", "markable_4", "11-11"]);
  assert.equal(byChain(session, -1).mention, "markable_3");
  assert.deepEqual(walk(session, byMention, -1), ["markable_4", "markable_3", "markable_2", "2-2", "markable_1"]);
  session.go({ mention: "2-2" });
  assert.equal(byError(session, -1), null);
});

test("an antecedent's blocks that do not stand are told apart, and replace the response", async () => {
  const { session } = await opened("id=Tower&run=linked&mention=4");
  const { gold, predicted, absent } = session.shot.contrast;
  assert.deepEqual([gold.blocks, gold.removed, gold.unplaced].map(labels), [["a", "c"], [], ["c"]]);
  assert.deepEqual([predicted.removed, absent, session.shot.added].map(labels), [["b"], ["c", "b"], []]);
});

test("a ghost is not painted over a block, unless that is crossed out", () => {
  const blocks = [{ label: "a", cell: [0, 0, 0] }];
  const added = [
    { label: "b", cell: [0, 0, 0] },
    { label: "c", cell: [0, 1, 0] },
  ];
  assert.deepEqual(labels(ghostsOf({ blocks, added })), ["c"]);
  assert.deepEqual(labels(ghostsOf({ blocks, added, removed: ["a"] })), ["b", "c"]);
});

test("a block that was put back stands for the one removed", async () => {
  const { session } = await opened("id=Tower&run=linked&mention=4");
  const payload = tower();
  payload.blocks.push({ label: "d", cell: [0, 1, 0], colour: "red", placed: 3, removed: null });
  const { predicted } = contrastOf(session.moment, new Dialogue(payload), session.judged);
  assert.deepEqual([predicted.blocks, predicted.removed].map(labels), [["d"], []]);
});

test("a quiz shows the phrase alone, then the run's antecedent, then gold's", async () => {
  const { session } = await opened("id=Tower&run=linked&mention=4&quiz=phrase&camera=auto");
  assert.deepEqual([session.shot.contrast, session.hidesLinks, session.answers.canPoint], [null, true, false]);
  assert.equal(session.shot.camera, "overview");
  byArrow(session, 1);
  const { gold, predicted, absent } = session.shot.contrast;
  assert.deepEqual([gold.blocks, predicted.blocks, absent].map(labels), [[], ["b"], ["b"]]);
  assert.ok(session.hidesLinks);
  byArrow(session, 1);
  assert.deepEqual([labels(session.shot.contrast.gold.blocks), session.hidesLinks], [["a", "c"], false]);
});

test("a quiz asks for an antecedent of any selected span, unless a box run is scored on it", async () => {
  const { session } = await opened("id=Tower&run=good&run=linked&mention=11-11&quiz=model");
  assert.deepEqual([session.moment.question, session.shot.contrast.predicted.antecedents], ["antecedent", []]);
  session.go({ mention: "markable_4" });
  assert.deepEqual([session.moment.question, session.shot.contrast, session.hidesLinks], ["blocks", null, true]);
});

test("a links run that is chosen later is loaded, and stays the same object", async () => {
  const { session } = await opened("id=Tower&run=good&mention=4");
  session.go({ runs: ["good", "linked"] });
  await settled();
  const { judged } = session;
  assert.deepEqual([session.boxRuns, session.linkRuns[0].slot], [["good"], 1]);
  assert.ok(session.shot.contrast);
  await session.refresh();
  await session.open({ ...session.view, mention: "markable_2" }, "push");
  assert.equal(session.judged, judged);
});

test("labels tell outcomes and kinds apart without colour", () => {
  const links = ["identity", "bridging", "split", "discourse_deixis"].flatMap((kind) =>
    ["right", "missed", "spurious"].map((outcome) => ({ kind, outcome })),
  );
  assert.equal(new Set(links.map(labelOf)).size, links.length);
});

test("a dialogue with no score says why", () => {
  const scored = { isScored: true, answered: true, conllF1: 0.5954 };
  assert.equal(conllText(scored), "CoNLL F1 59.5");
  assert.match(conllText({ ...scored, answered: false }), /no row/);
  assert.match(conllText({ ...scored, isScored: false, answered: false }), /no annotation/);
  assert.match(conllText({ ...scored, conllF1: null }), /no chains/);
});
