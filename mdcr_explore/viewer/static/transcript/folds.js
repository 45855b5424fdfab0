// Chooses the lines and words that a presentation leaves out, so that those it needs fit on the screen together.

/**
 * The runs of lines to fold, each from its first index to before its last. They lie between the needed lines.
 * @param {number[]} heights Of every line.
 * @param {number[]} needed Indexes, at least one.
 * @param {number[]} wanted Indexes to keep if there is room, best first. The latest lines come next.
 * @param {number} room
 * @param {number} markHeight What the mark of a fold takes.
 * @returns {[start: number, end: number][]}
 */
export function foldsFor(heights, needed, wanted, room, markHeight) {
  const [first, last] = [Math.min(...needed), Math.max(...needed)];
  const between = Array.from({ length: last - first + 1 }, (_, back) => last - back);
  /** @param {number[]} indexes */
  const heightOf = (indexes) => indexes.reduce((sum, index) => sum + heights[index], 0);
  if (heightOf(between) <= room) return [];

  const kept = new Set(needed);
  function folds() {
    const shown = [...kept].sort((a, b) => a - b);
    const runs = shown.slice(1).map((end, at) => /** @type {[number, number]} */ ([shown[at] + 1, end]));
    return runs.filter(([start, end]) => heights.slice(start, end).some(Boolean));
  }
  for (const candidates of [wanted.filter((index) => first < index && index < last), between]) {
    for (const index of candidates.filter((each) => heights[each] && !kept.has(each))) {
      kept.add(index);
      if (heightOf([...kept]) + folds().length * markHeight <= room) continue;
      kept.delete(index);
      break;
    }
  }
  return folds();
}

/**
 * The positions in a line that are more than `context` words from all of `kept`. Words typed as one stay together.
 * @param {{ start: number, end: number }} line
 * @param {number[]} kept
 * @param {number} context
 * @param {Set<number>} joined
 */
export function wordsBeyond({ start, end }, kept, context, joined) {
  /** @type {number[][]} */
  const typed = [];
  for (let at = start; at < end; at++) {
    if (at > start && joined.has(at - 1)) typed[typed.length - 1].push(at);
    else typed.push([at]);
  }
  /** @param {number} at */
  const isNear = (at) => kept.some((position) => Math.abs(position - at) <= context);
  return typed.filter((positions) => !positions.some(isNear)).flat();
}
