// Moves within a dialogue. Each returns a change for `Session.go`, or null if there is nowhere to go.

import { inTextOrder } from "../data/dialogue.js";
import { movedCloser, orbited } from "../scene/orbit.js";
import { NOWHERE } from "./view.js";

/** @import { Action, Mention } from "../data/dialogue.js" */
/** @import { Turn } from "../scene/orbit.js" */
/** @import { Session } from "./session.js" */
/** @import { Place } from "./view.js" */

/** @typedef {1 | -1} Direction */
/** @typedef {Pick<Session, "dialogue" | "view" | "moment" | "shot" | "judged" | "annotation">} Origin */
/** @typedef {Place & { step: number }} Destination */
/** @typedef {(origin: Origin, by: Direction) => Destination | null} Move */

/** @type {(step: number) => Destination} */
export const atStep = (step) => ({ ...NOWHERE, step });
/** @type {(action: Action) => Destination} */
export const atAction = (action) => ({ ...NOWHERE, step: action.line.step, action: action.index });
/** @type {(mention: Mention) => Destination} */
export const atMention = (mention) => ({ ...NOWHERE, step: mention.line.step, mention: mention.id });

/** @type {Move} */
export function byUtterance({ view, dialogue, moment }, by) {
  if (by < 0 && moment.line.isAction && moment.position > dialogue.steps[view.step].start) return atStep(view.step);
  if (dialogue.steps[view.step + by]) return atStep(view.step + by);
  // Some dialogues end in actions, whose result no utterance shows.
  const last = dialogue.actions.at(-1);
  return by > 0 && last && last.position > moment.position ? atAction(last) : null;
}

/** @type {Move} */
export function byAction({ dialogue, moment }, by) {
  /** @param {Action} action */
  const isBeyond = (action) => (action.position - moment.position) * by > 0;
  const action = by > 0 ? dialogue.actions.find(isBeyond) : dialogue.actions.findLast(isBeyond);
  return action ? atAction(action) : null;
}

/**
 * Goes to the nearest of `mentions` beyond the mention `from`, or beyond the current word if `from` is null.
 * @param {Mention[]} mentions
 * @param {Origin} origin
 * @param {Direction} by
 * @param {Mention | null} from
 */
function among(mentions, { dialogue, moment }, by, from) {
  /** @param {Mention} mention */
  const order = (mention) => dialogue.mentions.indexOf(mention);
  /** @param {Mention} mention */
  const isBeyond = (mention) =>
    from
      ? (inTextOrder(mention, from) || order(mention) - order(from)) * by > 0
      : mention.positions[0] >= moment.position === by > 0;
  const mention = by > 0 ? mentions.find(isBeyond) : mentions.findLast(isBeyond);
  return mention ? atMention(mention) : null;
}

/** @type {Move} */
export const byMention = (origin, by) => among(origin.annotation.mentions, origin, by, origin.moment.selected);
/** @type {Move} */
export const byTarget = (origin, by) => among(origin.dialogue.targets, origin, by, origin.moment.focus);

/** @type {Move} */
export function byError(origin, by) {
  const { judged, moment } = origin;
  return judged && among(judged.errors, origin, by, moment.selected && judged.spansOf(moment.selected)[0]);
}

/**
 * Follows the gold chain, or for a mention that has none, the run's.
 * @type {Move}
 */
export function byChain(origin, by) {
  const { dialogue, judged, moment } = origin;
  const { focus } = moment;
  if (!focus) return null;
  const chain = dialogue.chainOf(focus);
  return among(chain.length > 1 || !judged ? chain : judged.predictedChainOf(focus), origin, by, focus);
}

/**
 * Turns the camera about the standing blocks.
 * @param {Origin} origin
 * @param {Turn} turn
 */
export function byTurn({ dialogue, moment, shot }, turn) {
  const blocks = dialogue.blocksIn(moment.frame);
  return { camera: orbited(movedCloser(shot.pose, shot.zoom, blocks), blocks, turn) };
}
