// Checks a wanted view against the data that has loaded, and fills in the defaults.

import { selectionOf } from "./discourse.js";
import { parseView } from "./url.js";
import { NO_UNIT, NOT_REVIEWING } from "./view.js";

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Catalogue, Tour } from "../data/payloads.js" */
/** @import { Complain, View, WantedView } from "./view.js" */

/**
 * A view that names a tour and no dialogue is replaced by the view saved in its stop.
 * @param {WantedView} view
 * @param {Tour | null} tour
 * @param {Complain} complain
 * @returns {WantedView}
 */
export function resolveStop(view, tour, complain) {
  const asked = view.stop ?? 1;
  const exists = Boolean(tour?.stops[asked - 1]);
  if (tour && !exists) complain(`The tour '${tour.name}' has no stop ${asked}.`);
  if (!tour?.stops.length) return { ...view, tour: null, stop: null };
  const stop = exists ? asked : 1;
  if (view.id) return { ...view, stop };
  const saved = parseView(tour.stops[stop - 1].view, complain);
  const quiz = view.quiz === "off" ? saved.quiz : view.quiz;
  const camera = saved.camera ?? view.camera;
  return { ...saved, ...NOT_REVIEWING, quiz, camera, present: view.present, tour: tour.name, stop, cases: null };
}

/**
 * Drops gold that the source does not have, and reviewing where nothing can be saved.
 * @type {(view: WantedView, catalogue: Catalogue, complain: Complain) => WantedView}
 */
export function resolveGold(view, { correction, coders, readOnly }, complain) {
  if (readOnly && (view.coder || view.queue || view.blind === "1" || view.review === "1")) {
    complain("Nothing can be reviewed here, since nothing can be saved.");
    return { ...view, ...NOT_REVIEWING, gold: correction?.coder ?? null };
  }
  if (view.coder || !view.gold || view.gold === correction?.coder) return view;
  const lack = coders ? "There is no coder" : "This file has no gold corrected by";
  complain(`${lack} '${view.gold}'. ${correction?.note ?? "The published gold is shown."}`);
  return { ...view, gold: null };
}

/**
 * Drops the runs that the catalogue does not list, and all that is withheld from a blind coder.
 * @param {WantedView} view
 * @param {Catalogue} catalogue
 * @param {Complain} complain
 * @returns {WantedView}
 */
export function resolveRuns(view, catalogue, complain) {
  if (view.blind === "1") {
    if (view.discourse === "1" || view.unit !== null) complain("A blind review has no discourse layer.");
    return { ...view, ...NO_UNIT, runs: null, cases: null, quiz: "off", phrase: null, discourse: "0" };
  }
  /** @param {string} name */
  const isKnown = (name) => catalogue.runs.some((run) => run.name === name);
  for (const name of view.runs ?? []) if (!isKnown(name)) complain(`There is no run '${name}'.`);
  return { ...view, runs: view.runs?.filter(isKnown) ?? null };
}

/**
 * Drops a unit, relation or correction that the dialogue does not have. A unit turns the discourse layer on.
 * @type {(view: WantedView, dialogue: Dialogue, complain: Complain) => Partial<WantedView>}
 */
function resolveUnit(view, dialogue, complain) {
  const { unit, relation, repairs } = selectionOf(view, dialogue);
  if (!unit) {
    const lack = dialogue.discourse ? `unit '${view.unit}'` : "discourse layer";
    if (view.unit !== null) complain(`Dialogue ${dialogue.id} has no ${lack}.`);
    else if (view.related !== null || view.correction) complain("A relation or a correction needs a unit.");
    return NO_UNIT;
  }
  if (view.related !== null && !relation) complain(`No relation leads from unit ${view.related} to unit ${unit.id}.`);
  const whyNot = repairs.length ? repairs[0].whyNot : `Unit ${unit.id} has no part in a correction.`;
  if (view.correction && whyNot) complain(whyNot);
  return { discourse: "1", related: relation ? view.related : null, correction: whyNot ? null : view.correction };
}

/**
 * Drops a step, action, mention, block or word that the dialogue does not have, and works out the step from the rest.
 * @param {WantedView} view
 * @param {Dialogue} dialogue
 * @param {Complain} complain
 * @returns {View}
 */
export function resolvePlace(view, dialogue, complain) {
  /**
   * @template Key, Part
   * @param {string} name
   * @param {Key | null} key
   * @param {(key: Key) => Part | null | undefined} find
   */
  function lookUp(name, key, find) {
    if (key === null) return null;
    const part = find(key);
    if (!part) complain(`Dialogue ${dialogue.id} has no ${name} '${key}'.`);
    return part;
  }
  const mention = lookUp("mention", view.mention, (id) => dialogue.mention(id));
  const action = lookUp("action", view.action, (index) => dialogue.actions[index]);
  const block = lookUp("block", view.block, (label) => dialogue.blocks.find((each) => each.label === label));
  const lineOfWord = lookUp("word", view.word, (position) => dialogue.lineAt(position));
  const statedStep = lookUp("step", view.step, (index) => dialogue.steps[index]) ? view.step : null;
  // The first step shows an empty floor, so a visitor who named no dialogue starts at its largest target.
  const largest = view.id ? null : dialogue.targets.toSorted((a, b) => b.boxes.length - a.boxes.length)[0];
  const impliedStep = mention?.line.step ?? lineOfWord?.step ?? selectionOf(view, dialogue).unit?.step;
  return {
    ...view,
    ...resolveUnit(view, dialogue, complain),
    id: dialogue.id,
    step: action?.line.step ?? statedStep ?? impliedStep ?? largest?.line.step ?? 0,
    action: action?.index ?? null,
    mention: mention?.id ?? null,
    block: block?.label ?? null,
    word: lineOfWord ? view.word : null,
  };
}
