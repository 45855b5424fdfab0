import assert from "node:assert/strict";
import { test } from "node:test";
import { movedOffset } from "#viewer/details/caret.js";
import { CaseList } from "#viewer/state/cases.js";
import { atStep } from "#viewer/state/moves.js";
import { opened } from "./support.js";

for (const [before, after] of [
  ["bo|x", "bob\nbo|x"],
  ["box|", "box|\nlater"],
  ["bo|x", "first\nbo|x\nlast"],
  ["box|", "box\nbox|"],
  ["box\n|", "box\nother\n|"],
  ["|", "other|"],
  ["a long| line", "cut|"],
]) {
  test(`the caret goes from ${JSON.stringify(before)} to ${JSON.stringify(after)}`, () => {
    const [old, merged] = [before, after].map((text) => text.replace("|", ""));
    assert.equal(movedOffset(old, merged, before.indexOf("|")), after.indexOf("|"));
  });
}

test("the way back to the gallery names the case and its page", async () => {
  const items = Array.from({ length: 30 }, (_, index) => ["D", `m${index}`]);
  const cases = new CaseList({ cases: async () => items }, "run=a&page=3", () => {}, assert.fail);
  const href = (mention) => decodeURIComponent(cases.galleryHref({ id: "D", mention }));
  assert.equal(href("m25"), "errors?run=a&page=3#case=D/m25");
  await cases.settled;
  assert.equal(href("m11"), "errors?run=a#case=D/m11");
  assert.equal(href("m12"), "errors?run=a&page=2#case=D/m12");
  assert.equal(href("no case"), "errors?run=a&page=2#case=D/m12");
});

test("a word implies its step, and is marked until the view moves", async () => {
  const { session } = await opened("id=Tower&word=10");
  assert.deepEqual([session.view.step, session.moment.focus], [2, null]);
  assert.equal(session.dialogue.problemsAt(session.view.word)[0].message, "loose");
  session.go(atStep(0));
  assert.equal(session.view.word, null);
});

test("a word that the dialogue lacks is reported", async () => {
  const { session } = await opened("id=Tower&word=99");
  assert.deepEqual([session.view.word, session.messages], [null, ["Dialogue Tower has no word '99'."]]);
});
