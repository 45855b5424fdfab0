// Works out what a view shows: the line, the frame, the mention in focus and what may be revealed of it.

/** @import { Action, Dialogue, Mention } from "../data/dialogue.js" */
/** @import { Line } from "../data/payloads.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Moment
 * @property {Line} line
 * @property {Action | null} action
 * @property {number} frame
 * @property {number} since Blocks placed after this frame are marked as new.
 * @property {number} position The word from which a move to the next action or mention starts.
 * @property {Mention | null} selected The mention that the view names.
 * @property {Mention | null} focus The selected mention, or else the first target in the utterance.
 * @property {Mention | null} target The mention in focus, if it has gold boxes that belong to this frame.
 * @property {boolean} showsModel
 * @property {boolean} showsGold
 */

/**
 * @param {View} view
 * @param {Dialogue} dialogue
 * @returns {Moment}
 */
export function momentOf(view, dialogue) {
  const action = view.action === null ? null : dialogue.actions[view.action];
  const selected = view.mention ? dialogue.mention(view.mention) : null;
  const isAtSelected = !action && selected?.line.step === view.step;
  const line = action?.line ?? (isAtSelected ? selected.line : dialogue.steps[view.step]);
  const frame = action?.frame ?? (isAtSelected ? selected.frame : line.frame);
  const isPlainStep = !selected && !action && !view.block && view.word === null;
  const spokenTarget = isPlainStep && dialogue.targets.find((each) => each.line === line && each.frame === frame);
  const focus = selected || spokenTarget || null;
  const earlier = line.isAction ? dialogue.steps[view.step] : dialogue.steps[view.step - 1];
  return {
    line,
    action,
    frame,
    since: action ? frame - 1 : (earlier?.frame ?? frame),
    position: action?.position ?? line.start,
    selected,
    focus,
    target: focus?.boxes.length && focus.frame === frame ? focus : null,
    showsModel: view.quiz !== "phrase",
    showsGold: view.quiz === "off" || view.quiz === "gold",
  };
}
