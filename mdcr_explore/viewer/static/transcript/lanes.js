// Stacks a line's mentions into lanes of underlines, so that nested and crossing ones never touch.

/** @import { Dialogue, Mention } from "../data/dialogue.js" */
/** @import { Line } from "../data/payloads.js" */

/** @typedef {{ mention: Mention, first: number, last: number, lane: number }} Span Lane 0 is next to the text. */

/**
 * A span for each mention in the line, sorted by lane. Short mentions get the lanes nearest to the text.
 * @type {(line: Line, annotation: Pick<Dialogue, "mentionsAt">) => Span[]}
 */
export function lanesOf(line, annotation) {
  /** @type {Set<Mention>} */
  const mentions = new Set();
  for (let at = line.start; at < line.end; at++) for (const mention of annotation.mentionsAt(at)) mentions.add(mention);
  const spans = [...mentions].map((mention) => ({
    mention,
    first: Math.max(mention.positions[0], line.start),
    last: Math.min(mention.positions[mention.positions.length - 1], line.end - 1),
  }));
  /** @type {Span[]} */
  const stacked = [];
  for (const span of spans.sort((a, b) => a.last - a.first - (b.last - b.first))) {
    const taken = stacked.filter((other) => other.first <= span.last && span.first <= other.last);
    let lane = 0;
    while (taken.some((other) => other.lane === lane)) lane++;
    stacked.push({ ...span, lane });
  }
  return stacked.sort((a, b) => a.lane - b.lane);
}
