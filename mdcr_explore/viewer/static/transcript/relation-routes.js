// Where relations run: in lanes along the transcript's right edge, the short ones inside the long ones.

import { Lanes } from "./routes.js";

/** @typedef {{ source: { id: number }, target: { id: number } }} Ends */

/** A relation that reaches over more units than this is drawn in full only while it is in focus. */
const FAR = 6;

/** @param {Ends} relation */
const reachOf = ({ source, target }) => Math.abs(target.id - source.id);
/** @param {Ends} relation */
export const isFar = (relation) => reachOf(relation) > FAR;

/**
 * Each relation's lane, from 0, the innermost. It follows from the order of the units, so no step changes it.
 * A relation leaves from the bottom of its source, below the relations that arrive there.
 * @template {Ends} Given
 * @param {Given[]} relations
 * @returns {Map<Given, number>}
 */
export function lanesOfRelations(relations) {
  const lanes = new Lanes(0, 0);
  const shortestFirst = relations.toSorted((a, b) => reachOf(a) - reachOf(b));
  return new Map(shortestFirst.map((each) => [each, lanes.take(each.source.id + 0.5, each.target.id)]));
}

/**
 * A path out to a lane, along it and back, with rounded corners.
 * @type {(from: [number, number], to: [number, number], laneX: number, corner: number) => string}
 */
export function bracketPath([fromX, fromY], [toX, toY], laneX, corner) {
  const radius = Math.min(corner, Math.abs(toY - fromY) / 2);
  const turn = Math.sign(toY - fromY) * radius;
  /** @type {(x: number, y: number) => string} */
  const at = (x, y) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const out = `M${at(fromX, fromY)}L${at(laneX - radius, fromY)}Q${at(laneX, fromY)} ${at(laneX, fromY + turn)}`;
  return `${out}L${at(laneX, toY - turn)}Q${at(laneX, toY)} ${at(laneX - radius, toY)}L${at(toX, toY)}`;
}
