// Works out what a view shows: the line, the frame, the mention in focus and what may be revealed of it.

import { selectionOf } from "./discourse.js";

/** @import { Action, Dialogue, Mention } from "../data/dialogue.js" */
/** @import { Line, Mending } from "../data/payloads.js" */
/** @import { Selection } from "./discourse.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Showing
 * @property {Line} line
 * @property {Action | null} action
 * @property {number} frame
 * @property {number} since Blocks placed after this frame are marked as new.
 * @property {number} position The word from which a move to the next action or mention starts.
 * @property {Mention | null} selected The mention that the view names, unless a phrase is being tried.
 * @property {Mention | null} focus The selected mention, or else the first target in the utterance.
 * @property {Mention | null} target The mention in focus, if it has gold boxes that belong to this frame.
 * @property {"blocks" | "antecedent" | null} question What a quiz would ask of the mention in focus.
 * @property {View["quiz"]} quiz The quiz's stage, which is "off" where there is no question.
 * @property {Mention | null} grounding The mention whose blocks are shown: the one in focus, or another in its chain.
 * @property {boolean} showsModel
 * @property {boolean} showsGold
 * @property {Played | null} played The correction whose before or after the scene shows.
 */
/** @typedef {Showing & Selection} Moment */
/** @typedef {{ mending: Mending, side: NonNullable<View["correction"]> }} Played */

/**
 * @param {View} view
 * @param {Dialogue} dialogue
 * @param {{ hasBoxRuns?: boolean, hasLinksRun?: boolean }} runs
 * @returns {Moment}
 */
export function momentOf(view, dialogue, { hasBoxRuns, hasLinksRun } = {}) {
  const action = view.action === null ? null : dialogue.actions[view.action];
  const named = view.mention ? dialogue.mention(view.mention) : null;
  const isAtNamed = !action && named?.line.step === view.step;
  const selection = selectionOf(view, dialogue);
  const unit = !action && !named && selection.unit?.step === view.step ? selection.unit : null;
  const mending = !named && !view.block && !view.phrase && selection.repairs[0]?.mending;
  const played = mending && view.correction ? { mending, side: view.correction } : null;
  const line = action?.line ?? (isAtNamed ? named.line : (unit?.lines[0] ?? dialogue.steps[view.step]));
  const lastAction = action ?? unit?.actions.at(-1);
  const frame = played?.mending[played.side] ?? lastAction?.frame ?? (isAtNamed ? named.frame : line.frame);
  const selected = view.phrase ? null : named;
  const isPlainStep = !named && !action && !view.block && view.word === null && !view.phrase && !selection.unit;
  const spokenTarget = isPlainStep && dialogue.targets.find((each) => each.line === line && each.frame === frame);
  const focus = selected || spokenTarget || null;
  const earlier = line.isAction ? dialogue.steps[view.step] : dialogue.steps[view.step - 1];
  const target = focus?.boxes.length && focus.frame === frame ? focus : null;
  const isOfLinks = selected && hasLinksRun && dialogue.annotated && !(target && hasBoxRuns);
  const question = isOfLinks ? "antecedent" : target ? "blocks" : null;
  const quiz = question ? view.quiz : "off";
  const firstAction = action ?? unit?.actions[0];
  return {
    ...selection,
    played,
    line,
    action,
    frame,
    since: played ? frame : firstAction ? firstAction.frame - 1 : (earlier?.frame ?? frame),
    position: action?.position ?? line.start,
    selected,
    focus,
    target,
    // A coder must not take the blocks of its chain for a mention's own.
    grounding: selected && !view.coder ? dialogue.groundingOf(selected) : focus,
    question,
    quiz,
    showsModel: quiz !== "phrase",
    showsGold: quiz === "off" || quiz === "gold",
  };
}
