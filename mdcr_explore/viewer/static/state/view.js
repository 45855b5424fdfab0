// A view is everything that a URL says. `docs/viewer.md` lists the parameters.

/** @import { Pose } from "../data/payloads.js" */
/** @import { Lens } from "../data/source.js" */

export const QUIZ_STAGES = /** @type {const} */ (["phrase", "model", "gold"]);

export const SIDES = /** @type {const} */ (["before", "after"]);

/** The settings that take one of a few values. The first value of each is its default. */
export const CHOICES = /** @type {const} */ ({
  boxes: ["auto", "outline", "blocks", "merged"],
  links: ["current", "all", "none"],
  picture: ["screenshot", "drawing"],
  labels: ["0", "1"],
  inset: ["1", "0"],
  response: ["1", "0"],
  differences: ["0", "1"],
  discourse: ["0", "1"],
  actions: ["folded", "unfolded"],
  quiz: ["off", ...QUIZ_STAGES],
  present: ["0", "1"],
  blind: ["0", "1"],
  review: ["0", "1"],
});

/** The cameras that move by themselves. Null stands for the Builder's eye. */
export const CAMERAS = /** @type {const} */ ([null, "overview", "auto"]);

/** @typedef {(typeof CAMERAS)[number]} NamedCamera */
/** @typedef {{ [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }} Choices */

/**
 * Where in a dialogue a view is. A move replaces all of it.
 * @typedef {object} Place
 * @property {number | null} step
 * @property {number | null} action
 * @property {string | null} mention
 * @property {string | null} block
 * @property {number | null} word The position of a word to mark.
 * @property {number | null} unit A unit of the discourse layer.
 * @property {number | null} related The source of a relation to that unit, which selects the relation.
 * @property {(typeof SIDES)[number] | null} correction Which side of the unit's correction the scene shows.
 */

/**
 * @typedef {object} Context
 * @property {string | null} id The dialogue's id. Null stands for the default dialogue.
 * @property {string[] | null} runs Null stands for the default runs.
 * @property {Pose | NamedCamera} camera
 * @property {string | null} phrase What the resolver is asked about. It is empty while the user has typed nothing.
 * @property {string | null} tour
 * @property {number | null} stop Counted from 1.
 * @property {string | null} cases The Errors page's query string.
 * @property {string | null} gold The coder whose decisions lie over the published gold.
 * @property {string | null} coder Who is reviewing. Their own gold is shown, whatever `gold` says.
 * @property {string | null} queue
 */

/** @typedef {Context & Place & Choices} WantedView A view as it is asked for, before its dialogue has loaded. */
/** @typedef {WantedView & { id: string, step: number }} View A view whose place exists in its dialogue. */
/** @typedef {(message: string) => void} Complain Reports to the user a part of a view that cannot be shown. */

export const NO_UNIT = { unit: null, related: null, correction: null };

/** @type {Place} */
export const NOWHERE = { step: null, action: null, mention: null, block: null, word: null, ...NO_UNIT };

export const NOT_REVIEWING = /** @type {const} */ ({ coder: null, blind: "0", queue: null, review: "0" });

/** @type {(view: WantedView) => Lens} */
export const lensOf = ({ gold, coder, blind }) => ({
  gold: coder ? null : gold,
  coder,
  blind: blind === "1" ? blind : null,
});

/**
 * The quiz setting to use at a new place: a quiz that is on goes back to its first stage.
 * @param {WantedView} view
 */
export const restartedQuiz = (view) => (view.quiz === "off" ? "off" : QUIZ_STAGES[0]);
