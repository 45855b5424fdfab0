// What coders have added to a mention or an utterance: the decisions that correct it, and its codes.

import { html } from "../dom.js";

/** @import { Dialogue, Mention } from "../data/dialogue.js" */
/** @import { Code, Decided } from "../data/payloads.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../state/session.js" */

/** @param {string} origin */
export const originText = (origin) =>
  origin === "blind" ? "coded blind" : origin.replace(/^suggestion:(.*)/, "from a suggestion ($1)");

/** @param {Decided} decided */
const partsOf = ({ exclude, blocks, links }) =>
  [exclude && "exclusion", blocks && "blocks", links && "links"].filter(Boolean).join(" and ");

/** @type {(session: Session, mention: Mention) => Child} */
export function decisionRows({ catalogue, dialogue }, mention) {
  return dialogue.decisions
    .filter((entry) => entry.mention === mention.id)
    .map((entry) => {
      const { reading, origin, reason, flag } = entry;
      const what = `${reading === 2 ? "second reading’s " : ""}${partsOf(entry)}`;
      const said = [what, originText(origin), reason && `“${reason}”`].filter(Boolean).join(" · ");
      const who = html("span.flag", {}, `Decided by ${catalogue.correction?.coder}`);
      const setAside = flag?.stillApplies ? "" : " The decision is set aside.";
      return html("div.decision", {}, who, " ", said, flag && html("div.problem", {}, flag.message, setAside));
    });
}

/** @type {(dialogue: Dialogue, unit: Code["unit"], id: string | null) => HTMLElement[]} */
export const codeTags = (dialogue, unit, id) =>
  dialogue
    .codesOn(unit, id)
    .map(({ code, coder }) => html("span.tag", { title: `${coder}’s code on this ${unit}` }, code));
