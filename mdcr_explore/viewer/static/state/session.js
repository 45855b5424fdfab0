// Moves one viewer from view to view: it loads what each needs, and keeps the address in step. Commands call it.

import { messageOf } from "../wording.js";
import { Answers } from "./answers.js";
import { CaseList } from "./cases.js";
import { loadScores, loadView, withScores } from "./load.js";
import { TriedPhrase } from "./phrase.js";
import { CorrectionPlayer } from "./player.js";
import { resolvePlace } from "./resolve.js";
import { currentName, withCurrentNames } from "./run-ids.js";
import { Shown } from "./shown.js";
import { formatView, parseView } from "./url.js";
import { NOWHERE, restartedQuiz } from "./view.js";

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Catalogue } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { Address, Shelf } from "../host.js" */
/** @import { Loaded } from "./load.js" */
/** @import { Pointer } from "./pointer.js" */
/** @import { NamedCamera, View, WantedView } from "./view.js" */

/** @typedef {"push" | "replace" | "keep"} Recording Whether the history gains an entry, has its last replaced, or is left alone. */

export class Session extends Shown {
  /**
   * The view that is still loading. Tours and case lists count on from it, so that no key press is lost.
   * @type {WantedView | null}
   */
  opening = null;
  /** @type {CaseList | null} */
  cases = null;
  /** @type {TriedPhrase | null} */
  tried = null;
  /**
   * The last camera that was chosen by name. Ending an orbit returns to it, and a tour's stop that was saved with no
   * camera uses it.
   * @type {NamedCamera}
   */
  usualCamera = null;
  /**
   * The stop at which the user left a tour, or from which they have stepped away.
   * @type {{ tour: string, stop: number | null } | null}
   */
  leftAt;
  /** Whether the address named a dialogue, or left it to the default. */
  namesDialogue = false;
  /** @type {string[]} */
  messages = [];
  /**
   * A dialogue that was loaded before the workspace last changed, and must not be reused.
   * @type {Dialogue | null}
   */
  #stale = null;
  /**
   * Equal to `opening` while the view on show is being reloaded, rather than another being opened.
   * @type {WantedView | null}
   */
  #reloading = null;
  /**
   * The dialogue that `readAhead` loaded.
   * @type {Loaded | null}
   */
  #ahead = null;
  #address;

  /**
   * @param {Source} source
   * @param {Address} address
   * @param {() => void} onChange
   * @param {Shelf} [shelf]
   */
  constructor(source, address, onChange, shelf) {
    super();
    this.source = source;
    this.answers = new Answers(this, shelf);
    this.player = new CorrectionPlayer(this);
    this.leftAt = source.ownTour ? { tour: source.ownTour, stop: null } : null;
    this.changed = onChange;
    this.#address = address;
    address.onVisit((query) => this.#visit(query));
  }

  /** The view that is being opened, or else the one on show. A reload does not count as opening. */
  get heading() {
    return (this.opening !== this.#reloading && this.opening) || this.view;
  }

  /** Null where nothing may be written: in an exported file, or on a read-only server. */
  get writer() {
    return this.catalogue.readOnly || this.absence ? null : this.source.writer;
  }

  /**
   * Who handles a click on a block: the coder's choice while reviewing, or else the audience's answer.
   * @returns {Pointer}
   */
  get pointer() {
    return this.review?.blocks.canPoint ? this.review.blocks : this.answers;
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
   * @param {Partial<View> | null} change A move that has nowhere to go gives null, which changes nothing.
   * @param {Recording} recording
   */
  go(change, recording = "replace") {
    if (!change) return;
    this.messages = [];
    const quiz = "step" in change ? restartedQuiz(this.view) : this.view.quiz;
    const phrase = change.mention || change.block ? null : this.view.phrase;
    if (change.camera !== undefined) this.#noteCamera(change.camera);
    if ("step" in change && !this.absence) this.#noteLeaving();
    this.#show(this.state, { ...this.view, quiz, phrase, ...change }, recording);
    if (this.runs.some((run) => !this.scores.has(run) && !this.state.links.has(run))) this.refresh();
  }

  /**
   * Loads all that a view needs, then shows it. If another call begins meanwhile, this one shows nothing.
   * @param {WantedView} wanted
   * @param {Recording} recording
   * @param {string[]} messages Shown with the view, before any that loading adds.
   * @param {View | null} reloaded For a reload, the view on show when it began. Steps taken during the reload are kept.
   */
  async open(wanted, recording, messages = [], reloaded = null) {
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
    this.source = loaded.source;
    this.cases = this.#caseList(loaded.view.cases);
    if (loaded.view.tour) this.leftAt = null;
    else if (this.isReady) this.#noteLeaving();
    const hasMoved = reloaded && reloaded !== this.view && this.view.id === loaded.view.id;
    this.#show(loaded, hasMoved ? resolvePlace(this.view, loaded.dialogue, complain) : loaded.view, recording);
  }

  /**
   * Loads a dialogue for `jump`. A failure is left for the jump to report.
   * @param {string} id
   */
  async readAhead(id) {
    const { source, lens, catalogue } = this.state;
    const wanted = { ...this.view, ...NOWHERE, id };
    this.#ahead = await loadView(source, wanted, { lens, catalogue }, () => {}).catch(() => null);
  }

  /**
   * Goes to a mention. A dialogue that is already loaded is shown at once and refreshed afterwards, because the app
   * does not answer requests for corrected gold until it has scored the last decision.
   * @type {(id: string, mention: string) => Promise<void>}
   */
  async jump(id, mention) {
    const wanted = { ...this.view, ...NOWHERE, id, mention, camera: this.usualCamera };
    const atHand = [this.state, this.#ahead].find((each) => each?.dialogue.id === id && each.lens === this.state.lens);
    if (!atHand?.dialogue.mention(mention) || this.tour || this.heading !== this.view) return this.open(wanted, "push");
    if (atHand !== this.state) this.opening = null;
    this.messages = [];
    this.#show(
      atHand,
      resolvePlace(wanted, atHand.dialogue, () => {}),
      "push",
    );
    this.refresh();
  }

  /** Loads again what may have changed in the workspace: the corpus, runs, notes and the tour. */
  async refresh() {
    if (!this.isReady) return this.start();
    const { dialogue, source, lens } = this.state;
    try {
      const catalogue = await source.catalogue();
      if (lens !== this.state.lens) return;
      if (catalogue.version !== this.catalogue.version) return await this.#reload(catalogue);
      const scores = await loadScores(source, dialogue.id, catalogue, this.runs);
      if (this.dialogue === dialogue) {
        Object.assign(this.state, withScores(this.state, scores, dialogue));
        this.reframe();
      }
      this.answers.settle();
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
    if (tour?.name === name && stop && tour.stops[stop - 1]) this.state.tour = tour;
  }

  /** @param {Catalogue} catalogue */
  async #reload(catalogue) {
    const before = this.catalogue;
    const elsewhere = this.opening === this.#reloading ? null : this.opening;
    const wanted = catalogue.isDemo === before.isDemo ? (elsewhere ?? this.view) : parseView("");
    const deleted = (wanted.runs ?? []).filter((name) => currentName(name, before, catalogue) === null);
    const messages = deleted.map((name) => `The run '${name}' has been deleted.`);
    Object.assign(this.state, { catalogue, view: withCurrentNames(this.view, before, catalogue) });
    // A case that a coder has just mended keeps its place in the list.
    if (!this.view.coder) this.cases = null;
    this.#stale = this.dialogue;
    const reloaded = elsewhere ? null : this.view;
    const renamed = withCurrentNames(this.#forAddress(wanted), before, catalogue);
    this.#reloading = reloaded && renamed;
    await this.open(renamed, "replace", messages, reloaded);
    await this.#refreshTour();
  }

  /** @param {string} query */
  #visit(query) {
    /** @type {string[]} */
    const messages = [];
    const view = parseView(query, (message) => messages.push(message));
    this.#noteCamera(view.camera);
    this.namesDialogue = view.id !== null;
    return this.open(view, "keep", messages);
  }

  #noteLeaving() {
    const { tour, stop } = this.view;
    if (tour) this.leftAt = { tour, stop };
  }

  /** @param {View["camera"]} camera */
  #noteCamera(camera) {
    if (!Array.isArray(camera)) this.usualCamera = camera;
  }

  /**
   * The view as the URL should have it. For a stop that cannot be shown, that leaves out the stand-in dialogue.
   * @param {WantedView} view
   */
  #forAddress(view) {
    return this.absence && view.tour ? { ...view, ...NOWHERE, id: null } : view;
  }

  /**
   * @param {Loaded} loaded
   * @param {View} view
   * @param {Recording} recording
   */
  #show(loaded, view, recording) {
    this.put(loaded, view);
    if (!loaded.absence) this.answers.settle();
    this.tried = this.#triedPhrase();
    if (recording !== "keep") this.#address[recording](formatView(this.#forAddress(view)));
    this.changed();
  }

  #triedPhrase() {
    const { dialogue, moment, view, tried } = this;
    if (!view.phrase) return null;
    const question = { id: dialogue.id, position: moment.position, frame: moment.frame, phrase: view.phrase };
    return tried?.asks(question) && !tried.failure ? tried : new TriedPhrase(this.source, question, this.changed);
  }

  /** @returns {Partial<Loaded>} */
  #reusable() {
    if (!this.isReady) return {};
    const { lens, catalogue, dialogue, tour } = this.state;
    return dialogue === this.#stale ? { lens, catalogue, tour } : this.state;
  }

  /** @param {string | null} query */
  #caseList(query) {
    if (query === null) return null;
    if (this.cases?.query === query) return this.cases;
    return new CaseList(this.source, query, this.changed, (error) => this.say(messageOf(error)));
  }
}
