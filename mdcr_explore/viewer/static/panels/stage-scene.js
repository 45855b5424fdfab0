// Turns a view into the scene that the stage paints, and the marks that it lays over it.

import { labelsOf } from "../data/dialogue.js";
import { merge } from "../scene/geometry.js";
import { AUDIENCE_PEN, CORRECTION_PENS, DASHED_GOLD_PEN, GOLD_PEN, runPen, SECOND_READING_PEN } from "../scene/pens.js";

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Box } from "../data/payloads.js" */
/** @import { Mark } from "../scene/overlay.js" */
/** @import { Scene } from "../scene/painter.js" */
/** @import { Moment } from "../state/moment.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Result } from "../state/shown.js" */
/** @import { Shot } from "../state/shot.js" */
/** @import { View } from "../state/view.js" */

/**
 * The labels of the gold blocks on show: the mention's own, or those of its chain if it is selected.
 * @type {(moment: Moment) => string[]}
 */
export function goldLabels({ grounding, showsGold }) {
  return (showsGold && grounding?.labels) || [];
}

/**
 * Whether the mention's own gold is marked. A gold antecedent takes its place, unless a box run is scored on the mention.
 * @param {Session} session
 */
export const marksOwnGold = ({ shot, moment, boxRuns }) =>
  !shot.contrast?.gold.antecedents.length || Boolean(moment.target && boxRuns.length);

/** @param {Session} session */
export const goldAntecedentPen = (session) => (marksOwnGold(session) ? DASHED_GOLD_PEN : GOLD_PEN);

/** @type {(shown: { dialogue: Dialogue, view: View, moment: Moment, shot: Shot }, region: Box) => Scene} */
export function sceneOf({ dialogue, view, moment, shot }, region) {
  const { selected, showsGold } = moment;
  const meant = selected && showsGold && !view.coder ? [...goldLabels(moment), ...selected.secondReading] : [];
  const { contrast } = shot;
  if (contrast) meant.push(...labelsOf([...contrast.gold.blocks, ...contrast.predicted.blocks]));
  if (shot.repair) meant.push(...labelsOf(shot.repair.marked));
  return {
    pose: shot.pose,
    blocks: dialogue.blocksIn(moment.frame),
    region,
    veiled: shot.camera === "eye" && shot.eye !== null,
    builder: shot.camera === "eye" ? null : shot.eye,
    labels: view.labels === "1",
    newSince: moment.quiz === "off" ? moment.since : Infinity,
    lit: view.block ? [view.block] : meant,
    added: contrast?.absent ?? shot.added,
    removed: labelsOf(shot.removed),
    offTarget: shot.offTarget,
    missing: shot.missing,
  };
}

/**
 * @param {Session} session
 * @param {boolean} isBuildersView Boxes are pixels of that view, and are drawn on no other.
 * @returns {Mark[]}
 */
export function marksOf(session, isBuildersView) {
  const { view, moment, shot, answers, tried, boxRuns, linkRuns } = session;
  if (view.phrase) return [{ pen: runPen(0), labels: tried?.resolution?.labels ?? [] }];
  if (moment.played) return [{ pen: CORRECTION_PENS[moment.played.side], labels: labelsOf(shot.repair?.marked ?? []) }];
  if (view.block) return [{ pen: GOLD_PEN, labels: [view.block] }];
  const { focus, target, showsGold, showsModel } = moment;
  // Without a game log, nothing says where a screenshot's blocks are.
  const outlines = !isBuildersView || (shot.boxes === "outline" && shot.eye !== null);
  /** @param {Box[]} boxes */
  const shown = (boxes) => (shot.boxes === "merged" && boxes.length ? [merge(boxes)] : boxes);
  /** @param {Result} result */
  const runMark = ({ slot, run, score }) =>
    !isBuildersView || (outlines && run.namesBlocks && score.boxes.length > 1)
      ? { pen: runPen(slot), labels: score.picked }
      : { pen: runPen(slot), boxes: shown(score.boxes) };
  // Beside a run, a single gold block keeps its box: one box is easy to read, and the run is scored against it.
  const mayOutline = target?.labels.length === target?.gold.length && (target?.boxes.length !== 1 || !boxRuns.length);
  const gold =
    target && showsGold && isBuildersView && !(outlines && mayOutline)
      ? { pen: GOLD_PEN, boxes: shown(target.boxes) }
      : { pen: GOLD_PEN, labels: goldLabels(moment) };
  return [
    { pen: AUDIENCE_PEN, labels: answers.current?.labels ?? [] },
    { pen: SECOND_READING_PEN, labels: focus && showsGold ? focus.secondReading : [] },
    ...(marksOwnGold(session) ? [gold] : []),
    ...(shot.contrast
      ? [
          { pen: goldAntecedentPen(session), labels: labelsOf(shot.contrast.gold.blocks) },
          { pen: runPen(linkRuns[0]?.slot ?? 0), labels: labelsOf(shot.contrast.predicted.blocks) },
        ]
      : []),
    ...(target && showsModel ? session.resultsFor(target).map(runMark) : []),
    ...(session.review?.blocks.marks ?? []),
  ];
}
