// Views and URLs hold the names of runs. Requests use their ids, which a rename does not change.

/** @import { Catalogue, RunIds } from "../data/payloads.js" */
/** @import { WantedView } from "./view.js" */

/** @type {(catalogue: Catalogue, names: string[]) => RunIds} */
export function runIdsOf(catalogue, names) {
  return Object.fromEntries(catalogue.runs.filter((run) => names.includes(run.name)).map((run) => [run.name, run.id]));
}

/**
 * What a run of an earlier catalogue is called now, or null if it has been deleted.
 * @type {(name: string, before: Catalogue, now: Catalogue) => string | null}
 */
export function currentName(name, before, now) {
  const id = before.runs.find((run) => run.name === name)?.id;
  return id ? (now.runs.find((run) => run.id === id)?.name ?? null) : name;
}

/**
 * The view with its runs, and those of its case list, under their current names. Deleted runs are left out.
 * @template {WantedView} AnyView
 * @param {AnyView} view
 * @param {Catalogue} before
 * @param {Catalogue} now
 * @returns {AnyView}
 */
export function withCurrentNames(view, before, now) {
  const runs = view.runs?.flatMap((name) => currentName(name, before, now) ?? []) ?? null;
  if (view.cases === null) return { ...view, runs };
  const cases = new URLSearchParams(view.cases);
  for (const key of ["run", "versus"]) {
    const name = cases.get(key);
    const current = name && currentName(name, before, now);
    if (name && !current) return { ...view, runs, cases: null };
    if (current) cases.set(key, current);
  }
  return { ...view, runs, cases: String(cases) };
}
