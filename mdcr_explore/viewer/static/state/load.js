// Loads what a view needs from a source, with as many requests as possible under way at once.

import { Dialogue } from "../data/dialogue.js";
import { JudgedLinks } from "../data/judged-links.js";
import { messageOf } from "../wording.js";
import { resolveGold, resolvePlace, resolveRuns, resolveStop } from "./resolve.js";
import { lensOf, NOWHERE } from "./view.js";

/** @import { Catalogue, LinksPayload, Scores, Tour } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { Complain, View, WantedView } from "./view.js" */

/**
 * @typedef {object} Loaded
 * @property {Source} source Set to the gold that the other fields were loaded under.
 * @property {string} lens A key that identifies that gold.
 * @property {Catalogue} catalogue
 * @property {Dialogue} dialogue
 * @property {Map<string, Scores>} scores The scores in this dialogue of each box run that has loaded.
 * @property {Map<string, JudgedLinks>} links The same for each links run.
 * @property {Tour | null} tour
 * @property {string | null} absence Why the tour's stop cannot be shown. Nothing of `dialogue` may be shown then.
 */
/** @typedef {{ scores: Map<string, Scores>, links: Map<string, LinksPayload> }} Fetched */

/**
 * @param {Source} source
 * @param {string} id
 * @param {Catalogue} catalogue
 * @param {string[]} runs
 * @returns {Promise<Fetched>}
 */
export async function loadScores(source, id, catalogue, runs) {
  /** @type {Fetched} */
  const { scores, links } = { scores: new Map(), links: new Map() };
  const loading = catalogue.runs
    .filter(({ name }) => runs.includes(name))
    .map(async (run) =>
      run.task === "links"
        ? links.set(run.name, await source.links(id, run.id))
        : scores.set(run.name, await source.scores(id, run.id)),
    );
  await Promise.all(loading);
  return { scores, links };
}

/**
 * Adds fetched scores to the known ones. A known links run keeps its object, so that the transcript is not built again.
 * @type {(known: Partial<Loaded>, fetched: Fetched | null, dialogue: Dialogue) => Pick<Loaded, "scores" | "links">}
 */
export function withScores(known, fetched, dialogue) {
  const links = new Map(known.links);
  for (const [name, payload] of fetched?.links ?? []) {
    if (!links.has(name)) links.set(name, new JudgedLinks(payload, dialogue));
  }
  return { scores: new Map([...(known.scores ?? []), ...(fetched?.scores ?? [])]), links };
}

/**
 * A tour, run, dialogue or place that does not exist is reported and left out. Any other failure rejects.
 * @param {Source} anySource
 * @param {WantedView} wanted
 * @param {Partial<Loaded>} loaded What is already loaded and still current.
 * @param {Complain} complain
 * @returns {Promise<Loaded & { view: View }>}
 */
export async function loadView(anySource, wanted, loaded, complain) {
  /** @param {unknown} error */
  const report = (error) => {
    complain(messageOf(error));
    return null;
  };
  /** @param {string} name */
  const loadTour = async (name) => (loaded.tour?.name === name ? loaded.tour : anySource.tour(name));
  const found = wanted.tour ? await loadTour(wanted.tour).catch(report) : null;
  const atStop = resolveStop(wanted, found, complain);
  const tour = atStop.tour ? found : null;

  const lens = JSON.stringify(lensOf(atStop));
  const source = anySource.under?.(lensOf(atStop)) ?? anySource;
  const reusable = loaded.lens === lens ? loaded : {};
  /** @param {string | null} id */
  const loadDialogue = async (id) =>
    reusable.dialogue && reusable.dialogue.id.toLowerCase() === id?.toLowerCase()
      ? reusable.dialogue
      : new Dialogue(await source.dialogue(id));
  const loadingDialogue = loadDialogue(atStop.id).catch(messageOf);
  const catalogue = reusable.catalogue ?? (await source.catalogue());
  const allowed = resolveGold(atStop, catalogue, complain);
  if (allowed !== atStop) return loadView(anySource, allowed, loaded, complain);
  const view = resolveRuns(atStop, catalogue, complain);
  const runs = view.runs ?? catalogue.defaultRuns;
  // Scores load beside the dialogue. They are asked for again after it only if its id was missing or wrong.
  const loadingScores = view.id ? loadScores(source, view.id, catalogue, runs).catch(() => null) : null;
  const [asked, earlyScores] = await Promise.all([loadingDialogue, loadingScores]);
  const isFound = asked instanceof Dialogue;
  if (!isFound && !tour) complain(asked);
  const dialogue = isFound ? asked : (tour && reusable.dialogue) || (await loadDialogue(null));
  // If the app has stopped, the scores that were loaded before are kept.
  const isKnown = dialogue === reusable.dialogue;
  const fresh = (isFound && earlyScores) || (isKnown ? null : await loadScores(source, dialogue.id, catalogue, runs));
  const absence = tour && absenceOf(asked, view.mention);
  const placed = resolvePlace(isFound && !absence ? view : { ...view, ...NOWHERE }, dialogue, complain);
  const scores = withScores(isKnown ? reusable : {}, fresh, dialogue);
  return { view: placed, source, lens, catalogue, dialogue, ...scores, tour, absence };
}

/** @type {(dialogueOrFailure: Dialogue | string, mention: string | null) => string | null} */
function absenceOf(asked, mention) {
  if (!(asked instanceof Dialogue)) return asked;
  return mention && !asked.mention(mention) ? `Dialogue ${asked.id} has no mention '${mention}'.` : null;
}
