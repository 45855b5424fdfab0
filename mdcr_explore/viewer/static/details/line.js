// The details of the current line or action, while no mention is in focus.

import { html } from "../dom.js";
import { counted } from "../wording.js";
import { codeTags } from "./decision.js";
import { mentionButtons } from "./mention.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../state/session.js" */

/** @type {(what: string, ...keys: string[]) => Child} */
const hint = (what, ...keys) => [keys.map((key) => html("kbd", {}, key)), ` ${what}`];

/** @param {Session} session */
function keyHints({ dialogue, discourse, judged }) {
  const ofReference = discourse ? hint("next correction, ", ">") : hint("next grounded mention, ", "N");
  return [
    hint("step, ", "←", "→"),
    dialogue.isLogOnly ? hint("action, ", ",", ".") : ofReference,
    judged && hint("next error, ", "Z"),
    hint("all keys", "?"),
  ];
}

/** @param {Session} session */
function summaryOf({ dialogue, discourse, view, moment: { action } }) {
  const { steps, actions, mentions, links, targets } = dialogue;
  if (action) return `Action ${action.index} of ${actions.length - 1}.`;
  if (dialogue.isLogOnly)
    return `The game log has ${counted(steps.length, "utterance")} and ${counted(actions.length, "action")}, and no mentions.`;
  if (discourse) return null;
  const grounded = view.blind === "1" ? "" : `, ${targets.length} grounded`;
  return `The dialogue has ${counted(mentions.length, "mention")}, ${counted(links.length, "link")}${grounded}.`;
}

/** @param {Session} session */
export function lineDetails(session) {
  const { dialogue, annotation, view, moment } = session;
  const { action, line } = moment;
  const problems = dialogue.problemsAt(view.word).filter(({ mention }) => !mention);
  const mentions = action
    ? annotation.mentionsAt(action.position)
    : annotation.mentions.filter((each) => each.line === line);
  const ofUtterance = dialogue.isLogOnly
    ? `Utterance ${view.step} of ${dialogue.lastStep}`
    : `${counted(mentions.length, "mention")} in this utterance`;
  const heading = action ? dialogue.words[action.position] : ofUtterance;
  const summary = summaryOf(session);
  return html(
    "div",
    {},
    problems.map(({ message }) => html("div.problem", {}, message)),
    html("div.heading", {}, heading, " ", codeTags(dialogue, "utterance", line.utterance)),
    mentions.length && mentionButtons(session, mentions),
    summary && html("div.quiet", {}, summary),
    html("div.quiet", {}, "Keys: ", keyHints(session)),
  );
}
