// The source of the running app. Its URLs are relative, so that the app can be served under any path.

/** @import { LinksPayload, Note, Refusal, Scores } from "./payloads.js" */
/** @import { Lens, QueryParameters, Source, Writer } from "./source.js" */

/** The app did not answer, so the request may or may not have arrived. Any other error means that the app refused it. */
export class NoAnswerError extends Error {}

/**
 * @param {string} route
 * @param {QueryParameters} parameters
 */
function urlOf(route, parameters = {}) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => [name, String(one)]),
  );
  return `api/${route}?${new URLSearchParams(pairs)}`;
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new NoAnswerError("The app does not answer. Is it still running?");
  });
  if (response.ok) return response;
  /** @type {Partial<Refusal>} */
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The app answered with status ${response.status}.`);
}

/**
 * @template Payload
 * @param {string} route
 * @param {QueryParameters} [parameters]
 * @returns {Promise<Payload>}
 */
export const get = async (route, parameters) => (await request(urlOf(route, parameters))).json();

/** @type {(route: string, parameters: QueryParameters) => Promise<string>} */
export const getText = async (route, parameters) => (await request(urlOf(route, parameters))).text();

/**
 * @template Payload
 * @param {string} route
 * @param {object} content
 * @returns {Promise<Payload>}
 */
export async function post(route, content) {
  const body = JSON.stringify(content);
  const headers = { "Content-Type": "application/json" };
  // Browsers finish a small request even when its tab closes.
  return (await request(urlOf(route), { method: "POST", headers, body, keepalive: body.length < 15000 })).json();
}

/** @type {Map<string, Note>} */
const notes = new Map();

/**
 * Each case keeps one note object, so that an editor that is open across a refresh still updates it.
 * @param {{ note?: Note }[]} cases
 */
function shareNotes(cases) {
  for (const each of cases) {
    if (!each.note) continue;
    const key = JSON.stringify([each.note.dialogue, each.note.run, each.note.mention]);
    each.note = Object.assign(notes.get(key) ?? {}, each.note);
    notes.set(key, each.note);
  }
}

/** @type {(lens: Partial<Lens>) => Writer} */
const writerUnder = (lens) => ({
  suggestions: () => get("labels"),
  readNote: ({ run, dialogue, mention }) => get("saved_note", { run, dialogue, mention }),
  writeNote: ({ run, dialogue, mention }, text, base) => post("note", { run, dialogue, mention, text, base }),
  tag: ({ run, dialogue, mention }, tag, present) => post("tag", { run, dialogue, mention, tag, present }),
  bookmark: (view, runIds, caption, tour) => post("bookmark", { view, run_ids: runIds, caption, tour }),
  saveAnswers: (name, answers, replace) => post("answers", { name, answers, replace }),
  example: (parameters) => getText("export/example", { ...parameters, ...lens }),
  examplePreview: (parameters) => get("export/example_preview", { ...parameters, ...lens }),
  async exported(kind, parameters) {
    const response = await request(urlOf(`export/${kind}`, { ...parameters, ...lens }));
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
    return new File([await response.blob()], name ?? kind);
  },
});

/** @type {(lens: Partial<Lens>) => Source} */
const sourceUnder = (lens) => ({
  catalogue: () => get("catalogue", lens),
  dialogues: () => get("dialogues", lens),
  dialogue: (id) => get("dialogue", { id, ...lens }),
  async scores(id, run) {
    /** @type {Scores} */
    const found = await get("scores", { id, run, ...lens });
    shareNotes(Object.values(found));
    return found;
  },
  async links(id, run) {
    /** @type {LinksPayload} */
    const found = await get("links", { id, run, ...lens });
    shareNotes(found.mentions);
    return found;
  },
  tour: (name) => get("tour", { name }),
  cases: (query) => get("cases", { query, ...lens }),
  resolve: (question) => get("resolution", { ...question, ...lens }),
  hasResolver: !lens.blind,
  ownTour: null,
  screenshotUrl: (id, frame, labelled) => urlOf("screenshot", { id, frame, labelled: Number(labelled) }),
  under: sourceUnder,
  writer: lens.blind ? null : writerUnder(lens),
});

export const httpWriter = writerUnder({});
export const httpSource = sourceUnder({});
