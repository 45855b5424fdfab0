// A dialogue's payload, indexed for the questions that the viewer asks at every step.

import { bestPlacing, departuresFrom } from "./departures.js";
import { Discourse } from "./discourse.js";

/** @import { Departures, Placing } from "./departures.js" */
/** @import { ActionPayload, Block, Box, Code, DialoguePayload, Line, LinkPayload, MentionPayload, Outcome, Pose } from "./payloads.js" */

/** @typedef {ActionPayload & { index: number, line: Line }} Action */
/** @typedef {MentionPayload & { line: Line, labels: string[], boxes: Box[] }} Mention */
/** @typedef {Omit<LinkPayload, "to"> & { from: Mention, to: Mention, outcome?: Outcome }} Link */

/**
 * The only step of a dialogue in which nothing is said.
 * @type {Line}
 */
const SILENCE = {
  start: -1,
  end: -1,
  step: 0,
  frame: 0,
  isAction: false,
  speaker: null,
  act: null,
  utterance: null,
  responseEnd: null,
};

/**
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: Item) => Key[]} keysOf
 * @returns {Map<Key, Item[]>}
 */
export function groupedBy(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}

/**
 * Returns a function that gives the mentions which cover a word, innermost first.
 * @type {(mentions: Mention[]) => (position: number) => Mention[]}
 */
export function indexByWord(mentions) {
  const shortestFirst = mentions.toSorted((a, b) => a.positions.length - b.positions.length);
  const byPosition = groupedBy(shortestFirst, (mention) => mention.positions);
  return (position) => byPosition.get(position) ?? [];
}

/** @param {{ label: string }[]} blocks */
export const labelsOf = (blocks) => blocks.map(({ label }) => label);

/**
 * Turns `85`, `85.0` and `Markable_85` into `markable_85`.
 * @param {string} text
 */
function normalMentionId(text) {
  const id = text.trim().toLowerCase();
  return /^\d+(\.0)?$/.test(id) ? `markable_${Number(id)}` : id;
}

/**
 * Orders mentions by their first words, with the longer first where those are the same.
 * @type {(a: Mention, b: Mention) => number}
 */
export const inTextOrder = ({ positions: a }, { positions: b }) => a[0] - b[0] || b[b.length - 1] - a[a.length - 1];

export class Dialogue {
  /** @type {Map<string, Mention>} */
  #standIns = new Map();
  #byId;
  #byChain;
  /** @type {Placing | undefined} */
  #finalPlacing;
  /** @type {Map<number, Departures>} */
  #departures = new Map();

  /** @param {DialoguePayload} payload */
  constructor(payload) {
    this.id = payload.id;
    this.annotated = payload.annotated;
    this.isLogOnly = payload.isLogOnly;
    this.words = payload.words;
    this.joined = new Set(payload.joined);
    this.lines = payload.lines;
    this.blocks = payload.blocks;
    this.poses = payload.poses;
    this.structureId = payload.structureId;
    this.structure = payload.structure;
    this.screenshots = payload.screenshots;
    this.visible = payload.visible;
    this.wordProblems = payload.wordProblems;
    this.decisions = payload.decisions ?? [];
    this.codes = payload.codes ?? [];

    /** @type {Line[]} */
    const lineAt = this.lines.flatMap((line) => Array(line.end - line.start).fill(line));
    const spoken = this.lines.filter((line) => !line.isAction);
    this.steps = spoken.length ? spoken : [SILENCE];
    this.lastStep = this.steps.length - 1;
    /** @type {Action[]} */
    this.actions = payload.actions.map((action, index) => ({ ...action, index, line: lineAt[action.position] }));
    this.discourse = payload.discourse ? new Discourse(payload.discourse, lineAt, this.actions) : null;
    /** @type {Mention[]} */
    this.mentions = payload.mentions.map((mention) => ({
      ...mention,
      line: lineAt[mention.positions[0]],
      labels: mention.gold.flatMap(({ label }) => (label ? [label] : [])),
      boxes: mention.gold.flatMap(({ box }) => (box ? [box] : [])),
    }));
    /** The mentions that have gold boxes, on which runs are scored. */
    this.targets = this.mentions.filter((mention) => mention.boxes.length);
    this.#byId = new Map(this.mentions.map((mention) => [mention.id.toLowerCase(), mention]));
    this.#byChain = groupedBy(this.mentions, (mention) => [mention.chain]);
    this.mentionsAt = indexByWord(this.mentions);
    /** @type {Link[]} */
    this.links = this.mentions.flatMap((from) =>
      from.links.flatMap((link) => {
        const to = this.mention(link.to);
        return to ? [{ ...link, from, to }] : [];
      }),
    );
  }

  /**
   * @param {string} id Or `first-last`, the positions of any stretch of words.
   * @returns {Mention | null}
   */
  mention(id) {
    const span = id.trim().match(/^(\d+)-(\d+)$/);
    if (span) return this.#spanning(Number(span[1]), Number(span[2]));
    return this.#byId.get(id.toLowerCase()) ?? this.#byId.get(normalMentionId(id)) ?? null;
  }

  /**
   * The corpus's mention with these bounds, or else a stand-in, which is in none of the dialogue's lists.
   * @param {number} first
   * @param {number} last
   */
  #spanning(first, last) {
    const id = `${first}-${last}`;
    const known =
      this.#standIns.get(id) ??
      this.mentionsAt(first).find(({ positions }) => positions[0] === first && positions.at(-1) === last);
    const line = this.lineAt(first);
    if (known || !line || last < first || last >= this.words.length) return known ?? null;
    const positions = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    /** @type {Mention} */
    const standIn = {
      id,
      positions,
      text: positions.map((at) => this.words[at] + (at === last || this.joined.has(at) ? "" : " ")).join(""),
      attributes: {},
      isSegment: false,
      traits: ["no mention of the corpus"],
      readingKinds: null,
      links: [],
      chain: id,
      frame: line.frame,
      gold: [],
      secondReading: [],
      problems: [],
      line,
      labels: [],
      boxes: [],
    };
    this.#standIns.set(id, standIn);
    return standIn;
  }

  /** @param {Mention} mention */
  chainOf(mention) {
    return this.#byChain.get(mention.chain) ?? [mention];
  }

  /** @param {number} position */
  lineAt(position) {
    return this.lines.find(({ start, end }) => start <= position && position < end) ?? null;
  }

  /**
   * The problems whose words begin at a position.
   * @param {number | null} position
   */
  problemsAt(position) {
    return this.wordProblems.filter(({ positions }) => positions[0] === position);
  }

  /** @type {(unit: Code["unit"], id: string | null) => Code[]} */
  codesOn(unit, id) {
    return this.codes.filter((code) => code.unit === unit && code.id === id);
  }

  /** @param {string} label */
  mentionsOfBlock(label) {
    return this.mentions.filter((mention) => mention.labels.includes(label) || mention.secondReading.includes(label));
  }

  /**
   * The mention itself if it names blocks, or else the nearest mention in its chain that does.
   * @param {Mention} mention
   * @returns {Mention | null}
   */
  groundingOf(mention) {
    /** @param {Mention} other */
    const distance = (other) => Math.abs(other.positions[0] - mention.positions[0]);
    if (mention.labels.length) return mention;
    const grounded = this.chainOf(mention).filter((other) => other.labels.length);
    return grounded.sort((a, b) => distance(a) - distance(b))[0] ?? null;
  }

  /** @param {number} frame */
  blocksIn(frame) {
    return this.blocks.filter(({ placed, removed }) => placed <= frame && (removed === null || frame < removed));
  }

  /**
   * The net change that the Builder makes in answer to a line, from a frame on. It mirrors `corpus/responses.py`.
   * @param {Line} line
   * @param {number} frame
   */
  responseTo({ responseEnd }, frame) {
    const [before, after] = [this.blocksIn(frame), this.blocksIn(Math.max(frame, responseEnd ?? frame))];
    /** @type {(blocks: Block[], others: Block[]) => Block[]} */
    const notAmong = (blocks, others) => {
      const taken = new Set(others.map(({ cell, colour }) => cell + colour));
      return blocks.filter(({ cell, colour }) => !taken.has(cell + colour));
    };
    return { added: notAmong(after, before), removed: notAmong(before, after) };
  }

  /**
   * Where two placings of the target match equally well, the one that the dialogue ends with is taken.
   * @param {number} frame
   * @returns {Departures}
   */
  departuresIn(frame) {
    const { structure } = this;
    if (!structure.length) return { offTarget: [], missing: [] };
    let found = this.#departures.get(frame);
    if (!found) {
      const blocks = this.blocksIn(frame);
      this.#finalPlacing ??= bestPlacing(structure, this.blocksIn(Infinity));
      found = departuresFrom(structure, blocks, bestPlacing(structure, blocks, this.#finalPlacing));
      this.#departures.set(frame, found);
    }
    return found;
  }

  /**
   * The Builder's eye, which only a game log knows.
   * @param {number} frame
   * @returns {Pose | null}
   */
  poseIn(frame) {
    return this.poses[frame] ?? null;
  }
}
