// The details of a line of a dialogue that has only a game log, and so no mentions to list.

import { html } from "../dom.js";
import { counted } from "../wording.js";
import { codeTags } from "./decision.js";

/** @import { Session } from "../state/session.js" */

/** @param {string} key */
const kbd = (key) => html("kbd", {}, key);

/** @param {Session} session */
export function loggedLine({ dialogue, view, moment: { action, line } }) {
  const { words, steps, actions, lastStep } = dialogue;
  const heading = action ? words[action.position] : `Utterance ${view.step} of ${lastStep}`;
  const totals = `${counted(steps.length, "utterance")} and ${counted(actions.length, "action")}`;
  const keys = [kbd("←"), kbd("→"), " step, ", kbd(","), kbd("."), " action, ", kbd("?"), " all keys"];
  return html(
    "div",
    {},
    dialogue.problemsAt(view.word).map(({ message }) => html("div.problem", {}, message)),
    html("div.heading", {}, heading, " ", codeTags(dialogue, "utterance", line.utterance)),
    html(
      "div.quiet",
      {},
      action ? `Action ${action.index} of ${actions.length - 1}.` : `The game log has ${totals}, and no mentions.`,
    ),
    html("div.quiet", {}, "Keys: ", keys),
  );
}
