// Loads what a view needs from a source, with as many requests as possible under way at once.

import { Dialogue } from "../data/dialogue.js";
import { messageOf } from "../wording.js";
import { resolvePlace, resolveRuns, resolveStop } from "./resolve.js";
import { runIdsOf } from "./run-ids.js";
import { NOWHERE } from "./view.js";

/** @import { Catalogue, Scores, Tour } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { Complain, View, WantedView } from "./view.js" */

/**
 * @typedef {object} Loaded
 * @property {Catalogue} catalogue
 * @property {Dialogue} dialogue
 * @property {Map<string, Scores>} scores The scores in this dialogue of each run that has loaded.
 * @property {Tour | null} tour
 * @property {string | null} absence Why the tour's stop cannot be shown. Nothing of `dialogue` may be shown then.
 */

/**
 * @param {Source} source
 * @param {string} id
 * @param {Catalogue} catalogue
 * @param {string[]} runs
 */
export async function loadScores(source, id, catalogue, runs) {
  const ids = Object.entries(runIdsOf(catalogue, runs));
  const scores = await Promise.all(ids.map(([, runId]) => source.scores(id, runId)));
  return new Map(ids.map(([name], index) => [name, scores[index]]));
}

/**
 * A tour, run, dialogue or place that does not exist is reported and left out. Any other failure rejects.
 * @param {Source} source
 * @param {WantedView} wanted
 * @param {Partial<Loaded>} reusable What is already loaded and still current.
 * @param {Complain} complain
 * @returns {Promise<Loaded & { view: View }>}
 */
export async function loadView(source, wanted, reusable, complain) {
  /** @param {unknown} error */
  const report = (error) => {
    complain(messageOf(error));
    return null;
  };
  /** @param {string} name */
  const loadTour = async (name) => (reusable.tour?.name === name ? reusable.tour : source.tour(name));
  /** @param {string | null} id */
  const loadDialogue = async (id) =>
    reusable.dialogue && reusable.dialogue.id.toLowerCase() === id?.toLowerCase()
      ? reusable.dialogue
      : new Dialogue(await source.dialogue(id));

  const found = wanted.tour ? await loadTour(wanted.tour).catch(report) : null;
  const atStop = resolveStop(wanted, found, complain);
  const tour = atStop.tour ? found : null;
  const loadingDialogue = loadDialogue(atStop.id).catch(messageOf);
  const catalogue = reusable.catalogue ?? (await source.catalogue());
  const view = resolveRuns(atStop, catalogue, complain);
  const runs = view.runs ?? catalogue.defaultRuns;
  // Scores load beside the dialogue. They are asked for again after it only if its id was missing or wrong.
  const loadingScores = view.id ? loadScores(source, view.id, catalogue, runs).catch(() => null) : null;
  const [asked, earlyScores] = await Promise.all([loadingDialogue, loadingScores]);
  const isFound = asked instanceof Dialogue;
  if (!isFound && !tour) complain(asked);
  const dialogue = isFound ? asked : (tour && reusable.dialogue) || (await loadDialogue(null));
  // The scores that are already here serve if the app has stopped.
  const known = dialogue === reusable.dialogue ? reusable.scores : undefined;
  const fresh = (isFound && earlyScores) || known || (await loadScores(source, dialogue.id, catalogue, runs));
  const absence = tour && absenceOf(asked, view.mention);
  const placed = resolvePlace(isFound && !absence ? view : { ...view, ...NOWHERE }, dialogue, complain);
  return { view: placed, catalogue, dialogue, scores: new Map([...(known ?? []), ...fresh]), tour, absence };
}

/** @type {(dialogueOrFailure: Dialogue | string, mention: string | null) => string | null} */
function absenceOf(asked, mention) {
  if (!(asked instanceof Dialogue)) return asked;
  return mention && !asked.mention(mention) ? `Dialogue ${asked.id} has no mention '${mention}'.` : null;
}
