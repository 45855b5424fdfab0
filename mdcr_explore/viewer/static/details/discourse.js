// What the discourse layer says of a unit, a relation or a line, and the buttons that play its corrections.

import { playableFirst, relationsBetween } from "../data/discourse.js";
import { html } from "../dom.js";
import { atRelation, atUnit } from "../state/discourse.js";
import { counted } from "../wording.js";
import { predicateOf, unitName } from "./discourse-wording.js";

/** @import { Relation, Repair, Unit } from "../data/discourse.js" */
/** @import { Session } from "../state/session.js" */

/** @type {(session: Session, unit: Unit) => HTMLElement} */
function unitLink(session, unit) {
  const onclick = () => session.go(atUnit(unit), "push");
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => key === "Enter" && onclick();
  // A button could not wrap with the sentence round it.
  const link = html("a.unit-link", { role: "link", tabindex: 0, onclick, onkeydown }, unitName(unit));
  return html("span", {}, link, !unit.lines.length && html("span.quiet", {}, " (not in this transcript)"));
}

/**
 * A relation as a sentence, in which `subject` is called "this".
 * @type {(session: Session, relation: Relation, subject?: Unit) => HTMLElement}
 */
function relationRow(session, relation, subject) {
  const { source, target, title, kind } = relation;
  const onclick = () => session.go(atRelation(relation), "push");
  return html(
    "div.relation-row",
    {},
    html("button.relation-name", { type: "button", "data-kind": kind, onclick }, title),
    target === subject ? " This" : [" The ", unitLink(session, target)],
    ` ${predicateOf(relation)} `,
    source === subject ? "this" : ["the ", unitLink(session, source)],
    ".",
  );
}

/** @type {(session: Session, repair: Repair, unit: Unit, repairs: Repair[]) => HTMLElement} */
function repairRow(session, repair, unit, repairs) {
  const { faulty, mending, whyNot } = repair;
  const part = unit === faulty ? "This is corrected in turn. " : `It corrects the ${unitName(faulty)}. `;
  const onclick = () => session.player.play(repair);
  // The stage has a button for the first repair, so buttons are needed here only if another can play too.
  const hasChoice = repairs.slice(1).some((each) => each.mending);
  const others = mending?.otherActions && `${counted(mending.otherActions, "other action")} came between, unmarked.`;
  return html(
    "div.repair",
    {},
    mending && hasChoice && html("button.play-correction", { type: "button", onclick }, "Play before and after"),
    html("span.quiet", {}, repairs.length > 1 && part, whyNot, others),
  );
}

/** @type {(session: Session, unit: Unit) => HTMLElement} */
export function unitDetails(session, unit) {
  const { relation, repairs } = session.moment;
  const heading = !relation && html("div.heading", {}, unitName(unit, Infinity));
  const selected = relationsBetween(relation?.source.id ?? null, unit);
  const others = unit.relations.filter((each) => !selected.includes(each));
  return html(
    "div.of-unit",
    {},
    heading,
    selected.map((each) => html("div.selected-relation", {}, relationRow(session, each))),
    !unit.lines.length && html("div.problem", {}, "This unit has no words in the transcript, so it is not drawn."),
    playableFirst(repairs).map((repair) => repairRow(session, repair, unit, repairs)),
    others.map((each) => relationRow(session, each, relation ? undefined : unit)),
    !unit.relations.length && html("div.quiet", {}, "It has no relations."),
  );
}

/**
 * What the current line's units do, as a column beside its other details.
 * @param {Session} session
 */
export function lineRelations(session) {
  const { dialogue, moment } = session;
  const units = dialogue.discourse?.unitsIn(moment.line) ?? [];
  const rows = units.flatMap((unit) =>
    unit.relations
      .filter(({ target }) => target === unit)
      .map((relation) => relationRow(session, relation, units.length > 1 ? undefined : unit)),
  );
  return html("div", {}, rows.length ? rows : html("div.quiet", {}, "No relation leads to this line."));
}
