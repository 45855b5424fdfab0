import assert from "node:assert/strict";
import { test } from "node:test";
import { embeddedSource } from "#viewer/data/embedded.js";
import { httpSource, httpWriter } from "#viewer/data/http.js";
import { offlineContent } from "./support.js";

/** Answers every request of the test with `respond()`, and returns a function that lists the requests. */
function serve(context, respond) {
  const { mock } = context.mock.method(globalThis, "fetch", async () => respond());
  return () => mock.calls.map((call) => call.arguments);
}

test("a file finds a dialogue in any letter case, and defaults to its first", async () => {
  const source = embeddedSource(offlineContent());
  assert.equal((await source.dialogue("tWIN")).id, "Twin");
  assert.equal((await source.dialogue(null)).id, "Tower");
  assert.equal((await source.scores("twin", "poor-id")).markable_2.iou, 0.1);
  assert.equal(source.screenshotUrl("twin", 2, true), "data:Twin");
});

test("a file says what it does not hold", async () => {
  const source = embeddedSource(offlineContent());
  await assert.rejects(source.dialogue("x"), /no dialogue 'x'/);
  await assert.rejects(source.tour("x"), /no tour 'x'/);
  await assert.rejects(source.cases(""), /running app/);
  assert.equal(source.writer, null);
});

test("the app is asked at relative URLs, with null left out and text escaped", async (context) => {
  const requests = serve(context, () => Response.json({}));
  await httpSource.dialogue(null);
  await httpSource.scores("a b", "c&d");
  assert.deepEqual(
    requests().map(([url]) => url),
    ["api/dialogue?", "api/scores?id=a+b&run=c%26d"],
  );
  assert.equal(httpSource.screenshotUrl("a", 0, false), "api/screenshot?id=a&frame=0&labelled=0");
});

for (const [failure, respond, message] of [
  ["a refusal", () => Response.json({ error: "Disk full" }, { status: 400 }), "Disk full"],
  ["an answer that is not JSON", () => new Response("<html>", { status: 502 }), "The app answered with status 502."],
  ["no answer", () => Promise.reject(new TypeError()), "The app does not answer. Is it still running?"],
]) {
  test(`${failure} becomes a message for the user`, async (context) => {
    serve(context, respond);
    await assert.rejects(httpSource.catalogue(), { message });
  });
}

test("a case keeps one note object, which takes the newest text", async (context) => {
  const texts = ["old", "new", "other"];
  const runs = ["r", "r", "s"];
  serve(context, () => Response.json({ m: { note: { run: runs.shift(), text: texts.shift() } } }));
  const note = async (run) => (await httpSource.scores("d", run)).m.note;
  const first = await note("r");
  assert.equal(await note("r"), first);
  assert.notEqual(await note("s"), first);
  assert.equal(first.text, "new");
});

test("a note is posted as JSON, and outlives its tab if it is small", async (context) => {
  const requests = serve(context, () => Response.json({}));
  const note = { run: "r", dialogue: "d", mention: "m", text: "old", tags: [] };
  await httpWriter.writeNote(note, "new", "old");
  await httpWriter.writeNote(note, "x".repeat(20_000), "");
  const [[, small], [, large]] = requests();
  assert.deepEqual(JSON.parse(small.body), { run: "r", dialogue: "d", mention: "m", text: "new", base: "old" });
  assert.deepEqual([small.method, small.keepalive, large.keepalive], ["POST", true, false]);
});

test("an export repeats a list parameter and takes the name that the app gives", async (context) => {
  const headers = { "Content-Disposition": 'attachment; filename="a.gif"' };
  const requests = serve(context, () => new Response("GIF89a", { headers }));
  const file = await httpWriter.exported("gif", { run: ["a", "b"], last: null });
  assert.deepEqual([requests()[0][0], file.name, await file.text()], ["api/export/gif?run=a&run=b", "a.gif", "GIF89a"]);
});
