// One coder at work: the mention under review, what they have decided about it, and the decisions that they can make.

import { changes } from "../changes.js";
import { BlockChoice } from "./blocks.js";
import { decidesBlocks, keyOf, Ledger, UNDECIDED } from "./ledger.js";
import { LinkChoice } from "./links.js";
import { GLANCE_MS, QueueWalk } from "./walk.js";

/** @import { Decided, Entry, Subject } from "../data/payloads.js" */
/** @import { Shelf } from "../host.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Server } from "./server.js" */

export class Review {
  reading = 1;
  /** A remark on what was just tried. */
  remark = "";
  /** @type {string[]} The labels of the blocks that an overview must include. */
  framed = [];
  /**
   * The blocks that can be seen in the mention's frame. Null without a game log, and undefined until it is known.
   * @type {string[] | null | undefined}
   */
  inView;
  /** @type {{ dialogue?: string, mention?: string | null, queue?: string | null }} */
  #followed = {};
  /** When a second reading was last confirmed. A double click must not confirm the first one too. */
  #returnedAt = -Infinity;
  /**
   * Suggestions that have been edited and not yet accepted, by the keys of their subjects.
   * @type {Record<string, string[]>}
   */
  #drafts;
  #shelf;
  #isNewFraming = changes();

  /**
   * @param {Session} session
   * @param {Server} server
   * @param {Shelf} [shelf]
   */
  constructor(session, server, shelf) {
    this.session = session;
    this.coder = session.view.coder;
    this.isBlind = session.view.blind === "1";
    this.ledger = new Ledger(server, session.changed, () => this.ledger.touched.size && session.refresh());
    this.blocks = new BlockChoice(this);
    this.links = new LinkChoice(this);
    this.walk = new QueueWalk(this);
    this.#shelf = shelf;
    this.#drafts = /** @type {Record<string, string[]> | null} */ (shelf?.read(`drafts ${this.coder}`)) ?? {};
  }

  /** A presentation, a quiz and a tried phrase each need the scene and the keys for themselves. */
  get isActive() {
    const { view, absence } = this.session;
    const isOwn = view.coder === this.coder && (view.blind === "1") === this.isBlind;
    return isOwn && view.present === "0" && view.quiz === "off" && view.phrase === null && !absence;
  }

  get sheet() {
    return this.ledger.sheets.get(this.session.dialogue.id) ?? null;
  }

  /** @returns {Subject | null} */
  get subject() {
    const { dialogue, view } = this.session;
    const { mention } = view;
    const isReady = this.isActive && mention && this.sheet?.published[mention] && mention === this.#followed.mention;
    return isReady && dialogue.id === this.#followed.dialogue
      ? { dialogue: dialogue.id, mention, reading: this.reading }
      : null;
  }

  get decided() {
    return this.subject ? this.ledger.decided(this.subject) : UNDECIDED;
  }

  get published() {
    const { subject, sheet } = this;
    return (subject && sheet?.published[subject.mention][subject.reading - 1]) || { blocks: [], links: [] };
  }

  get flag() {
    return (this.subject && this.ledger.entry(this.subject)?.flag) ?? null;
  }

  get queue() {
    return this.walk.queue;
  }

  /** The queue's item that is on show. */
  get item() {
    return (this.subject && this.queue?.locate(this.session.view)) || null;
  }

  /** Whether a queue's mention is on its way. Its keys must not fall to the viewer's own commands meanwhile. */
  get isArriving() {
    const { queue, mention } = this.session.view;
    return this.isActive && Boolean(queue && mention) && !(this.queue && this.subject);
  }

  /** The suggested blocks, with any edits, for as long as the coder has decided on none. */
  get suggestion() {
    const { subject, item } = this;
    if (!subject || !item?.suggestion || subject.reading !== 1 || decidesBlocks(this.decided)) return null;
    return this.#drafts[keyOf(subject)] ?? item.suggestion;
  }

  /**
   * The blocks that are ticked.
   * @returns {string[]}
   */
  get labels() {
    const { blocks, exclude } = this.decided;
    return this.suggestion ?? (exclude ? [] : (blocks ?? this.published.blocks));
  }

  /** Loads what the view needs, and starts afresh on another mention. It is called as each view is painted. */
  follow() {
    const { dialogue, view } = this.session;
    const before = this.#followed;
    this.#followed = { dialogue: dialogue.id, mention: view.mention, queue: view.queue };
    if (dialogue.id !== before.dialogue) this.ledger.read(dialogue.id);
    if (view.queue !== before.queue) this.walk.load(view.queue);
    if (dialogue.id !== before.dialogue || view.mention !== before.mention) {
      [this.reading, this.remark, this.inView, this.links.candidate] = [1, "", undefined, null];
      this.blocks.reset();
      if (view.mention) this.#loadInView(dialogue.id, view.mention);
    }
    // The camera is set on arrival, and not by each click.
    if (this.#isNewFraming(dialogue.id, this.subject?.mention, this.item)) {
      this.framed = this.labels;
      this.session.reframe();
    }
    this.walk.follow();
  }

  /** @param {string} remark */
  say(remark) {
    this.remark = remark;
    this.session.changed();
  }

  /** @type {(edit: Partial<Decided>, subject?: Subject | null) => void} */
  edit(edit, subject = this.subject) {
    if (!subject) return;
    this.remark = "";
    // The app withholds from a blind coder any entry whose origin is not blind, even their own reason or link.
    const isFirst = this.isBlind && !this.ledger.entry(subject);
    this.ledger.edit(subject, isFirst ? { origin: "blind", ...edit } : edit);
  }

  /** @param {string[]} blocks */
  setBlocks(blocks) {
    const { subject, decided } = this;
    if (subject && this.suggestion) return this.#draft(subject, blocks);
    if (String(blocks.toSorted()) === String(this.labels.toSorted())) return;
    this.#decideBlocks(blocks, decided.origin.startsWith("suggestion") ? decided.origin : "");
  }

  toggleExclusion() {
    const exclude = !this.decided.exclude;
    this.edit({ exclude, blocks: null, skipped: false, origin: this.isBlind ? "blind" : "" });
  }

  withdraw() {
    if (this.subject && this.suggestion) this.#draft(this.subject, null);
    const { blocks, exclude, links, reason, skipped } = this.decided;
    if (blocks || exclude || links || reason || skipped)
      this.edit({ ...UNDECIDED, origin: this.isBlind ? "blind" : "" });
  }

  switchReading() {
    this.reading = 3 - this.reading;
    this.links.cancel();
    this.say("");
  }

  /** Decides on the blocks that are ticked, and in a queue goes on. */
  accept() {
    if (this.reading === 2) {
      this.#confirm();
      this.#returnedAt = performance.now();
      return this.switchReading();
    }
    if (performance.now() - this.#returnedAt < GLANCE_MS) return;
    this.walk.decideAndGoOn(() => {
      const { suggestion, item } = this;
      if (suggestion && item) this.#decideBlocks(suggestion, item.origin);
      else this.#confirm();
    });
  }

  /** Turns a suggestion down, for the published blocks. */
  keepPublished() {
    this.walk.decideAndGoOn(() => this.#decideBlocks(this.published.blocks, ""));
  }

  skip() {
    this.walk.decideAndGoOn(() => {
      // Saving a flagged decision again would confirm it.
      if (this.flag || (this.item && this.queue?.stateOf(this.item) === "decided")) return;
      if (this.subject) this.edit({ skipped: true }, { ...this.subject, reading: 1 });
    });
  }

  /**
   * Undoes an entry, else this tab's last edit, else the mention's decision, and shows the mention.
   * @param {Entry} [entry]
   */
  async undo(entry) {
    const { ledger, subject } = this;
    const shown = !ledger.canUndo && !ledger.isSaving && subject ? ledger.entry(subject) : null;
    const isWithheld = this.isBlind && shown?.origin !== "blind";
    const undone = ledger.undo(entry ?? ((!isWithheld && shown) || undefined));
    if (!undone) return this.say("There is nothing to undo here. The history has earlier decisions.");
    await this.show(undone);
    this.follow();
    this.reading = undone.reading;
    this.say("Undone.");
  }

  /** @param {{ dialogue: string, mention: string }} place */
  async show({ dialogue: id, mention }) {
    const { session } = this;
    const { heading } = session;
    if (heading.id !== id || heading.mention !== mention) await session.jump(id, mention);
  }

  #confirm() {
    const { decided, flag, labels } = this;
    if (decidesBlocks(decided) || (flag && decided.links)) this.edit({});
    else this.#decideBlocks(labels, "");
  }

  /** @type {(blocks: string[], origin: string) => void} */
  #decideBlocks(blocks, origin) {
    this.edit({ blocks, exclude: false, skipped: false, origin: this.isBlind ? "blind" : origin });
  }

  /** @type {(subject: Subject, blocks: string[] | null) => void} */
  #draft(subject, blocks) {
    if (blocks) this.#drafts[keyOf(subject)] = blocks;
    else delete this.#drafts[keyOf(subject)];
    this.#shelf?.write(`drafts ${this.coder}`, this.#drafts);
    this.say("");
  }

  /** @type {(dialogue: string, mention: string) => Promise<void>} */
  async #loadInView(dialogue, mention) {
    const inView = await this.ledger.server.inView(dialogue, mention).catch(() => undefined);
    if (dialogue !== this.#followed.dialogue || mention !== this.#followed.mention) return;
    this.inView = inView;
    this.session.changed();
  }
}
