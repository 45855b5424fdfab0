// One viewer's state: the current view and the data loaded for it. Panels read it; commands change it.

import { Dialogue } from "../data/dialogue.js";
import { Address } from "./address.js";
import { momentOf, placed } from "./moment.js";
import { formatView, freshQuiz, NOWHERE, parseView } from "./url.js";

export class Session {
  catalogue = null;
  dialogue = null;
  view = null;
  moment = null;
  /** For each run that has loaded, its score on each target of this dialogue. */
  scores = new Map();
  tour = null;
  cases = null;
  /** The view that is still loading. Tours and case lists count on from it, so that no key is lost. */
  opening = null;
  /** A dialogue that was loaded before the corpus last changed. */
  stale = null;
  messages = [];

  constructor(source, onChange, signal) {
    this.source = source;
    this.changed = onChange;
    this.address = new Address((query) => this.visit(query), signal);
  }

  get runs() {
    return this.view.runs ?? this.catalogue.defaultRuns;
  }

  /** Each run on show that has scored a mention: its slot, its entry in the catalogue and the score. */
  resultsFor(mention) {
    return this.runs
      .map((name, slot) => ({
        slot,
        run: this.catalogue.runs.find((run) => run.name === name),
        score: this.scores.get(name)?.[mention.id],
      }))
      .filter(({ run, score }) => run && score);
  }

  /** The view as a bookmark keeps it: with its runs spelled out, and apart from how it was reached. */
  bookmarkQuery() {
    return formatView({ ...this.view, runs: this.runs, present: "0", tour: null, stop: null, cases: null });
  }

  say(...messages) {
    this.messages = messages;
    this.changed();
  }

  /** Shows what a URL says, and leaves the URL as it is. */
  visit(query) {
    const messages = [];
    const view = parseView(query, (message) => messages.push(message));
    return this.open(view, "keep", messages);
  }

  /** Changes the view within this dialogue, at once. `history` is "replace" for steps, "push" for jumps. */
  go(change, history = "replace") {
    if (!change) return;
    this.messages = [];
    const quiz = "step" in change ? freshQuiz(this.view) : this.view.quiz;
    this.#commit({ ...this.view, quiz, ...change }, history);
    if (this.runs.some((run) => !this.scores.has(run))) this.refresh();
  }

  /** Loads all that a view needs, then shows it. A later call overtakes an earlier one. */
  async open(wanted, history, messages = []) {
    const complain = (message) => messages.push(message);
    this.opening = wanted;
    const loaded = await this.#load(wanted, complain).catch((error) => void complain(error.message));
    if (this.opening !== wanted) return;
    this.opening = null;
    if (!loaded) return this.say(...messages);
    const { view, ...data } = loaded;
    Object.assign(this, data, { messages });
    this.#commit(placed(view, this.dialogue, complain), history);
  }

  /** Takes up what has changed in the workspace: the corpus, runs, notes and the tour. */
  async refresh() {
    if (!this.dialogue) return this.visit(location.search);
    const { dialogue, source } = this;
    try {
      const catalogue = await source.catalogue();
      if (catalogue.version !== this.catalogue.version) return await this.#reload(catalogue);
      const scores = await this.#scoresOf(dialogue.id, this.runs);
      if (this.dialogue === dialogue) this.scores = new Map([...this.scores, ...scores]);
      await this.#refreshTour();
      this.changed();
    } catch (error) {
      this.say(error.message);
    }
  }

  /** A tour that has gone, or has lost the stop on show, plays on as it was. */
  async #refreshTour() {
    const tour = this.view.tour && (await this.source.tour(this.view.tour).catch(() => null));
    if (tour && tour.name === this.view.tour && tour.stops[this.view.stop - 1]) this.tour = tour;
  }

  #reload(catalogue) {
    const isSameCorpus = catalogue.isDemo === this.catalogue.isDemo;
    this.catalogue = catalogue;
    this.cases = null;
    this.stale = this.dialogue;
    return this.open(isSameCorpus ? (this.opening ?? this.view) : parseView(""), "replace");
  }

  #commit(view, history) {
    this.view = view;
    this.moment = momentOf(view, this.dialogue);
    if (history !== "keep") this.address[history](formatView(view));
    this.changed();
  }

  async #load(wanted, complain) {
    const orNothing = (loading) => loading.catch((error) => complain(error.message) && null);
    const tour = wanted.tour && (await orNothing(this.#tourNamed(wanted.tour)));
    let view = tour ? atStop(wanted, tour, complain) : { ...wanted, tour: null, stop: null };
    const asking = orNothing(this.#dialogueCalled(view.id));
    const catalogue = this.catalogue ?? (await this.source.catalogue());
    const isKnown = (name) => catalogue.runs.some((run) => run.name === name);
    for (const name of view.runs ?? []) if (!isKnown(name)) complain(`There is no run '${name}'.`);
    view = { ...view, runs: view.runs?.filter(isKnown) ?? null };
    const runs = view.runs ?? catalogue.defaultRuns;
    // Scores load beside the dialogue, and again after it only if its id was missing or wrong.
    const [asked, early] = await Promise.all([asking, view.id && this.#scoresOf(view.id, runs).catch(() => null)]);
    const dialogue = asked ?? (await this.#dialogueCalled(null));
    if (!asked) view = { ...view, ...NOWHERE };
    const scores = (asked && early) || (await this.#scoresOf(dialogue.id, runs));
    return { view, catalogue, dialogue, scores, tour, cases: this.#caseList(view.cases) };
  }

  async #tourNamed(name) {
    return this.tour?.name === name ? this.tour : this.source.tour(name);
  }

  async #dialogueCalled(id) {
    const isOnHand = this.dialogue?.id === id && this.dialogue !== this.stale;
    return isOnHand ? this.dialogue : new Dialogue(await this.source.dialogue(id));
  }

  async #scoresOf(id, runs) {
    return new Map(await Promise.all(runs.map(async (run) => [run, await this.source.scores(id, run)])));
  }

  /** A case list is slow to make, so the view does not wait for its items. */
  #caseList(query) {
    if (query === null) return null;
    if (this.cases?.query === query) return this.cases;
    const cases = { query, items: null, index: -1 };
    cases.ready = this.source.cases(query).then(
      (items) => {
        cases.items = items;
        this.changed();
      },
      (error) => this.say(error.message),
    );
    return cases;
  }
}

/** A view that names a tour and no dialogue stands for the view of its stop. */
function atStop(view, tour, complain) {
  const exists = Boolean(tour.stops[(view.stop ?? 1) - 1]);
  if (!exists) complain(`The tour '${tour.name}' has no stop ${view.stop ?? 1}.`);
  if (!tour.stops.length) return { ...view, tour: null, stop: null };
  const stop = exists ? (view.stop ?? 1) : 1;
  if (view.id) return { ...view, stop };
  const saved = parseView(tour.stops[stop - 1].view, complain);
  const quiz = view.quiz === "off" ? saved.quiz : view.quiz;
  return { ...saved, quiz, present: view.present, tour: tour.name, stop, cases: null };
}
