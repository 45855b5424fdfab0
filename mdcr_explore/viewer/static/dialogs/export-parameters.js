// Turns the view on show into the parameters of an exported figure or animation.

import { correctionKey } from "../panels/correction-legend.js";
import { iouText } from "../wording.js";

/** @import { QueryParameters } from "../data/source.js" */
/** @import { Session } from "../state/session.js" */

const USUAL_UTTERANCES = 3;
export const MOST_UTTERANCES = 12;

/**
 * The parameters that figures and animations share.
 * @type {(session: Session) => QueryParameters}
 */
export const sceneOptions = ({ dialogue, view, runs, shot }) => ({
  id: dialogue.id,
  run: dialogue.isLogOnly ? [] : runs,
  per_block: Number(shot.boxes !== "merged"),
  outlines: Number(shot.boxes === "outline"),
  response: view.response,
  labels: view.labels,
  quiz: view.quiz,
  second_reading: 1,
});

/**
 * An outline that belongs to no run: a tried phrase's answer, a side of a correction, or the audience's answer.
 * @type {(session: Session) => QueryParameters}
 */
export function extraOutline(session) {
  const { view, moment, tried } = session;
  if (view.phrase) {
    const { labels = [], reason = "no answer" } = tried?.resolution ?? {};
    const name = `“${view.phrase}”, by the resolver (uses world state)`;
    return { extra_kind: "resolver", extra: labels, extra_name: name, extra_detail: reason, block: null, response: 0 };
  }
  const key = correctionKey(session);
  if (key) {
    const detail = [key.detail, key.unmarked].filter(Boolean).join(" · ");
    return { extra_kind: key.side, extra: key.labels, extra_name: key.name, extra_detail: detail, response: 0 };
  }
  const { current } = session.answers;
  if (!current) return {};
  const detail = moment.showsGold ? iouText(current.iou) : null;
  return { extra_kind: "audience", extra: current.labels, extra_name: "Audience", extra_detail: detail };
}

/**
 * A figure's last step and default number of utterances. For a correction, they run from the fault to the last mend.
 * @param {Session} session
 */
export function stretchOf({ view, moment: { played, repairs } }) {
  if (!played) return { step: view.step, count: USUAL_UTTERANCES };
  const { faulty, said, mends } = repairs[0];
  const steps = [faulty, ...said, ...mends].flatMap(({ lines }) => lines.map(({ step }) => Math.max(step, 0)));
  const step = Math.max(...steps);
  return { step, count: Math.min(step - Math.min(...steps) + 1, MOST_UTTERANCES) };
}
