// Moves along a trail, which is a sequence of views: a tour's stops, a list of cases, or the stages of a quiz.

import { bySide } from "./discourse.js";
import { byTarget, byUtterance } from "./moves.js";
import { NOWHERE, QUIZ_STAGES, restartedQuiz } from "./view.js";

/** @import { Direction } from "./moves.js" */
/** @import { Recording, Session } from "./session.js" */
/** @import { View } from "./view.js" */

/** @typedef {(session: Session, by: Direction) => boolean} Walk Returns whether there was anywhere to go. */

/** @type {(session: Session, by: Direction) => Promise<void>} */
async function byCase(session, by) {
  if (!session.cases?.items) await session.cases?.settled;
  const { cases, opening, view } = session;
  const item = cases?.items?.[cases.locate(opening ?? view) + by];
  if (!item) return;
  const [id, mention] = item;
  const camera = session.usualCamera;
  await session.open({ ...view, ...NOWHERE, id, mention, camera, quiz: restartedQuiz(view), phrase: null }, "replace");
}

/** @type {Walk} */
function byStop(session, by) {
  const { view, tour } = session;
  const stop = (session.opening?.stop ?? view.stop ?? 1) + by;
  if (!tour?.stops[stop - 1]) return false;
  openStop(session, { tour: tour.name, stop }, "replace");
  return true;
}

/** @type {(session: Session, at: Pick<View, "tour" | "stop">, recording: Recording) => void} */
function openStop(session, at, recording) {
  const { view, usualCamera } = session;
  session.open({ ...view, ...at, id: null, camera: usualCamera, quiz: restartedQuiz(view) }, recording);
}

/** @param {Session} session */
export function resumeTour(session) {
  if (session.leftAt) openStop(session, session.leftAt, "push");
}

/**
 * Goes to the next or previous stop of the tour, or case of the list.
 * @type {(session: Session, by: Direction) => void}
 */
export function byTrail(session, by) {
  if (session.view.tour) byStop(session, by);
  else if (session.cases) byCase(session, by);
}

/** @type {(session: Session, change: Partial<View> | null) => boolean} */
function move(session, change) {
  session.go(change);
  return Boolean(change);
}

/** @type {Walk} */
function byQuiz(session, by) {
  const { view, moment } = session;
  const hasModel = session.boxRuns.length || moment.question === "antecedent";
  /** @type {View["quiz"][]} */
  const stages = QUIZ_STAGES.filter((stage) => stage !== "model" || hasModel);
  const quiz = moment.question && !session.absence && stages[stages.indexOf(view.quiz) + by];
  if (quiz) return move(session, { quiz });
  if (view.tour) return byStop(session, by);
  if (session.cases) {
    byCase(session, by);
    return true;
  }
  const place = byTarget(session, by);
  return move(session, place && { ...place, quiz: stages[by > 0 ? 0 : stages.length - 1] });
}

/**
 * What an arrow key does: it goes by utterance, by stage in a quiz, or first to a correction's other side.
 * @type {Walk}
 */
export function byArrow(session, by) {
  if (session.absence) return byStop(session, by);
  if (move(session, bySide(session, by))) return true;
  return session.view.quiz === "off" ? move(session, byUtterance(session, by)) : byQuiz(session, by);
}

/**
 * What a clicker and autoplay do: the same as an arrow key, except that a tour goes from stop to stop.
 * @type {Walk}
 */
export function advance(session, by) {
  const goesByStop = session.view.tour && session.view.quiz === "off" && !(by > 0 && bySide(session, by));
  return goesByStop ? byStop(session, by) : byArrow(session, by);
}

/** @param {Session} session */
export function toggleQuiz(session) {
  if (session.view.quiz !== "off") return session.go({ quiz: "off" });
  // In a tour the view stays at the current stop, and the quiz begins at the next stop that has a question.
  const stays = session.moment.question || session.view.tour;
  const place = stays ? {} : (byTarget(session, 1) ?? byTarget(session, -1));
  if (place) session.go({ ...place, quiz: QUIZ_STAGES[0], phrase: null });
  else session.say("This dialogue has no grounded mention to ask about.");
}
