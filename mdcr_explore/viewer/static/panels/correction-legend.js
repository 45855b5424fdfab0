// The legend's account of a correction that is playing.

import { labelsOf } from "../data/dialogue.js";
import { unitName } from "../details/discourse-wording.js";
import { html } from "../dom.js";
import { CORRECTION_PENS, penSwatch } from "../scene/pens.js";
import { counted } from "../wording.js";

/** @import { Session } from "../state/session.js" */

const CHANGES = {
  before: { solid: "to be removed", ghosts: "still lacking" },
  after: { solid: "added", ghosts: "removed" },
};

/**
 * The legend's words for the side of the correction that is on show.
 * @param {Session} session
 */
export function correctionKey({ moment: { played }, shot: { repair } }) {
  if (!played || !repair) return null;
  const { side, mending } = played;
  const change = CHANGES[side][repair.areGhosts ? "ghosts" : "solid"];
  const alsoRemoved = side === "after" && !repair.areGhosts && mending.removed.length;
  const others = side === "after" && mending.otherActions;
  return {
    side,
    labels: labelsOf(repair.marked),
    name: side === "before" ? "As first built" : "As mended",
    detail: `${counted(repair.marked.length, "block")} ${change}${alsoRemoved ? `, ${alsoRemoved} removed` : ""}`,
    unmarked: others ? `${counted(others, "other action")} unmarked` : null,
  };
}

/** @param {Session} session */
export function correctionEntries(session) {
  const key = correctionKey(session);
  if (!key) return [];
  return [
    html("div.entry", {}, html("strong", {}, key.name), penSwatch(CORRECTION_PENS[key.side]), key.detail),
    ...(key.unmarked ? [html("div.entry.quiet", {}, key.unmarked)] : []),
  ];
}

/**
 * Names the selected unit in a presentation, which has no details panel.
 * @param {Session} session
 */
export function selectionHeadline({ moment: { unit, relation, played, repairs } }) {
  const subject = played ? repairs[0].said[0] : unit;
  if (!subject) return null;
  const name = subject.isAction ? unitName(subject) : `“${subject.text}”`;
  const whyNot = relation?.kind === "correction" && repairs[0].whyNot;
  return html(
    "span.phrase.of-unit",
    {},
    !played && relation && `${relation.title}: `,
    name,
    whyNot && html("small.quiet", {}, whyNot),
  );
}
