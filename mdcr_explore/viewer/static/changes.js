// Lets a panel skip its work when nothing that it shows has changed.

/**
 * Returns a function that tells whether its arguments differ from those of its last call.
 * @returns {(...values: unknown[]) => boolean}
 */
export function changes() {
  /** @type {unknown[] | null} */
  let last = null;
  return (...values) => {
    const changed = last?.length !== values.length || last.some((value, at) => value !== values[at]);
    last = values;
    return changed;
  };
}
