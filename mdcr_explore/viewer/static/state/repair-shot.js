// How a correction is pictured: one camera for both sides, and on each side the blocks that are marked.

import { revealingPose } from "../scene/overview.js";

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Block, Mending, Pose } from "../data/payloads.js" */
/** @import { Played } from "./moment.js" */

/**
 * @typedef {object} RepairMarks
 * @property {Block[]} marked Before, those that the mending removes. After, those that it has added.
 * @property {boolean} areGhosts True on the side that lacks the blocks, if the mending only adds or only removes.
 */

/** @type {WeakMap<Mending, Pose>} */
const poses = new WeakMap();

/** @type {(dialogue: Dialogue, labels: string[]) => Block[]} */
const blocksOf = (dialogue, labels) => dialogue.blocks.filter(({ label }) => labels.includes(label));

/** @type {(played: Played, dialogue: Dialogue) => RepairMarks} */
export function repairMarksOf({ mending: { removed, added }, side }, dialogue) {
  const [own, other] = side === "before" ? [removed, added] : [added, removed];
  return { marked: blocksOf(dialogue, own.length ? own : other), areGhosts: !own.length };
}

/** @type {(mending: Mending, dialogue: Dialogue) => Pose} */
export function repairPose(mending, dialogue) {
  const { before, after, removed, added } = mending;
  const sides = [
    { blocks: dialogue.blocksIn(before), wanted: blocksOf(dialogue, removed) },
    { blocks: dialogue.blocksIn(after), wanted: blocksOf(dialogue, added) },
  ];
  const pose = poses.get(mending) ?? revealingPose(sides, dialogue.poseIn(before));
  poses.set(mending, pose);
  return pose;
}
