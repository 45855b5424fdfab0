import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { formatView, parseView } from "#viewer/state/url.js";
import { CAMERAS, CHOICES } from "#viewer/state/view.js";
import { forManySeeds } from "./support.js";

const TEXTS = ["a", "B1-A3", "a b+c", "x&run=y", "100%", "é?#", "=", "😀"];

function parsed(query) {
  const messages = [];
  return { view: parseView(query, (message) => messages.push(message)), messages };
}

test("any view survives being written and read", () => {
  forManySeeds(({ below, pick }) => {
    const maybe = (value) => pick([null, value]);
    const view = {
      ...Object.fromEntries(
        ["id", "mention", "block", "tour", "phrase", "gold", "coder", "queue"].map((name) => [
          name,
          maybe(pick(TEXTS)),
        ]),
      ),
      ...Object.fromEntries(
        ["step", "action", "word", "stop", "unit", "related"].map((name) => [name, maybe(pick([0, below(500)]))]),
      ),
      ...Object.fromEntries(Object.entries(CHOICES).map(([name, choices]) => [name, pick(choices)])),
      runs: maybe([...new Set([pick(TEXTS), pick(TEXTS)])].slice(below(3))),
      camera: pick([...CAMERAS, Array.from({ length: 5 }, () => (below(72000) - 36000) / 100)]),
      correction: maybe(pick(["before", "after"])),
      cases: maybe(pick(["", ...TEXTS])),
    };
    assert.deepEqual(parsed(formatView(view)), { view, messages: [] });
  });
});

test("any query gives a view whose own query is read without complaint", () => {
  const names = [...Object.keys(parseView("")), "run", "unknown"];
  const values = [...TEXTS, "", "0", "1", "-1", "1.5", "gold", "1_2_3_4_5", "1_2__4_5", "1e9_0_0_0_0"];
  forManySeeds(({ below, pick }) => {
    const view = parseView(
      String(new URLSearchParams(Array.from({ length: below(12) }, () => [pick(names), pick(values)]))),
    );
    assert.deepEqual(parsed(formatView(view)), { view, messages: [] });
  });
});

test("defaults are left out, and the place comes first", () => {
  assert.equal(formatView(parseView("")), "");
  assert.equal(formatView(parseView("labels=1&run=a&inset=1&step=0&id=x")), "id=x&step=0&run=a&labels=1");
});

test("a camera is written to two decimal places", () => {
  assert.equal(formatView({ ...parseView(""), camera: [1.234, -0.001, 3, 4.5, 1 / 3] }), "camera=1.23_0_3_4.5_0.33");
});

test("no run parameter means the default runs, and an empty one means none", () => {
  assert.equal(parseView("").runs, null);
  assert.deepEqual(parseView("run=").runs, []);
});

test("repeated runs count once, and a third is refused", () => {
  const { view, messages } = parsed("run=a&run=a&run=b&run=c");
  assert.deepEqual([view.runs, messages], [["a", "b"], ["Only 2 runs can be shown at once."]]);
});

for (const [name, value] of [
  ["step", "-1"],
  ["action", "1.5"],
  ["stop", "x"],
  ["links", "few"],
  ["camera", "1_2"],
  ["camera", "1_2__4_5"],
  ["camera", "Infinity_0_0_0_0"],
]) {
  test(`${name}=${value} is reported and takes its default`, () => {
    const { view, messages } = parsed(`${name}=${value}`);
    assert.deepEqual(view, parseView(""));
    assert.equal(messages.length, 1);
    assert.ok(messages[0].includes(name) && messages[0].includes(`'${value}'`));
  });
}

test("every parameter is documented", () => {
  const manual = readFileSync(new URL("../../../docs/viewer.md", import.meta.url), "utf8");
  const names = Object.keys(parseView("")).map((name) => (name === "runs" ? "run" : name));
  assert.ok(names.length > 10);
  assert.deepEqual(
    names.filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
});
