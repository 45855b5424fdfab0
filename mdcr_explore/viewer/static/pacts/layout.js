// Lays every pair's blocks over the target, so that all pictures show the structure from the same side.

import { bestPlacing, intoTarget } from "../data/departures.js";
import { labelsOf } from "../data/dialogue.js";

/** @import { PactName, PactPair, Structure } from "../data/payloads.js" */
/** @import { SceneBlock } from "../scene/geometry.js" */

/** @typedef {{ blocks: SceneBlock[], meant: string[] }} Highlight A block's label is its place and its colour. */

/** A build that overlaps the target by less than this share is treated as not aligned with it. */
const LEAST_FIT = 0.5;
const LEAST_OVERLAP = 0.7;

/** @type {(pieces: Structure) => SceneBlock[]} */
export const labelledByPlace = (pieces) =>
  pieces.map(([x, y, z, colour]) => ({ cell: [x, y, z], colour, label: `${x},${y},${z} ${colour}` }));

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
  const placing = bestPlacing(target, labelledByPlace(built));
  /** @param {Structure} pieces */
  const moved = (pieces) =>
    labelledByPlace(pieces.map(([x, y, z, colour]) => [...intoTarget([x, y, z], placing), colour]));
  const final = moved(built);
  const fit = overlap(labelsOf(final), labelsOf(labelledByPlace(target)));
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
