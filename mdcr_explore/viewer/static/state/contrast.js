// Finds the blocks of a mention's gold antecedent and of the predicted one, in the frame on show.

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Antecedent, Antecedents, JudgedLinks } from "../data/judged-links.js" */
/** @import { Block, LinkKind } from "../data/payloads.js" */
/** @import { Moment } from "./moment.js" */

/**
 * @typedef {object} Side
 * @property {Antecedent[]} antecedents
 * @property {Block[]} blocks All their blocks, standing or not.
 * @property {Block[]} removed Those that no longer stand.
 * @property {Block[]} unplaced Those that do not stand yet.
 */
/** @typedef {{ kind: LinkKind, gold: Side, predicted: Side, absent: Block[] }} Contrast `absent` are the blocks of either side that do not stand. */

/** @param {Block} block */
const lookOf = ({ cell, colour }) => cell + colour;

/**
 * Before a quiz shows gold, nothing may tell whether gold has an antecedent, or of what kind.
 * @type {(moment: Moment, judged: JudgedLinks) => Antecedents | null}
 */
function revealed({ selected, question, showsModel, showsGold }, judged) {
  const found = selected && judged.antecedentsOf(selected);
  if (showsGold) return found;
  if (!showsModel || question !== "antecedent") return null;
  return found?.predicted.length ? { ...found, gold: [] } : { kind: "identity", gold: [], predicted: [] };
}

/**
 * @param {Moment} moment
 * @param {Dialogue} dialogue
 * @param {JudgedLinks | null} judged
 * @returns {Contrast | null}
 */
export function contrastOf(moment, dialogue, judged) {
  const found = judged && revealed(moment, judged);
  if (!found) return null;
  const { frame } = moment;
  const standing = dialogue.blocksIn(frame);
  // A block that was put back has a new label, and is the same block to the speakers.
  const byLook = new Map(standing.map((block) => [lookOf(block), block]));
  /** @param {Block} block */
  const shownAs = (block) => {
    const shown = byLook.get(lookOf(block)) ?? block;
    byLook.set(lookOf(block), shown);
    return shown;
  };
  /** @type {(antecedents: Antecedent[]) => Side} */
  const side = (antecedents) => {
    const labels = antecedents.flatMap((antecedent) => antecedent.labels);
    const blocks = [...new Set(dialogue.blocks.filter(({ label }) => labels.includes(label)).map(shownAs))];
    const absent = blocks.filter((block) => !standing.includes(block));
    return {
      antecedents,
      blocks,
      removed: absent.filter(({ placed }) => placed <= frame),
      unplaced: absent.filter(({ placed }) => placed > frame),
    };
  };
  const [gold, predicted] = [found.gold, found.predicted].map(side);
  const absent = new Set([gold, predicted].flatMap(({ removed, unplaced }) => [...removed, ...unplaced]));
  return { kind: found.kind, gold, predicted, absent: [...absent] };
}
