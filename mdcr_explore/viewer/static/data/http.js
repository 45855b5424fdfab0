// The source of the running app. Its URLs are relative, so that the app can be served under any path.

/** @import { LinksPayload, Note, Refusal, Scores } from "./payloads.js" */
/** @import { QueryParameters, Source, Writer } from "./source.js" */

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
    throw new Error("The app does not answer. Is it still running?");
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
const get = async (route, parameters) => (await request(urlOf(route, parameters))).json();

/**
 * @template Payload
 * @param {string} route
 * @param {object} content
 * @returns {Promise<Payload>}
 */
async function post(route, content) {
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

/** @type {Source["scores"]} */
async function scores(id, run) {
  /** @type {Scores} */
  const found = await get("scores", { id, run });
  shareNotes(Object.values(found));
  return found;
}

/** @type {Source["links"]} */
async function links(id, run) {
  /** @type {LinksPayload} */
  const found = await get("links", { id, run });
  shareNotes(found.mentions);
  return found;
}

/** @type {Writer} */
export const httpWriter = {
  suggestions: () => get("labels"),
  readNote: ({ run, dialogue, mention }) => get("saved_note", { run, dialogue, mention }),
  writeNote: ({ run, dialogue, mention }, text, base) => post("note", { run, dialogue, mention, text, base }),
  tag: ({ run, dialogue, mention }, tag, present) => post("tag", { run, dialogue, mention, tag, present }),
  bookmark: (view, runIds, caption, tour) => post("bookmark", { view, run_ids: runIds, caption, tour }),
  saveAnswers: (name, answers, replace) => post("answers", { name, answers, replace }),
  async exported(kind, parameters) {
    const response = await request(urlOf(`export/${kind}`, parameters));
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
    return new File([await response.blob()], name ?? kind);
  },
};

/** @type {Source} */
export const httpSource = {
  catalogue: () => get("catalogue"),
  dialogues: () => get("dialogues"),
  dialogue: (id) => get("dialogue", { id }),
  scores,
  links,
  tour: (name) => get("tour", { name }),
  cases: (query) => get("cases", { query }),
  resolve: (question) => get("resolution", { ...question }),
  hasResolver: true,
  ownTour: null,
  screenshotUrl: (id, frame, labelled) => urlOf("screenshot", { id, frame, labelled: Number(labelled) }),
  writer: httpWriter,
};
