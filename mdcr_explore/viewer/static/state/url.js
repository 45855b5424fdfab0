// A view is everything that a URL says. `docs/viewer.md` lists the parameters.

import { MOST_RUNS } from "../constants.js";

export const QUIZ_STAGES = ["phrase", "model", "gold"];

/** Where in a dialogue a view is. A move replaces all of it. */
export const NOWHERE = { step: null, action: null, mention: null, block: null };

const TEXTS = ["id", "mention", "block", "tour"];
const NUMBERS = ["step", "action", "stop"];
/** The first of each list is the default, which URLs leave out. */
const CHOICES = {
  boxes: ["blocks", "merged"],
  links: ["current", "all", "none"],
  picture: ["screenshot", "drawing"],
  labels: ["0", "1"],
  inset: ["1", "0"],
  actions: ["folded", "unfolded"],
  quiz: ["off", ...QUIZ_STAGES],
  present: ["0", "1"],
};

const FARTHEST = 1e5;

/** A new place starts a quiz again. */
export const freshQuiz = (view) => (view.quiz === "off" ? "off" : QUIZ_STAGES[0]);

function parsePose(text, complain) {
  if (!text) return null;
  const pose = text.split("_").map((part) => Number(part || Number.NaN));
  if (pose.length === 5 && pose.every((value) => Math.abs(value) < FARTHEST)) return pose;
  complain(`'${text}' is no camera: it takes x_y_z_yaw_pitch.`);
  return null;
}

/** The view of a query string. What cannot be used is left out and told to `complain`. */
export function parseView(query, complain) {
  const parameters = new URLSearchParams(query);
  const view = { cases: parameters.get("cases"), camera: parsePose(parameters.get("camera"), complain) };
  for (const name of TEXTS) view[name] = parameters.get(name) || null;
  for (const name of NUMBERS) {
    const text = parameters.get(name) ?? "";
    view[name] = /^\d+$/.test(text) ? Number(text) : null;
    if (text && view[name] === null) complain(`'${text}' is no ${name}: it takes a whole number.`);
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    const text = parameters.get(name) || choices[0];
    view[name] = choices.includes(text) ? text : choices[0];
    if (view[name] !== text) complain(`${name} cannot be '${text}': it takes ${choices.join(", ")}.`);
  }
  const runs = [...new Set(parameters.getAll("run").filter(Boolean))];
  if (runs.length > MOST_RUNS) complain(`Only ${MOST_RUNS} runs can be shown at once.`);
  view.runs = parameters.has("run") ? runs.slice(0, MOST_RUNS) : null;
  return view;
}

export function formatView(view) {
  const pairs = ["id", "step", "action", "mention", "block"].map((name) => [name, view[name]]);
  if (view.runs) pairs.push(...(view.runs.length ? view.runs : [""]).map((run) => ["run", run]));
  for (const [name, choices] of Object.entries(CHOICES)) if (view[name] !== choices[0]) pairs.push([name, view[name]]);
  if (view.camera) pairs.push(["camera", view.camera.map((value) => Number(value.toFixed(2))).join("_")]);
  pairs.push(...["tour", "stop", "cases"].map((name) => [name, view[name]]));
  return String(new URLSearchParams(pairs.filter(([, value]) => value !== null)));
}
