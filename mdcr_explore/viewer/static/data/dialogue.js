// A dialogue's payload, indexed for the questions that the viewer asks at every step.

function groupedBy(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}

/** `markable_85` for `85`, `85.0` and `Markable_85` alike. */
function normalMentionId(text) {
  const id = text.trim().toLowerCase();
  return /^\d+(\.0)?$/.test(id) ? `markable_${Number(id)}` : id;
}

export class Dialogue {
  constructor(payload) {
    Object.assign(this, payload);
    this.lineAt = this.lines.flatMap((line) => Array(line.end - line.start).fill(line));
    const spoken = this.lines.filter((line) => !line.isAction);
    this.steps = spoken.length ? spoken : [{ start: -1, end: -1, step: 0, frame: 0 }];
    this.lastStep = this.steps.length - 1;
    this.actions = this.actions.map((action, index) => ({ ...action, index, line: this.lineAt[action.position] }));
    this.mentions = this.mentions.map((mention) => ({
      ...mention,
      line: this.lineAt[mention.positions[0]],
      labels: mention.gold.map((block) => block.label).filter(Boolean),
      boxes: mention.gold.map((block) => block.box).filter(Boolean),
    }));
    this.targets = this.mentions.filter((mention) => mention.boxes.length);
    this.byId = new Map(this.mentions.map((mention) => [mention.id.toLowerCase(), mention]));
    this.links = this.mentions.flatMap((from) =>
      from.links.map(({ to, ...link }) => ({ ...link, from, to: this.mention(to) })),
    );
    this.chains = groupedBy(this.mentions, (mention) => [mention.chain]);
    this.covering = groupedBy(this.mentions, (mention) => mention.positions);
  }

  mention(id) {
    return this.byId.get(id.toLowerCase()) ?? this.byId.get(normalMentionId(id)) ?? null;
  }

  chainOf(mention) {
    return this.chains.get(mention.chain);
  }

  /** The mentions that cover a word, innermost first. */
  mentionsAt(position) {
    return (this.covering.get(position) ?? []).toSorted((a, b) => a.positions.length - b.positions.length);
  }

  mentionsOfBlock(label) {
    return this.mentions.filter((mention) => mention.labels.includes(label) || mention.secondReading.includes(label));
  }

  /** The blocks of a mention; for one that has none, those of the nearest in its chain that has. */
  groundingOf(mention) {
    const distance = (other) => Math.abs(other.positions[0] - mention.positions[0]);
    if (mention.labels.length) return mention;
    const grounded = this.chainOf(mention).filter((other) => other.labels.length);
    return grounded.sort((a, b) => distance(a) - distance(b))[0] ?? null;
  }

  blocksIn(frame) {
    return this.blocks.filter(({ placed, removed }) => placed <= frame && (removed === null || frame < removed));
  }

  /** The Builder's eye, which only a game log knows. */
  poseIn(frame) {
    return this.poses[frame] ?? null;
  }
}
