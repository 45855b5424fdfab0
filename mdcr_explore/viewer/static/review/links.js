// Chooses the antecedents of the mention under review.

/** @import { Mention } from "../data/dialogue.js" */
/** @import { DecidedLink, LinkKind } from "../data/payloads.js" */
/** @import { Direction } from "../state/moves.js" */
/** @import { Review } from "./review.js" */

/** @type {LinkKind[]} */
export const KINDS = ["identity", "bridging", "split", "discourse_deixis"];

/** @type {<Item>(items: Item[], item: Item, by: number) => Item} */
const after = (items, item, by) => items[(items.indexOf(item) + by + items.length) % items.length];

/**
 * A link takes the place of any to the same antecedent, and of any of its kind, though a split may have several.
 * @type {(links: DecidedLink[], link: DecidedLink) => DecidedLink[]}
 */
export function withLink(links, { to, kind, relation }) {
  const others = links.filter((other) => other.to !== to && (other.kind !== kind || kind === "split"));
  const link = { to, kind, relation: kind === "bridging" ? relation : null };
  return [...others, link].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

export class LinkChoice {
  /**
   * The link that is being chosen.
   * @type {DecidedLink | null}
   */
  candidate = null;
  #review;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
  }

  get isChoosing() {
    return this.candidate !== null && this.#review.subject !== null;
  }

  /** @returns {DecidedLink[]} */
  get all() {
    const { decided, published } = this.#review;
    return decided.links ?? published.links;
  }

  /** Starts at the present antecedent, or else at the mention before. */
  start() {
    const { session, blocks } = this.#review;
    const { mentions } = session.dialogue;
    const at = mentions.findIndex(({ id }) => id === session.view.mention);
    const nearest = mentions[at - 1] ?? mentions[at + 1];
    if (!nearest) return this.#review.say("This dialogue has no other mention.");
    blocks.hasCursor = false;
    this.#propose(this.all[0] ?? { to: nearest.id, kind: "identity", relation: null });
  }

  cancel() {
    if (this.candidate) this.#propose(null);
  }

  /** @param {Direction} by */
  move(by) {
    const { dialogue, view } = this.#review.session;
    const ids = dialogue.mentions.map(({ id }) => id).filter((id) => id !== view.mention);
    if (this.candidate) this.amend({ to: ids[ids.indexOf(this.candidate.to) + by] ?? this.candidate.to });
  }

  /** @param {Direction} by */
  cycleKind(by) {
    if (this.candidate) this.amend({ kind: after(KINDS, this.candidate.kind, by) });
  }

  cycleRelation() {
    const relations = [null, ...Object.keys(this.#review.sheet?.relations ?? {})];
    if (this.candidate) this.amend({ kind: "bridging", relation: after(relations, this.candidate.relation, 1) });
  }

  /** @param {Partial<DecidedLink>} change */
  amend(change) {
    if (this.candidate) this.#propose({ ...this.candidate, ...change });
  }

  /** @param {Mention | null} antecedent */
  choose(antecedent) {
    const { dialogue, view } = this.#review.session;
    if (!antecedent || !dialogue.mentions.includes(antecedent)) return this.#review.say("Click an underlined mention.");
    if (antecedent.id === view.mention) return this.#review.say("A mention cannot be its own antecedent.");
    this.amend({ to: antecedent.id });
    this.accept();
  }

  accept() {
    if (this.candidate) this.set(this.candidate);
    this.cancel();
  }

  /** @param {DecidedLink} link */
  set(link) {
    this.#review.edit({ links: withLink(this.all, link) });
  }

  /** @param {DecidedLink | null} link */
  remove(link) {
    const links = this.all.filter(({ to }) => to !== link?.to);
    if (links.length === this.all.length) return this.#review.say("That mention is no antecedent of this one.");
    this.#review.edit({ links });
    this.cancel();
  }

  /** @param {DecidedLink | null} candidate */
  #propose(candidate) {
    this.candidate = candidate;
    this.#review.say("");
  }
}
