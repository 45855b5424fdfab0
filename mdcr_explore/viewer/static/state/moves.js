// Moves within a dialogue. Each returns the new place, or null at the end; `by` is 1 or -1.

import { NOWHERE } from "./url.js";

export const atStep = (step) => ({ ...NOWHERE, step });
export const atAction = (action) => ({ ...NOWHERE, step: action.line.step, action: action.index });
export const atMention = (mention) => ({ ...NOWHERE, step: mention.line.step, mention: mention.id });

export function byUtterance({ view, dialogue, moment }, by) {
  if (by < 0 && moment.line.isAction && moment.position > dialogue.steps[view.step].start) return atStep(view.step);
  if (dialogue.steps[view.step + by]) return atStep(view.step + by);
  // Some dialogues end in actions, whose result no utterance shows.
  const last = dialogue.actions.at(-1);
  return by > 0 && last?.position > moment.position ? atAction(last) : null;
}

export function byAction({ dialogue, moment }, by) {
  const isBeyond = (action) => (action.position - moment.position) * by > 0;
  const action = by > 0 ? dialogue.actions.find(isBeyond) : dialogue.actions.findLast(isBeyond);
  return action ? atAction(action) : null;
}

function among(mentions, { dialogue, moment }, by, from) {
  const order = (mention) => dialogue.mentions.indexOf(mention);
  const isBeyond = (mention) =>
    from ? (order(mention) - order(from)) * by > 0 : mention.positions[0] >= moment.position === by > 0;
  const mention = by > 0 ? mentions.find(isBeyond) : mentions.findLast(isBeyond);
  return mention ? atMention(mention) : null;
}

export const byMention = (session, by) => among(session.dialogue.mentions, session, by, session.moment.selected);
export const byTarget = (session, by) => among(session.dialogue.targets, session, by, session.moment.focus);

export function byChain(session, by) {
  const { focus } = session.moment;
  return focus && among(session.dialogue.chainOf(focus), session, by, focus);
}
