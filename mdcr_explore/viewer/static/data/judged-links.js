// One links run against gold in one dialogue, indexed for the questions that the viewer asks at every step.

import { groupedBy, indexByWord, inTextOrder } from "./dialogue.js";

/** @import { Dialogue, Link, Mention } from "./dialogue.js" */
/** @import { JudgedMention, LinkKind, LinksPayload } from "./payloads.js" */

/**
 * A judged mention, with gold's span as `mention` and the run's as `found`. They differ where the run's span is wrong.
 * @typedef {JudgedMention & { mention: Mention, found: Mention | null }} Judgement
 */
/** @typedef {{ mention: Mention, labels: string[], source: string }} Antecedent `source` says whose blocks they are. */
/** @typedef {{ kind: LinkKind, gold: Antecedent[], predicted: Antecedent[] }} Antecedents */

export class JudgedLinks {
  #payload;
  #named;
  #judgements;
  #clusters;
  #goldChains;

  /**
   * @param {LinksPayload} payload
   * @param {Dialogue} dialogue
   */
  constructor(payload, dialogue) {
    this.#payload = payload;
    /**
     * Skips unknown names, which occur only after a rebuild, until the dialogue is loaded again.
     * @type {(...names: (string | null)[]) => Mention[]}
     */
    const named = (...names) => names.flatMap((name) => (name && dialogue.mention(name)) || []);
    this.#named = named;
    this.isScored = dialogue.annotated;
    this.answered = payload.answered;
    this.conllF1 = payload.conllF1;
    this.kinds = payload.kinds;

    /** The corpus's mentions, and the run's other spans. */
    this.mentions = [...dialogue.mentions, ...named(...payload.spans)].sort(inTextOrder);
    this.mentionsAt = indexByWord(this.mentions);
    /** @type {Judgement[]} */
    const judgements = payload.mentions.flatMap((judged) =>
      named(judged.name).map((mention) => ({ ...judged, mention, found: named(judged.foundAs)[0] ?? null })),
    );
    this.#judgements = groupedBy(judgements, ({ mention, found }) => (found ? [mention, found] : [mention]));
    this.#clusters = groupedBy(judgements, ({ cluster }) => [cluster]);
    this.#goldChains = groupedBy(
      payload.goldChains.map((chain) => named(...chain)),
      (chain) => chain,
    );
    const mistaken = new Set(judgements.filter(({ isError }) => isError).map(({ mention }) => mention));
    /** The mentions that have a cause of error, in text order. */
    this.errors = this.mentions.filter((mention) => mistaken.has(mention));
    /** @type {Link[]} */
    this.links = payload.links.flatMap(([kind, outcome, ...ends]) => {
      const [from, to] = named(...ends);
      return to ? [{ kind, outcome, from, to, relation: null, relationInWords: null, reading: 1 }] : [];
    });
  }

  /** @param {Mention} mention */
  judgementOf(mention) {
    return this.#judgements.get(mention)?.[0] ?? null;
  }

  /**
   * The mention, or for a wrong span both gold's and the run's, in that order.
   * @param {Mention} mention
   */
  spansOf(mention) {
    const judgement = this.judgementOf(mention);
    return judgement ? [...new Set([judgement.mention, judgement.found ?? judgement.mention])] : [mention];
  }

  /** @param {Mention} mention */
  linksFrom(mention) {
    const spans = this.spansOf(mention);
    return this.links.filter(({ from }) => spans.includes(from));
  }

  /**
   * The mention's gold chain. It is empty for a singleton, and for a mention that is not scored.
   * @param {Mention} mention
   */
  goldChainOf(mention) {
    return this.#goldChains.get(this.spansOf(mention)[0])?.[0] ?? [];
  }

  /**
   * The mention's chain in the run, as the run's own spans. It is empty for a singleton, and for a mention that the run lacks.
   * @param {Mention} mention
   */
  predictedChainOf(mention) {
    const cluster = this.#clusters.get(this.judgementOf(mention)?.cluster ?? -1) ?? [];
    return cluster.length > 1 ? cluster.flatMap(({ found }) => found ?? []) : [];
  }

  /**
   * Null if neither side links the mention to anything.
   * @param {Mention} mention
   * @returns {Antecedents | null}
   */
  antecedentsOf(mention) {
    const { contrasts, referents } = this.#payload;
    const contrast = contrasts[this.spansOf(mention)[0].id];
    if (!contrast) return null;
    /** @param {string[]} names */
    const side = (names) => this.#named(...names).map((each) => ({ mention: each, ...referents[each.id] }));
    return { kind: contrast.kind, gold: side(contrast.gold), predicted: side(contrast.predicted) };
  }
}
