// Units and relations in plain sentences.

import { counted, speakerName } from "../wording.js";

/** @import { Relation, Unit } from "../data/discourse.js" */

const MOST_WORDS = 12;

/**
 * What the target does to the source.
 * @type {Partial<Record<string, string>>}
 */
const PREDICATES = {
  Acknowledgement: "acknowledges",
  Alternation: "is an alternative to",
  "Clarification question": "asks to clarify",
  Comment: "comments on",
  Conditional: "is joined as condition and consequence with",
  "Confirmation question": "asks to confirm",
  Continuation: "continues",
  Contrast: "contrasts with",
  Correction: "corrects",
  Elaboration: "elaborates on",
  Explanation: "explains",
  Narration: "is the next step after",
  "Question elaboration": "asks for more about",
  "Question-answer pair": "answers",
  Result: "results from",
  Sequence: "comes next after",
};

/** @param {Relation} relation */
export const predicateOf = ({ title }) => PREDICATES[title] ?? "is related to";

/**
 * Such as `Architect’s “no, the other side”`, or `Builder’s move (added 3, removed 1)`.
 * @param {Unit} unit
 */
export function unitName({ speaker, isAction, text, actions }, mostWords = MOST_WORDS) {
  const words = text.split(" ");
  const whose = `${speakerName(speaker)}’s`;
  if (!isAction) return `${whose} “${words.slice(0, mostWords).join(" ")}${words.length > mostWords ? "…" : ""}”`;
  const counts = [...new Set(actions.map(({ verb }) => verb))].map((verb) => {
    const blocks = actions.filter((action) => action.verb === verb).flatMap(({ colours }) => colours);
    return `${verb} ${counted(blocks.length, "block")}`;
  });
  return `${whose} move${counts.length ? ` (${counts.join(", ")})` : ""}`;
}

/** @param {Relation} relation */
export function relationSentence(relation) {
  const { title, source, target } = relation;
  return `${title}: the ${unitName(target)} ${predicateOf(relation)} the ${unitName(source)}.`;
}
