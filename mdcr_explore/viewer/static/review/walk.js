// Takes a coder through a queue: loads it, moves between its items, and goes on to the next after each decision.

import { changes } from "../changes.js";
import { NOWHERE } from "../state/view.js";
import { messageOf } from "../wording.js";
import { Queue } from "./queue.js";

/** @import { Direction } from "../state/moves.js" */
/** @import { Review } from "./review.js" */

/** A queue's item cannot be accepted or skipped sooner than this after it appears, or after the last try. */
export const GLANCE_MS = 350;
const TOO_SOON = "That key came before the item could be seen, and decided nothing.";

export class QueueWalk {
  /** @type {Queue | null} */
  queue = null;
  /** @type {number | null} */
  #shownAt = null;
  #isNewMention = changes();
  #isNewAhead = changes();
  #review;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
  }

  /** @param {string | null} name */
  async load(name) {
    const { session, ledger } = this.#review;
    this.queue = null;
    if (!name) return;
    try {
      const queue = new Queue(await ledger.server.queue(name), ledger);
      if (name !== session.view.queue) return;
      this.queue = queue;
      const { view } = session;
      const here =
        session.namesDialogue && queue.items.find((each) => each.dialogue === view.id && each.state === "open");
      const first = here || queue.nextOpen || queue.items[0];
      // The address that named only the queue is replaced, so that Back leads out of it.
      if (first && !view.mention)
        await session.open({ ...view, ...NOWHERE, id: first.dialogue, mention: first.mention }, "replace");
      session.changed();
    } catch (error) {
      session.go({ queue: null });
      session.say(messageOf(error));
    }
  }

  /** Notes when an item first shows, and loads the next one's dialogue. It is called as each view is painted. */
  follow() {
    const { session, ledger, item } = this.#review;
    if (this.#isNewMention(session.dialogue.id, session.view.mention)) this.#shownAt = null;
    if (!item) return;
    this.#shownAt ??= performance.now();
    const next = this.queue?.nextOpen?.dialogue;
    if (!next || next === session.dialogue.id || session.opening) return;
    if (!this.#isNewAhead(next, session.catalogue.version, String(session.runs))) return;
    session.readAhead(next);
    if (!ledger.sheets.has(next)) ledger.read(next);
  }

  /** @param {Direction | 0} by */
  async move(by) {
    const { queue } = this;
    queue?.locate(this.#review.session.heading);
    const item = queue?.items[Math.max(0, queue.index + by)];
    if (item) await this.#review.show(item);
  }

  /**
   * A key that is held or pressed twice must not decide an item that nobody has looked at.
   * @param {() => void} decide
   */
  decideAndGoOn(decide) {
    const [review, { queue }] = [this.#review, this];
    const { item, session } = review;
    if (!session.view.queue) return decide();
    if (!queue || !review.subject) return review.say(TOO_SOON);
    if (!item) return decide();
    const [now, heading] = [performance.now(), session.heading];
    const isSeen = this.#shownAt !== null && now - this.#shownAt >= GLANCE_MS;
    this.#shownAt = now;
    if (!isSeen || heading.id !== item.dialogue || heading.mention !== item.mention) return review.say(TOO_SOON);
    decide();
    if (queue.nextOpen) review.show(queue.nextOpen);
  }
}
