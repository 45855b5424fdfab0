// What a view selects in the discourse layer, and the moves between its units and corrections.

import { leadOf, relationsBetween } from "../data/discourse.js";
import { NOWHERE } from "./view.js";

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Relation, Repair, Unit } from "../data/discourse.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Destination, Move, Origin } from "./moves.js" */
/** @import { View, WantedView } from "./view.js" */

/**
 * @typedef {object} Selection
 * @property {Unit | null} unit
 * @property {Relation | null} relation
 * @property {Repair[]} repairs The repairs that the selection has a part in. The first is the one that plays.
 */

/** @type {(unit: Unit) => Destination} */
export const atUnit = (unit) => ({ ...NOWHERE, step: unit.step, unit: unit.id });
/** @type {(relation: Pick<Relation, "source" | "target">) => Destination} */
export const atRelation = ({ source, target }) => ({ ...atUnit(target), related: source.id });
/** @type {(repair: Repair) => Destination} */
export const atRepair = (repair) => atRelation({ source: repair.faulty, target: leadOf(repair) });

/** @type {(view: WantedView, dialogue: Dialogue) => Selection} */
export function selectionOf(view, { discourse }) {
  const unit = (view.unit !== null && discourse?.units[view.unit]) || null;
  if (!unit || !discourse) return { unit: null, relation: null, repairs: [] };
  const between = relationsBetween(view.related, unit);
  const relation = between.find(({ kind }) => kind === "correction") ?? between[0] ?? null;
  const repairs = discourse.repairsWith([unit]);
  const own = relation?.kind === "correction" ? repairs.filter(({ faulty }) => faulty === relation.source) : [];
  return { unit, relation, repairs: [...new Set([...own, ...repairs])] };
}

/**
 * The selected unit, or else those of the current line.
 * @param {Pick<Origin, "dialogue" | "moment">} origin
 */
export const unitsInFocus = ({ dialogue, moment }) =>
  moment.unit ? [moment.unit] : (dialogue.discourse?.unitsIn(moment.line) ?? []);

/**
 * The relations to and from the units in focus. If a relation is selected, only it and the rest of its correction.
 * @param {Pick<Origin, "dialogue" | "moment">} origin
 */
export function relationsInFocus(origin) {
  return origin.moment.unit ? selectedRelations(origin.moment) : unitsInFocus(origin).flatMap((unit) => unit.relations);
}

/** @param {Moment} moment */
function selectedRelations({ unit, relation, repairs, played }) {
  const between = relation ? relationsBetween(relation.source.id, relation.target) : [];
  if (!played && relation?.kind !== "correction") return relation ? between : (unit?.relations ?? []);
  const { faulty } = repairs[0];
  return [...between, ...faulty.relations.filter(({ kind, source }) => kind === "correction" && source === faulty)];
}

/**
 * What a presentation keeps on the screen: the selected unit, and the other ends of its correction or of the relations
 * to it.
 * @param {Moment} moment
 */
export function unitsToKeepInView(moment) {
  const { unit } = moment;
  if (!unit?.lines.length) return [];
  const relations = selectedRelations(moment).filter(({ kind, target }) => target === unit || kind === "correction");
  const units = new Set([unit, ...relations.flatMap(({ source, target }) => [source, target])]);
  return [...units].flatMap(({ lines, positions }) =>
    lines.map((line) => ({ line, positions: positions.filter((at) => line.start <= at && at < line.end) })),
  );
}

/**
 * The selection's repairs, or else those of the current line.
 * @param {Pick<Origin, "dialogue" | "moment">} origin
 */
export const repairsInFocus = (origin) =>
  origin.moment.unit ? origin.moment.repairs : (origin.dialogue.discourse?.repairsWith(unitsInFocus(origin)) ?? []);

/**
 * Positive if a unit comes after the selected one, and negative if before. The current line's units count as after.
 * @type {(unit: Unit, origin: Origin) => number}
 */
function sideOf({ id, positions, step }, { moment, view }) {
  if (moment.unit) return id - moment.unit.id;
  return (positions.length ? positions[0] >= moment.line.start : step >= view.step) ? 1 : -1;
}

/** @type {Move} */
export function byUnit(origin, by) {
  const beyond = origin.dialogue.discourse?.units.filter((unit) => sideOf(unit, origin) * by > 0);
  const unit = beyond?.at(by > 0 ? 0 : -1);
  return unit ? atUnit(unit) : null;
}

/** @type {Move} */
export function byRepair(origin, by) {
  const repairs = origin.dialogue.discourse?.repairs ?? [];
  const { relation } = origin.moment;
  // One unit may correct two others, so the move starts from the selected repair and not from its unit.
  const at = repairs.findIndex((each) => each.faulty === relation?.source && leadOf(each) === relation.target);
  const beyond = repairs.filter((each, index) => (at < 0 ? sideOf(leadOf(each), origin) : index - at) * by > 0);
  const repair = beyond.at(by > 0 ? 0 : -1);
  return repair ? atRepair(repair) : null;
}

/**
 * Goes from a correction's before to its after, or back.
 * @type {(origin: Origin, by: number) => Partial<View> | null}
 */
export function bySide({ moment }, by) {
  const correction = by > 0 ? "after" : "before";
  return moment.played && moment.played.side !== correction ? { correction } : null;
}
