import assert from "node:assert/strict";
import { test } from "node:test";
import { byAction, byChain, byMention, byTarget, byTurn, byUtterance } from "#viewer/state/moves.js";
import { opened } from "./support.js";

const at = async (query) => (await opened(`id=Tower&${query}`)).session;

/** Every place that a move reaches from a start, as "step", "step.action" or a mention's id. */
async function walk(query, move, by) {
  const session = await at(query);
  const places = [];
  for (let place = move(session, by); place; place = move(session, by)) {
    session.go(place);
    places.push(place.mention ?? [place.step, place.action].filter((part) => part !== null).join("."));
  }
  return places;
}
const ids = (...numbers) => numbers.map((number) => `markable_${number}`);

for (const [query, move, by, expected] of [
  ["step=0", byUtterance, 1, ["1", "2", "2.3"]],
  ["action=3", byUtterance, -1, ["2", "1", "0"]],
  ["step=0", byAction, 1, ["0.0", "0.1", "1.2", "2.3"]],
  ["step=2", byAction, -1, ["1.2", "0.1", "0.0"]],
  ["step=0", byMention, 1, ids(1, 2, 3, 4)],
  ["step=2", byMention, -1, ids(3, 2, 1)],
  ["step=0", byTarget, 1, ids(2, 4)],
  ["step=1", byTarget, 1, ids(4)],
  ["mention=1", byChain, 1, ids(3, 4)],
  ["step=2", byChain, -1, ids(3, 1)],
  ["step=0", byChain, 1, []],
]) {
  test(`going by ${by} from ${query} reaches ${expected.join(", ") || "nothing"}`, async () => {
    assert.deepEqual(await walk(query, move, by), expected);
  });
}

test("a turn starts from the Builder's eye, and the next goes on from it", async () => {
  const session = await at("step=1");
  session.go(byTurn(session, { yaw: 10 }));
  session.go(byTurn(session, { yaw: 10, pitch: 5 }));
  assert.deepEqual(session.view.camera.slice(3), [20, 15]);
});
