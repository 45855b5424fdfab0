// Reads and writes a view as a query string.

import { MOST_RUNS } from "../constants.js";
import { CAMERAS, CHOICES, SIDES } from "./view.js";

/** @import { Pose } from "../data/payloads.js" */
/** @import { Choices, Complain, WantedView } from "./view.js" */

const CHOICE_NAMES = /** @type {(keyof Choices)[]} */ (Object.keys(CHOICES));
const FARTHEST = 1e5;

/**
 * @param {string | null} text
 * @param {Complain} complain
 * @returns {WantedView["camera"]}
 */
function parseCamera(text, complain) {
  const named = CAMERAS.find((name) => name === text);
  if (named || !text) return named ?? null;
  const numbers = text.split("_").map((part) => Number(part || Number.NaN));
  if (numbers.length === 5 && numbers.every((value) => Math.abs(value) < FARTHEST))
    return /** @type {Pose} */ (numbers);
  complain(`'${text}' is no camera: it takes overview, auto or x_y_z_yaw_pitch.`);
  return null;
}

/** @type {(text: string | null, complain: Complain) => WantedView["correction"]} */
function parseSide(text, complain) {
  const side = SIDES.find((name) => name === text) ?? null;
  if (text && !side) complain(`correction cannot be '${text}': it takes ${SIDES.join(", ")}.`);
  return side;
}

/**
 * @param {URLSearchParams} parameters
 * @param {Complain} complain
 */
function parseChoices(parameters, complain) {
  const chosen = CHOICE_NAMES.map((name) => {
    /** @type {readonly string[]} */
    const choices = CHOICES[name];
    const text = parameters.get(name) || choices[0];
    if (choices.includes(text)) return [name, text];
    complain(`${name} cannot be '${text}': it takes ${choices.join(", ")}.`);
    return [name, choices[0]];
  });
  return /** @type {Choices} */ (Object.fromEntries(chosen));
}

/**
 * @param {URLSearchParams} parameters
 * @param {Complain} complain
 */
function parseRuns(parameters, complain) {
  const runs = [...new Set(parameters.getAll("run").filter(Boolean))];
  if (runs.length > MOST_RUNS) complain(`Only ${MOST_RUNS} runs can be shown at once.`);
  return parameters.has("run") ? runs.slice(0, MOST_RUNS) : null;
}

/**
 * A parameter with a wrong value is reported, and takes its default.
 * @param {string} query
 * @param {Complain} complain
 * @returns {WantedView}
 */
export function parseView(query, complain = () => {}) {
  const parameters = new URLSearchParams(query);
  /** @param {string} name */
  const text = (name) => parameters.get(name) || null;
  /** @param {string} name */
  const number = (name) => {
    const value = text(name);
    if (value && /^\d+$/.test(value)) return Number(value);
    if (value) complain(`'${value}' is no ${name}: it takes a whole number.`);
    return null;
  };
  return {
    id: text("id"),
    camera: parseCamera(text("camera"), complain),
    step: number("step"),
    action: number("action"),
    mention: text("mention"),
    block: text("block"),
    word: number("word"),
    unit: number("unit"),
    related: number("related"),
    correction: parseSide(text("correction"), complain),
    phrase: text("phrase"),
    tour: text("tour"),
    stop: number("stop"),
    gold:
      text("gold")
        ?.replace(/^\s*published\s*$/i, "")
        .trim() || null,
    coder: text("coder")?.trim() || null,
    queue: text("queue"),
    // An empty query is a case list too: that of the Errors page with no filters.
    cases: parameters.get("cases"),
    ...parseChoices(parameters, complain),
    runs: parseRuns(parameters, complain),
  };
}

/**
 * Leaves out every parameter that has its default value.
 * @param {WantedView} view
 */
export function formatView(view) {
  const parameters = new URLSearchParams();
  /** @param {Record<string, string | number | null>} values */
  const add = (values) => {
    for (const [name, value] of Object.entries(values)) if (value !== null) parameters.append(name, String(value));
  };
  const { id, step, action, mention, block, word, runs, camera, tour, stop, cases, gold, coder, queue } = view;
  add({ id, step, action, mention, block, word, unit: view.unit, related: view.related, correction: view.correction });
  if (runs) for (const run of runs.length ? runs : [""]) add({ run });
  for (const name of CHOICE_NAMES) if (view[name] !== CHOICES[name][0]) add({ [name]: view[name] });
  add({ camera: Array.isArray(camera) ? camera.map((value) => Number(value.toFixed(2))).join("_") : camera });
  add({ phrase: view.phrase || null, tour, stop, cases, gold, coder, queue });
  return String(parameters);
}
