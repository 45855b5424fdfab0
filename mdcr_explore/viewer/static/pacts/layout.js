// Lays every pair's blocks over the target, so that all pictures show the structure from the same side.

import { bestPlacing, intoTarget } from "../data/departures.js";

/** @import { PactName, PactPair, Structure } from "../data/payloads.js" */
/** @import { SceneBlock } from "../scene/geometry.js" */

/** @typedef {{ blocks: SceneBlock[], meant: string[] }} Highlight A block's label is its place and its colour. */

/** A build that shares less than this with the target cannot be told to lie any one way on it. */
const LEAST_FIT = 0.5;
const LEAST_OVERLAP = 0.7;

/** @type {(pieces: Structure) => SceneBlock[]} */
export const blocksOf = (pieces) =>
  pieces.map(([x, y, z, colour]) => ({ cell: [x, y, z], colour, label: `${x},${y},${z} ${colour}` }));

/** @param {SceneBlock[]} blocks */
const labelsOf = (blocks) => blocks.map(({ label }) => label);

/**
 * The share of the blocks in either list that are in both.
 * @type {(first: string[], second: string[]) => number}
 */
function overlap(first, second) {
  const shared = first.filter((label) => second.includes(label)).length;
  return shared && shared / (first.length + second.length - shared);
}

/** @type {(first: string[], second: string[]) => boolean} */
export const areMuchTheSame = (first, second) => overlap(first, second) >= LEAST_OVERLAP;

/**
 * @param {Structure} target
 * @param {Pick<PactPair, "built">} pair
 */
export function laidOver(target, { built }) {
  const placing = bestPlacing(target, blocksOf(built));
  /** @param {Structure} pieces */
  const moved = (pieces) => blocksOf(pieces.map(([x, y, z, colour]) => [...intoTarget([x, y, z], placing), colour]));
  const final = moved(built);
  const fit = overlap(labelsOf(final), labelsOf(blocksOf(target)));
  return {
    final,
    isExact: fit === 1,
    isAligned: fit >= LEAST_FIT,
    /** @type {(name: Pick<PactName, "blocks" | "among">) => Highlight} */
    highlight({ blocks, among }) {
      const own = moved(blocks);
      const taken = new Set(own.map(({ cell }) => String(cell)));
      const others = (among ? moved(among) : final).filter(({ cell }) => !taken.has(String(cell)));
      return { blocks: [...others, ...own], meant: labelsOf(own) };
    },
  };
}
