// Arithmetic that JavaScript lacks.

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Maps a point, a box or a pose to another of the same length.
 * @template {number[]} Tuple
 * @param {Tuple} tuple
 * @param {(value: number, index: number) => number} change
 */
export const mapTuple = (tuple, change) => /** @type {Tuple} */ (tuple.map(change));

/**
 * The point that lies `share` of the way from one point to another.
 * @template {number[]} Tuple
 * @param {Tuple} from
 * @param {Tuple} to
 * @param {number} share
 */
export const between = (from, to, share) => mapTuple(from, (value, at) => value + (to[at] - value) * share);
