// Works out what the pointer is on in the transcript, and where a click there leads.

import { closestTo } from "../dom.js";
import { atUnit } from "../state/discourse.js";
import { atAction, atMention, atStep } from "../state/moves.js";

/** @import { Mention } from "../data/dialogue.js" */
/** @import { Line } from "../data/payloads.js" */
/** @import { Shown } from "../state/shown.js" */
/** @import { View } from "../state/view.js" */

/**
 * On an underline, this is its mention. On a word, it is the innermost mention there, or, if one of the word's
 * mentions is selected, the next one out.
 * @type {(shown: Shown, event: Event) => Mention | null}
 */
export function mentionUnder({ dialogue, annotation, moment }, event) {
  const underlined = closestTo(event, ".lane")?.dataset.mention;
  if (underlined) return dialogue.mention(underlined);
  const word = closestTo(event, ".word");
  const mentions = word ? annotation.mentionsAt(Number(word.dataset.position)) : [];
  const selected = moment.selected ? mentions.indexOf(moment.selected) : -1;
  return mentions[(selected + 1) % mentions.length] ?? null;
}

/**
 * The unit or the relation that was clicked in the discourse margin, if any.
 * @type {(shown: Shown, event: Event) => Partial<View> | null}
 */
export function placeInMargin({ discourse }, event) {
  const ends = closestTo(event, "[data-unit]")?.dataset;
  const unit = ends && discourse?.units[Number(ends.unit)];
  return unit ? { ...atUnit(unit), related: ends.related ? Number(ends.related) : null } : null;
}

/**
 * A click in a line leads to the action, mention or discourse unit under it, or else to the line itself.
 * @type {(shown: Shown, event: Event, line: Line) => Partial<View>}
 */
export function placeInLine(shown, event, line) {
  const { dialogue, discourse, moment } = shown;
  const position = Number(closestTo(event, ".word")?.dataset.position);
  const action = !closestTo(event, ".lane") && dialogue.actions.find((each) => each.position === position);
  if (action) return atAction(action);
  const mention = mentionUnder(shown, event);
  if (mention) return mention === moment.selected ? { mention: null } : atMention(mention);
  const unit = discourse?.unitsIn(line).find(({ positions }) => positions.includes(position));
  return unit ? atUnit(unit) : atStep(line.step);
}
