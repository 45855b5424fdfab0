// One viewer's current view, and the data loaded for it. Panels read it; commands change it.

import { messageOf } from "../wording.js";
import { CaseList } from "./cases.js";
import { loadScores, loadView } from "./load.js";
import { momentOf } from "./moment.js";
import { presentName, withPresentNames } from "./run-ids.js";
import { formatView, parseView } from "./url.js";
import { restartedQuiz } from "./view.js";

/** @import { Dialogue, Mention } from "../data/dialogue.js" */
/** @import { Catalogue, Run, Score } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { Address } from "../host.js" */
/** @import { Loaded } from "./load.js" */
/** @import { Moment } from "./moment.js" */
/** @import { View, WantedView } from "./view.js" */

/** @typedef {"push" | "replace" | "keep"} Recording The address records a jump, a step, or nothing. */
/** @typedef {{ slot: number, run: Run, score: Score }} Result `slot` is the run's index among those on show. */

export class Session {
  /**
   * The view that is still loading. Tours and case lists count on from it, so that no key press is lost.
   * @type {WantedView | null}
   */
  opening = null;
  /** @type {CaseList | null} */
  cases = null;
  /** @type {string[]} */
  messages = [];
  /** @type {(Loaded & { view: View, moment: Moment }) | null} */
  #shown = null;
  /**
   * A dialogue that was loaded before the workspace last changed, and must not be reused.
   * @type {Dialogue | null}
   */
  #stale = null;
  #address;

  /**
   * @param {Source} source
   * @param {Address} address
   * @param {() => void} onChange
   */
  constructor(source, address, onChange) {
    this.source = source;
    this.changed = onChange;
    this.#address = address;
    address.onVisit((query) => this.#visit(query));
  }

  /** False until the first view has loaded. Until then, reading the view or its data is an error. */
  get isReady() {
    return this.#shown !== null;
  }

  get #state() {
    if (!this.#shown) throw new Error("No view has loaded yet.");
    return this.#shown;
  }

  get view() {
    return this.#state.view;
  }

  get moment() {
    return this.#state.moment;
  }

  get catalogue() {
    return this.#state.catalogue;
  }

  get dialogue() {
    return this.#state.dialogue;
  }

  get scores() {
    return this.#state.scores;
  }

  get tour() {
    return this.#state.tour;
  }

  /** The tour's stop that is on show, if any. */
  get stop() {
    const { tour, view } = this;
    return tour && view.stop ? tour.stops[view.stop - 1] : null;
  }

  /** The names of the runs on show. */
  get runs() {
    return this.view.runs ?? this.catalogue.defaultRuns;
  }

  /** Null where nothing may be written: in an exported file, or on a read-only server. */
  get writer() {
    return this.catalogue.readOnly ? null : this.source.writer;
  }

  /**
   * The result of each run on show that has a score for the mention.
   * @param {Mention} mention
   * @returns {Result[]}
   */
  resultsFor(mention) {
    return this.runs.flatMap((name, slot) => {
      const run = this.catalogue.runs.find((each) => each.name === name);
      const score = this.scores.get(name)?.[mention.id];
      return run && score ? [{ slot, run, score }] : [];
    });
  }

  /** The query that a bookmark keeps. It names the runs, and leaves out the tour, the case list and presenting. */
  bookmarkQuery() {
    return formatView({ ...this.view, runs: this.runs, present: "0", tour: null, stop: null, cases: null });
  }

  /**
   * Replaces the messages on show.
   * @param {string[]} messages
   */
  say(...messages) {
    this.messages = messages;
    this.changed();
  }

  /** Shows the view that the address holds. */
  start() {
    return this.#visit(this.#address.read());
  }

  /**
   * Changes the view within this dialogue, at once.
   * @param {Partial<View> | null} change Null, as from a move with nowhere to go, changes nothing.
   * @param {Recording} recording
   */
  go(change, recording = "replace") {
    if (!change) return;
    this.messages = [];
    const quiz = "step" in change ? restartedQuiz(this.view) : this.view.quiz;
    this.#show(this.#state, { ...this.view, quiz, ...change }, recording);
    if (this.runs.some((run) => !this.scores.has(run))) this.refresh();
  }

  /**
   * Loads all that a view needs, then shows it. If another call begins meanwhile, this one shows nothing.
   * @param {WantedView} wanted
   * @param {Recording} recording
   * @param {string[]} messages Shown with the view, before any that loading adds.
   */
  async open(wanted, recording, messages = []) {
    /** @param {string} message */
    const complain = (message) => void messages.push(message);
    this.opening = wanted;
    const loaded = await loadView(this.source, wanted, this.#reusable(), complain).catch((error) =>
      complain(messageOf(error)),
    );
    if (this.opening !== wanted) return;
    this.opening = null;
    if (!loaded) return this.say(...messages);
    this.messages = messages;
    this.cases = this.#caseList(loaded.view.cases);
    this.#show(loaded, loaded.view, recording);
  }

  /** Loads again what may have changed in the workspace: the corpus, runs, notes and the tour. */
  async refresh() {
    if (!this.isReady) return this.start();
    const { dialogue, source } = this;
    try {
      const catalogue = await source.catalogue();
      if (catalogue.version !== this.catalogue.version) return await this.#reload(catalogue);
      const scores = await loadScores(source, dialogue.id, catalogue, this.runs);
      if (this.dialogue === dialogue) this.#state.scores = new Map([...this.scores, ...scores]);
      await this.#refreshTour();
      this.changed();
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  /** If the tour was deleted, or no longer has the stop on show, the copy already loaded is kept. */
  async #refreshTour() {
    const tour = this.view.tour ? await this.source.tour(this.view.tour).catch(() => null) : null;
    const { tour: name, stop } = this.view;
    if (tour?.name === name && stop && tour.stops[stop - 1]) this.#state.tour = tour;
  }

  /** @param {Catalogue} catalogue */
  async #reload(catalogue) {
    const before = this.catalogue;
    const wanted = catalogue.isDemo === before.isDemo ? (this.opening ?? this.view) : parseView("");
    const deleted = (wanted.runs ?? []).filter((name) => presentName(name, before, catalogue) === null);
    const messages = deleted.map((name) => `The run '${name}' has been deleted.`);
    Object.assign(this.#state, { catalogue, view: withPresentNames(this.view, before, catalogue) });
    this.cases = null;
    this.#stale = this.dialogue;
    await this.open(withPresentNames(wanted, before, catalogue), "replace", messages);
    await this.#refreshTour();
  }

  /** @param {string} query */
  #visit(query) {
    /** @type {string[]} */
    const messages = [];
    const view = parseView(query, (message) => messages.push(message));
    return this.open(view, "keep", messages);
  }

  /**
   * @param {Loaded} loaded
   * @param {View} view
   * @param {Recording} recording
   */
  #show(loaded, view, recording) {
    this.#shown = { ...loaded, view, moment: momentOf(view, loaded.dialogue) };
    if (recording !== "keep") this.#address[recording](formatView(view));
    this.changed();
  }

  /** @returns {Partial<Loaded>} */
  #reusable() {
    if (!this.isReady) return {};
    const { catalogue, dialogue, tour } = this;
    return dialogue === this.#stale ? { catalogue, tour } : { catalogue, dialogue, tour };
  }

  /** @param {string | null} query */
  #caseList(query) {
    if (query === null) return null;
    if (this.cases?.query === query) return this.cases;
    return new CaseList(this.source, query, this.changed, (error) => this.say(messageOf(error)));
  }
}
