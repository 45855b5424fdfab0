// One coder's decisions and codes. An edit shows at once, and requests go to the app one at a time, in order.

import { NoAnswerError } from "../data/http.js";
import { messageOf } from "../wording.js";

/** @import { Code, Decided, Entry, Sheet, Subject } from "../data/payloads.js" */
/** @import { Server } from "./server.js" */

/**
 * @typedef {object} Step An edit, as it is remembered for undoing.
 * @property {Subject} subject
 * @property {Partial<Decided>} before
 * @property {number | null} id The id of its entry, once it is saved.
 */
/**
 * @typedef {object} Revision
 * @property {Subject} subject
 * @property {Partial<Decided>} edit
 * @property {number} base The entry that the coder saw when they made the edit.
 * @property {Step} step
 */
/**
 * @typedef {object} Request
 * @property {() => Promise<Sheet>} send
 * @property {boolean} [onlyReads]
 * @property {Subject} [subject] For an undo, with the `edit` that it amounts to.
 * @property {Partial<Decided>} [edit]
 */
/** @typedef {Revision | Request} Task */

const RETRY_MS = 3000;
const NO_ENTRY = 0;

/** @type {Decided} */
export const UNDECIDED = { blocks: null, exclude: false, links: null, reason: "", origin: "", skipped: false };

/** @param {Subject} subject */
export const keyOf = ({ dialogue, mention, reading }) => `${dialogue} ${mention} ${reading}`;

/** @type {(decided: Decided) => Decided} */
export const fieldsOf = ({ blocks, exclude, links, reason, origin, skipped }) => ({
  blocks,
  exclude,
  links,
  reason,
  origin,
  skipped,
});

/** @param {Decided} decided */
export const decidesBlocks = ({ blocks, exclude }) => exclude || blocks !== null;

/** @param {Decided} decided */
const textOf = (decided) => JSON.stringify({ ...fieldsOf(decided), blocks: decided.blocks?.toSorted() });

/** @type {(task: Task, subject: Subject | undefined) => boolean} */
const isAbout = (task, subject) => Boolean(task.subject && subject && keyOf(task.subject) === keyOf(subject));

export class Ledger {
  /** @type {Map<string, Sheet>} */
  sheets = new Map();
  /** Why the last change was refused, or why changes are waiting. */
  problem = "";
  /** Whether the app has stopped answering. The changes are kept, and sent again. */
  isStalled = false;
  /** The keys of the subjects that have been edited here. */
  touched = new Set();
  /** @type {Task[]} */
  #tasks = [];
  /** @type {Step[]} */
  #steps = [];
  #isSending = false;
  #sending = Promise.resolve();

  /**
   * @param {Server} server
   * @param {() => void} onChange
   * @param {() => void} onSettled Called when no request is left.
   */
  constructor(server, onChange, onSettled) {
    this.server = server;
    this.onChange = onChange;
    this.onSettled = onSettled;
  }

  get isSaving() {
    return this.#tasks.some((task) => !("onlyReads" in task));
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  /**
   * The entry in force, as the app last reported it.
   * @param {Subject} subject
   */
  entry(subject) {
    return this.sheets.get(subject.dialogue)?.entries.find((entry) => keyOf(entry) === keyOf(subject)) ?? null;
  }

  /**
   * The decision in force, including edits that are not saved yet.
   * @type {(subject: Subject) => Decided}
   */
  decided(subject) {
    const edits = this.#tasks.filter((task) => isAbout(task, subject)).map(({ edit }) => edit);
    return Object.assign(fieldsOf(this.entry(subject) ?? UNDECIDED), ...edits);
  }

  /** @param {string} dialogue */
  read(dialogue) {
    this.#add({ send: () => this.server.sheet(dialogue), onlyReads: true });
  }

  /**
   * An edit that changes nothing is dropped, unless it confirms a flagged decision.
   * @type {(subject: Subject, edit: Partial<Decided>) => void}
   */
  edit(subject, edit) {
    const [before, entry] = [this.decided(subject), this.entry(subject)];
    const confirms = entry?.flag && !this.#tasks.some((task) => isAbout(task, subject));
    if (textOf({ ...before, ...edit }) === textOf(before) && !confirms) return;
    const step = { subject, before, id: null };
    this.#steps.push(step);
    this.#change({ subject, edit, base: entry?.id ?? NO_ENTRY, step });
  }

  /**
   * Undoes an entry, or else the last edit made here. Returns the subject that it changes.
   * @param {Entry} [entry]
   */
  undo(entry) {
    const known = entry ? this.#steps.find(({ id }) => id === entry.id) : this.#steps.at(-1);
    const step = known ?? (entry && { subject: entry, before: {}, id: entry.id });
    if (!step) return null;
    this.#steps = this.#steps.filter((each) => each !== step);
    const { subject, before } = step;
    // An edit that was refused has no entry to undo.
    const send = () => (step.id ? this.server.undo(subject.dialogue, step.id) : this.server.sheet(subject.dialogue));
    this.#change({ subject, edit: before, send });
    return subject;
  }

  /** @type {(dialogue: string, code: Omit<Code, "coder">, present: boolean) => void} */
  setCode(dialogue, code, present) {
    this.#change({ send: () => this.server.setCode(dialogue, code, present) });
  }

  /** Resolves when the changes made so far have been answered. */
  settled() {
    return this.#sending;
  }

  /** The page is closing, and cannot wait for one answer before it sends the next request. */
  sendAllNow() {
    const sent = new Set();
    for (const task of this.#tasks) {
      if (sent.has(task) || "onlyReads" in task) continue;
      const batch = "send" in task ? [] : this.#revisionsOf(task.subject, this.#tasks);
      for (const revision of batch) sent.add(revision);
      ("send" in task ? task.send() : this.#revise(batch)).catch(() => {});
    }
  }

  /** @param {Task} task */
  #change(task) {
    if (task.subject) this.touched.add(keyOf(task.subject));
    if (!this.isStalled) this.problem = "";
    this.#add(task);
  }

  /** @param {Task} task */
  #add(task) {
    this.#tasks.push(task);
    this.onChange();
    if (!this.#isSending) this.#sending = this.#sendInTurn();
  }

  /** @type {(subject: Subject | undefined, tasks: Task[]) => Revision[]} */
  #revisionsOf(subject, tasks) {
    return tasks.flatMap((task) => ("step" in task && isAbout(task, subject) ? [task] : []));
  }

  /** @param {Revision[]} batch */
  #revise(batch) {
    return this.server.revise(
      batch[0].subject,
      batch[0].base,
      batch.map(({ edit }) => edit),
    );
  }

  async #sendInTurn() {
    this.#isSending = true;
    while (this.#tasks.length) {
      const [task] = this.#tasks;
      try {
        await this.#send(task);
        if (this.isStalled) [this.isStalled, this.problem] = [false, ""];
      } catch (error) {
        await this.#recover(task, error);
      }
      this.onChange();
    }
    this.#isSending = false;
    this.onSettled();
  }

  /**
   * Edits to one subject that follow each other go together.
   * @param {Task} task
   */
  async #send(task) {
    if ("send" in task) return this.#settle([task], await task.send());
    const end = this.#tasks.findIndex((each) => "send" in each || !isAbout(each, task.subject));
    const batch = this.#revisionsOf(task.subject, end < 0 ? this.#tasks : this.#tasks.slice(0, end));
    const { ids, sheet } = await this.#revise(batch);
    for (const [at, { step }] of batch.entries()) step.id = ids[at];
    this.#settle(batch, sheet);
  }

  /** @type {(done: Task[], sheet: Sheet) => void} */
  #settle(done, sheet) {
    this.sheets.set(sheet.dialogue, sheet);
    this.#tasks = this.#tasks.filter((task) => !done.includes(task));
    // Later edits were made on top of this tab's own change. Reading a sheet leaves their base alone.
    const [{ subject }] = done;
    for (const later of this.#revisionsOf(subject, this.#tasks)) later.base = this.entry(later.subject)?.id ?? NO_ENTRY;
  }

  /** @type {(task: Task, error: unknown) => Promise<void>} */
  async #recover(task, error) {
    const wasStalled = this.isStalled;
    this.isStalled = error instanceof NoAnswerError;
    if (this.isStalled) {
      this.problem = `${messageOf(error)} Changes are kept, and saved when it does.`;
      this.onChange();
      return new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    const { subject } = task;
    if ("onlyReads" in task) this.problem = (!wasStalled && this.problem) || messageOf(error);
    else this.problem = `Not saved${subject ? ` (${subject.mention})` : ""}: ${messageOf(error)}`;
    const refused = this.#revisionsOf(subject, this.#tasks);
    this.#tasks = this.#tasks.filter((each) => each !== task && !refused.some((revision) => revision === each));
    this.#steps = this.#steps.filter((step) => !refused.some((revision) => revision.step === step));
    if (subject) this.read(subject.dialogue);
  }
}
