// A dialogue's discourse layer: its units, the relations between them, and its corrections.

/** @import { Action } from "./dialogue.js" */
/** @import { DiscoursePayload, Line, Mending, RelationPayload, UnitPayload } from "./payloads.js" */

/**
 * @typedef {object} UnitIndex
 * @property {number} id
 * @property {Line[]} lines The lines that hold its words. An unplaced unit has none.
 * @property {number} step For an unplaced unit, that of the unit before it.
 * @property {Action[]} actions
 * @property {Relation[]} relations The relations to it, and then those from it.
 */
/** @typedef {UnitPayload & UnitIndex} Unit */
/** @typedef {Omit<RelationPayload, "source" | "target"> & { source: Unit, target: Unit }} Relation */
/** @typedef {{ faulty: Unit, said: Unit[], mends: Unit[], mending: Mending | null, whyNot: string | null }} Repair */

/**
 * The first unit that corrects the faulty one.
 * @param {Repair} repair
 */
export const leadOf = ({ said, mends }) => [...said, ...mends].sort((a, b) => a.id - b.id)[0];

/**
 * One utterance often corrects both an instruction and what was built for it, of which only the second can play.
 * @param {Repair[]} repairs
 */
export const playableFirst = (repairs) => repairs.toSorted((a, b) => Number(!a.mending) - Number(!b.mending));

/**
 * The relations from one unit to another. A few pairs have more than one.
 * @type {(source: number | null, target: Unit) => Relation[]}
 */
export const relationsBetween = (source, target) =>
  target.relations.filter((each) => each.target === target && each.source.id === source);

export class Discourse {
  /**
   * @param {DiscoursePayload} payload
   * @param {Line[]} lineAt By position.
   * @param {Action[]} actions
   */
  constructor(payload, lineAt, actions) {
    const actionAt = new Map(actions.map((action) => [action.position, action]));
    let step = 0;
    /** @type {Unit[]} */
    const units = payload.units.map((unit, id) => {
      const lines = [...new Set(unit.positions.map((at) => lineAt[at]))];
      step = lines[0]?.step ?? step;
      const own = unit.positions.flatMap((at) => actionAt.get(at) ?? []);
      return { ...unit, id, lines, step, actions: own, relations: [] };
    });
    this.units = units;
    /** @type {Relation[]} */
    this.relations = payload.relations
      .toSorted((a, b) => a.target - b.target || b.source - a.source)
      .map((each) => ({ ...each, source: units[each.source], target: units[each.target] }));
    for (const relation of this.relations) relation.target.relations.push(relation);
    for (const relation of this.relations) relation.source.relations.push(relation);
    /** @type {Repair[]} */
    this.repairs = payload.repairs.map((each) => ({
      ...each,
      faulty: units[each.faulty],
      said: each.said.map((id) => units[id]),
      mends: each.mends.map((id) => units[id]),
    }));
  }

  /** @param {Line} line */
  unitsIn(line) {
    return this.units.filter(({ lines }) => lines.includes(line));
  }

  /**
   * The repairs that involve any of these units. Playable ones come first, then those in which the unit does the correcting.
   * @param {Unit[]} units
   */
  repairsWith(units) {
    /** @param {Repair} repair */
    const rank = ({ mending, faulty }) => (mending ? 0 : 2) + Number(units.includes(faulty));
    return this.repairs
      .filter(({ faulty, said, mends }) => [faulty, ...said, ...mends].some((unit) => units.includes(unit)))
      .sort((a, b) => rank(a) - rank(b));
  }
}
