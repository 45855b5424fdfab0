// Stacks a line's mentions into lanes of underlines, so that nested and crossing ones never touch.

/** { mention, first, last, lane } for each mention in the line, from the text down. Short ones come first. */
export function lanesOf(line, dialogue) {
  const mentions = new Set();
  for (let at = line.start; at < line.end; at++) for (const mention of dialogue.mentionsAt(at)) mentions.add(mention);
  const spans = [...mentions].map((mention) => ({
    mention,
    first: Math.max(mention.positions[0], line.start),
    last: Math.min(mention.positions.at(-1), line.end - 1),
  }));
  const stacked = [];
  for (const span of spans.sort((a, b) => a.last - a.first - (b.last - b.first))) {
    const taken = stacked.filter((other) => other.first <= span.last && span.first <= other.last);
    let lane = 0;
    while (taken.some((other) => other.lane === lane)) lane++;
    stacked.push({ ...span, lane });
  }
  return stacked.sort((a, b) => a.lane - b.lane);
}
