// A small dialogue, a source and an address that live in memory, and seeded random values.

import { embeddedSource } from "#viewer/data/embedded.js";
import { Session } from "#viewer/state/session.js";

const line = (start, end, step, frame, speaker, responseEnd = null) => ({
  start,
  end,
  step,
  frame,
  isAction: !speaker,
  speaker,
  act: null,
  responseEnd,
});
const mention = (number, positions, frame, chain, more = {}) => ({
  id: `markable_${number}`,
  positions,
  text: "",
  attributes: {},
  links: [],
  chain,
  frame,
  gold: [],
  secondReading: [],
  problems: [],
  ...more,
});
const gold = (...labels) => labels.map((label, at) => ({ label, box: [at * 10, 0, at * 10 + 10, 10] }));
const identity = (to) => [{ to, kind: "identity", relation: null, relationInWords: null, reading: 1 }];

/**
 * step 0   build [a tower]1
 *          added, added
 * step 1   remove [[its]3 top]2      2 is a target
 *          removed
 * step 2   is [it]4 done             4 is a target with two boxes; 1, 3 and 4 are one chain
 *          added
 */
export const tower = (id = "Tower") => ({
  id,
  annotated: true,
  words: "build a tower added added remove its top removed is it done added".split(" "),
  joined: [],
  lines: [
    line(0, 3, 0, 0, "architect", 2),
    line(3, 5, 0, 2, null),
    line(5, 8, 1, 2, "architect", 4),
    line(8, 9, 1, 3, null),
    line(9, 12, 2, 3, "builder", 4),
    line(12, 13, 2, 4, null),
  ],
  actions: [3, 4, 8, 12].map((position, at) => ({
    position,
    frame: at + 1,
    verb: at === 2 ? "removed" : "added",
    colours: ["red"],
  })),
  mentions: [
    mention(1, [1, 2], 0, "tower"),
    mention(2, [6, 7], 2, "top", { gold: gold("b"), secondReading: ["a"] }),
    mention(3, [6], 2, "tower", { links: identity("markable_1") }),
    mention(4, [10], 3, "tower", { gold: gold("a", "c"), links: identity("markable_3") }),
  ],
  blocks: [
    { label: "a", cell: [0, 0, 0], colour: "red", placed: 1, removed: null },
    { label: "b", cell: [0, 1, 0], colour: "red", placed: 2, removed: 3 },
    { label: "c", cell: [1, 0, 0], colour: "red", placed: 4, removed: null },
  ],
  poses: [0, 1, 2, 3, 4].map((frame) => [frame, 2, -5, 0, 10]),
  structure: [[0, 0, 0, "red"]],
  screenshots: {},
  visible: { 2: { a: [0, 10, 10, 20], b: [0, 0, 10, 10] }, 3: { a: [0, 0, 10, 10] } },
  wordProblems: [{ positions: [10, 11], message: "loose", mention: null }],
});

const judged = (name, foundAs, cluster, cause) => ({ name, foundAs, cluster, cause, isError: cause !== "Correct" });

/** A links run that finds "a tower" as "tower", links "it" to "its top", and takes "done" for the tower. */
const towerLinks = () => ({
  answered: true,
  conllF1: 0.4,
  kinds: ["identity"],
  spans: ["2-2", "11-11"],
  mentions: [
    judged("markable_1", "2-2", 0, "Wrong span"),
    judged("markable_3", "markable_3", 0, "Correct"),
    judged("markable_2", "markable_2", 1, "Correct"),
    judged("markable_4", "markable_4", 1, "Wrong antecedent"),
    judged("11-11", "11-11", 0, "Spurious mention"),
  ],
  links: [
    ["identity", "missed", "markable_4", "markable_3"],
    ["identity", "spurious", "markable_4", "markable_2"],
    ["identity", "spurious", "11-11", "markable_3"],
  ],
  goldChains: [["markable_1", "markable_3", "markable_4"]],
  contrasts: { markable_4: { kind: "identity", gold: ["markable_3"], predicted: ["markable_2"] } },
  referents: { markable_2: { labels: ["b"], source: "own" }, markable_3: { labels: ["a", "c"], source: "chain" } },
});

/** What an exported file would hold: the dialogues "Tower" and "Twin", two box runs, a links run and a tour. */
export function offlineContent() {
  const ids = ["Tower", "Twin"];
  const scored = (iou) => ({ markable_2: { iou, boxes: [] }, markable_4: { iou, boxes: [] } });
  return {
    catalogue: {
      version: "1",
      isDemo: true,
      readOnly: true,
      credit: "",
      runs: ["good", "poor", "linked"].map((name) => ({
        id: `${name}-id`,
        name,
        task: name === "linked" ? "links" : "boxes",
        usesWorldState: false,
      })),
      defaultRuns: ["good"],
    },
    list: ids.map((id) => ({ dialogue_id: id })),
    dialogues: ids.map((id) => ({
      dialogue: tower(id),
      scores: { "good-id": scored(0.9), "poor-id": scored(0.1) },
      links: { "linked-id": towerLinks() },
      screenshots: { 2: `data:${id}` },
    })),
    tour: {
      name: "Talk",
      stops: [
        { caption: "First", view: "id=Tower&mention=2&labels=1" },
        { caption: "Second", view: "id=Twin&mention=4&quiz=phrase" },
        { caption: "Third", view: "id=Twin&step=0" },
      ],
    },
    resolutions: [
      {
        question: { id: "Tower", position: 5, frame: 2, phrase: "the top" },
        answer: { labels: ["b"], reason: "Top." },
      },
    ],
    start: "",
  };
}

class MemoryAddress {
  constructor(query) {
    this.entries = [query];
  }
  read() {
    return this.entries.at(-1);
  }
  push(query) {
    this.entries.push(query);
  }
  replace(query) {
    this.entries.splice(-1, 1, query);
  }
  onVisit(listener) {
    this.listener = listener;
  }
  back() {
    this.entries.pop();
    return this.listener(this.read());
  }
}

/** A started session. `overrides` replaces methods of its source, and `content` may be changed afterwards. */
export async function opened(query, overrides = {}, shelf = undefined) {
  const content = offlineContent();
  const source = { ...embeddedSource(content), catalogue: async () => ({ ...content.catalogue }), ...overrides };
  const address = new MemoryAddress(query);
  const session = new Session(source, address, () => {}, shelf);
  await session.start();
  return { session, source, address, content };
}

/** Waits for all the promises that can settle by themselves. */
export const settled = () => new Promise(setImmediate);

/** Calls `check` with 300 generators of random values, which are the same in every run of the tests. */
export function forManySeeds(check) {
  for (let seed = 1; seed <= 300; seed++) {
    let state = Math.imul(seed, 2654435761);
    const between = (low, high) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return low + ((high - low) * state) / 2 ** 32;
    };
    const below = (count) => Math.floor(between(0, count));
    try {
      check({ between, below, pick: (choices) => choices[below(choices.length)] });
    } catch (cause) {
      throw new Error(`Seed ${seed} fails.`, { cause });
    }
  }
}
