// A queue of mentions, and how far the coder has got with it.

import { decidesBlocks, keyOf } from "./ledger.js";

/** @import { QueueItem, QueuePayload } from "../data/payloads.js" */
/** @import { WantedView } from "../state/view.js" */
/** @import { Ledger } from "./ledger.js" */

export class Queue {
  /** The index of the item that was last on show, or -1. */
  index = -1;
  #ledger;

  /**
   * @param {QueuePayload} payload
   * @param {Ledger} ledger
   */
  constructor({ title, items }, ledger) {
    this.title = title;
    this.items = items;
    this.#ledger = ledger;
  }

  /**
   * The item that a view is on, if any.
   * @param {WantedView} view
   */
  locate({ id, mention }) {
    const index = this.items.findIndex((item) => item.dialogue === id && item.mention === mention);
    if (index >= 0) this.index = index;
    return index < 0 ? null : this.items[index];
  }

  /** @type {(item: QueueItem) => QueueItem["state"]} */
  stateOf({ dialogue, mention, state }) {
    const subject = { dialogue, mention, reading: 1 };
    if (!this.#ledger.touched.has(keyOf(subject))) return state;
    const decided = this.#ledger.decided(subject);
    return decidesBlocks(decided) ? "decided" : decided.skipped ? "skipped" : "open";
  }

  get counts() {
    const counts = { open: 0, decided: 0, skipped: 0 };
    for (const item of this.items) counts[this.stateOf(item)]++;
    return counts;
  }

  /** The first open item after the last one shown, going round to the start. */
  get nextOpen() {
    const { items, index } = this;
    return [...items.slice(index + 1), ...items.slice(0, index + 1)].find((item) => this.stateOf(item) === "open");
  }
}
