// Moves along a sequence of views: a tour's stops, a list of cases, or the stages of a quiz.

import { byTarget, byUtterance } from "./moves.js";
import { freshQuiz, NOWHERE, parseView, QUIZ_STAGES } from "./url.js";

/** The place of the view in its case list; once the user has stepped away, the last place it had. */
export function caseIndex({ cases, opening, view }) {
  const { id, mention } = opening ?? view;
  const index = cases.items.findIndex((item) => item[0] === id && item[1] === mention);
  if (index >= 0) cases.index = index;
  return cases.index;
}

async function byCase(session, by) {
  if (!session.cases.items) await session.cases.ready;
  const item = session.cases?.items?.[caseIndex(session) + by];
  if (!item) return;
  const { view } = session;
  const [id, mention] = item;
  await session.open({ ...view, ...NOWHERE, id, mention, camera: null, quiz: freshQuiz(view) }, "replace");
}

function byStop(session, by) {
  const { view, tour } = session;
  const stop = (session.opening?.stop ?? view.stop) + by;
  if (!tour.stops[stop - 1]) return false;
  // A quiz that the stop itself began ends with it.
  const quiz = parseView(tour.stops[view.stop - 1].view, () => {}).quiz === "off" ? freshQuiz(view) : "off";
  session.open({ ...view, id: null, stop, quiz }, "replace");
  return true;
}

export function byTrail(session, by) {
  if (session.view.tour) byStop(session, by);
  else if (session.cases) byCase(session, by);
}

function move(session, change) {
  session.go(change);
  return Boolean(change);
}

function byQuiz(session, by) {
  const { view, moment } = session;
  const stages = QUIZ_STAGES.filter((stage) => stage !== "model" || session.runs.length);
  const quiz = moment.target && stages[stages.indexOf(view.quiz) + by];
  if (quiz) return move(session, { quiz });
  if (view.tour) return byStop(session, by);
  if (session.cases) return Boolean(byCase(session, by));
  const place = byTarget(session, by);
  return move(session, place && { ...place, quiz: stages.at(by > 0 ? 0 : -1) });
}

/** What an arrow key does. Returns whether there was anywhere to go. */
export function step(session, by) {
  return session.view.quiz === "off" ? move(session, byUtterance(session, by)) : byQuiz(session, by);
}

/** What a clicker and autoplay do: in a tour, they go from stop to stop. */
export function advance(session, by) {
  return session.view.tour && session.view.quiz === "off" ? byStop(session, by) : step(session, by);
}

export function toggleQuiz(session) {
  if (session.view.quiz !== "off") return session.go({ quiz: "off" });
  const place = session.moment.target ? {} : (byTarget(session, 1) ?? byTarget(session, -1));
  if (place) session.go({ ...place, quiz: QUIZ_STAGES[0] });
  else session.say("This dialogue has no grounded mention to ask about.");
}
