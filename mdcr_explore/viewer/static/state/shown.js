// The view on show with the data loaded for it, and what follows from them. `Session` changes it.

import { momentOf } from "./moment.js";
import { shotOf } from "./shot.js";
import { formatView } from "./url.js";
import { NOT_REVIEWING } from "./view.js";

/** @import { Mention } from "../data/dialogue.js" */
/** @import { JudgedLinks } from "../data/judged-links.js" */
/** @import { Catalogue, Run, Score } from "../data/payloads.js" */
/** @import { Loaded } from "./load.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Reviewing } from "./reviewing.js" */
/** @import { Shot } from "./shot.js" */
/** @import { View } from "./view.js" */

/** @typedef {{ slot: number, run: Run, score: Score }} Result `slot` is the run's index among those on show. */
/** @typedef {{ slot: number, run: Run, judged: JudgedLinks }} LinksResult */

/** @type {(catalogue: Catalogue, names: string[]) => string[]} */
const boxRunsAmong = (catalogue, names) =>
  names.filter((name) => catalogue.runs.find((run) => run.name === name)?.task !== "links");

/** @type {(loaded: Loaded, names: string[]) => LinksResult[]} */
function linkRunsAmong({ catalogue, links }, names) {
  return names.flatMap((name, slot) => {
    const [run, judged] = [catalogue.runs.find((each) => each.name === name), links.get(name)];
    return run && judged ? [{ slot, run, judged }] : [];
  });
}

export class Shown {
  /**
   * The review in progress. Only the app sets it.
   * @type {Reviewing | null}
   */
  review = null;
  /** @type {(Loaded & { view: View, moment: Moment, shot: Shot }) | null} */
  #shown = null;

  /** False until the first view has loaded. Until then, reading the view or its data is an error. */
  get isReady() {
    return this.#shown !== null;
  }

  /** @protected */
  get state() {
    if (!this.#shown) throw new Error("No view has loaded yet.");
    return this.#shown;
  }

  get view() {
    return this.state.view;
  }

  get moment() {
    return this.state.moment;
  }

  get shot() {
    return this.state.shot;
  }

  /** Why the tour's stop cannot be shown, if it cannot. */
  get absence() {
    return this.state.absence;
  }

  get catalogue() {
    return this.state.catalogue;
  }

  get dialogue() {
    return this.state.dialogue;
  }

  get scores() {
    return this.state.scores;
  }

  get tour() {
    return this.state.tour;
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

  /** The names of the box runs on show. */
  get boxRuns() {
    return boxRunsAmong(this.catalogue, this.runs);
  }

  /** The links runs on show that have loaded. Only the first is drawn, and a log-only dialogue has none. */
  get linkRuns() {
    return this.dialogue.isLogOnly ? [] : linkRunsAmong(this.state, this.runs);
  }

  /** The links run that is drawn against gold. A dialogue that is not annotated has none. */
  get judged() {
    return (this.dialogue.annotated && this.linkRuns[0]?.judged) || null;
  }

  /** The mentions and links that the transcript shows: gold's, or a links run's held against gold's. */
  get annotation() {
    return this.judged ?? this.dialogue;
  }

  /** The dialogue's discourse layer, while it is on. */
  get discourse() {
    return this.view.discourse === "1" ? this.dialogue.discourse : null;
  }

  /** Whether a quiz holds back the links and chains of gold and of a links run, which would answer it. */
  get hidesLinks() {
    return this.judged !== null && !this.moment.showsGold;
  }

  /**
   * The box runs on show that have no score on a target, since a coder added it after they were made.
   * @param {Mention} mention
   */
  unaskedAbout(mention) {
    return this.runs.flatMap((name, slot) => {
      const scores = this.scores.get(name);
      return mention.boxes.length && scores && !scores[mention.id] ? [{ slot, name }] : [];
    });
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

  /** The query that a bookmark keeps. It names the runs and the gold, and leaves out any trail, reviewing and presenting. */
  bookmarkQuery() {
    const { view, runs, shot } = this;
    // Naming a run would otherwise turn the outline on show into boxes.
    const boxes = this.boxRuns.length && shot.boxes === "outline" ? "outline" : view.boxes;
    const gold = this.catalogue.correction?.coder ?? null;
    return formatView({
      ...view,
      ...NOT_REVIEWING,
      gold,
      runs,
      boxes,
      present: "0",
      tour: null,
      stop: null,
      cases: null,
    });
  }

  /** Works out the shot again, after a links run or a coder's blocks have loaded. */
  reframe() {
    this.state.shot = this.#shotOf(this.state, this.view, this.moment);
  }

  /**
   * @protected
   * @param {Loaded} loaded
   * @param {View} view
   */
  put(loaded, view) {
    const runs = view.runs ?? loaded.catalogue.defaultRuns;
    const boxRuns = boxRunsAmong(loaded.catalogue, runs);
    const moment = momentOf(view, loaded.dialogue, {
      hasBoxRuns: boxRuns.length > 0,
      hasLinksRun: runs.length > boxRuns.length,
    });
    this.#shown = { ...loaded, view, moment, shot: this.#shotOf(loaded, view, moment) };
  }

  /** @type {(loaded: Loaded, view: View, moment: Moment) => Shot} */
  #shotOf(loaded, view, moment) {
    const runs = view.runs ?? loaded.catalogue.defaultRuns;
    const hasBoxRuns = boxRunsAmong(loaded.catalogue, runs).length > 0;
    return shotOf(
      view,
      moment,
      loaded.dialogue,
      hasBoxRuns,
      linkRunsAmong(loaded, runs)[0]?.judged,
      this.review?.framed,
    );
  }
}
