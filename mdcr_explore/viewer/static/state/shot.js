// Works out how a moment is pictured: from which camera, and with what beside the blocks that stand.

import { DEFAULT_POSE } from "../scene/camera.js";
import { OVERVIEW_ZOOM, overviewPose } from "../scene/overview.js";
import { contrastOf } from "./contrast.js";
import { repairMarksOf, repairPose } from "./repair-shot.js";

/** @import { Departures } from "../data/departures.js" */
/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { JudgedLinks } from "../data/judged-links.js" */
/** @import { Block, Pose } from "../data/payloads.js" */
/** @import { Contrast } from "./contrast.js" */
/** @import { Moment, Played } from "./moment.js" */
/** @import { RepairMarks } from "./repair-shot.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Framing
 * @property {"eye" | "overview" | "orbit"} camera
 * @property {Pose} pose
 * @property {number} zoom How much the picture is enlarged about its centre.
 * @property {Pose | null} eye The Builder's, if a game log tells it.
 * @property {"outline" | "blocks" | "merged"} boxes How gold is marked.
 * @property {Block[]} added By the Builder's response.
 * @property {Block[]} removed By the Builder's response.
 * @property {Contrast | null} contrast The selection's antecedents, in gold and in a links run.
 * @property {RepairMarks} [repair] While a correction plays.
 */
/** @typedef {Framing & Departures} Shot */

/**
 * By default, gold has a box for each block once the user chooses a run outside a presentation, and else one outline.
 * @param {View} view
 * @param {boolean} hasRuns
 */
function boxesFor({ boxes, runs, present }, hasRuns) {
  if (boxes !== "auto") return boxes;
  return hasRuns && runs?.length && present === "0" ? "blocks" : "outline";
}

/** @type {(view: View, moment: Moment) => boolean} */
function showsResponse(view, { line, selected, showsGold }) {
  const isInstruction = line.speaker === "architect" || Boolean(selected && !selected.labels.length);
  return view.response === "1" && isInstruction && showsGold && !view.block && !view.phrase;
}

/**
 * The differences from the target. They are hidden while a mention is in focus, unless the user asks for all of them.
 * @type {(view: View, moment: Moment, dialogue: Dialogue, removed: Block[]) => Departures}
 */
function departuresOf(view, { frame, focus, showsGold }, dialogue, removed) {
  const marksAll = showsGold && view.differences === "1";
  if (!marksAll && (focus || view.phrase || view.inset === "0")) return { offTarget: [], missing: [] };
  const { offTarget, missing } = dialogue.departuresIn(frame);
  return {
    offTarget: offTarget.filter((label) => !removed.some((block) => block.label === label)),
    missing: marksAll ? missing : [],
  };
}

/**
 * While a correction plays, the scene shows only its marks.
 * @type {(view: View, played: Played, dialogue: Dialogue) => Shot}
 */
function repairShot({ camera }, played, dialogue) {
  const repair = repairMarksOf(played, dialogue);
  const added = repair.areGhosts ? repair.marked : [];
  const removed = !repair.areGhosts && played.side === "before" ? repair.marked : [];
  const shown = { eye: null, contrast: null, repair, added, removed, offTarget: [], missing: [] };
  if (Array.isArray(camera)) return { ...shown, boxes: "outline", camera: "orbit", pose: camera, zoom: 1 };
  const pose = repairPose(played.mending, dialogue);
  return { ...shown, boxes: "outline", camera: "overview", pose, zoom: OVERVIEW_ZOOM };
}

/**
 * @param {View} view
 * @param {Moment} moment
 * @param {Dialogue} dialogue
 * @param {boolean} hasRuns Whether a box run is on show.
 * @param {JudgedLinks | null} judged The links run that is drawn.
 * @param {string[]} framed The labels of further blocks that an overview must hold.
 * @returns {Shot}
 */
export function shotOf(view, moment, dialogue, hasRuns, judged = null, framed = []) {
  if (moment.played) return repairShot(view, moment.played, dialogue);
  const { frame, line, target, question, quiz } = moment;
  const eye = dialogue.poseIn(frame);
  const boxes = boxesFor(view, hasRuns);
  const contrast = contrastOf(moment, dialogue, judged);
  // While antecedents are outlined, ghosts stand for their absent blocks, so the response is left out.
  const response =
    showsResponse(view, moment) && !contrast ? dialogue.responseTo(line, frame) : { added: [], removed: [] };
  const departures = departuresOf(view, moment, dialogue, response.removed);
  const shown = { eye, boxes, zoom: 1, contrast, ...response, ...departures };
  if (Array.isArray(view.camera)) return { ...shown, camera: "orbit", pose: view.camera };

  const hasScreenshot = view.picture === "screenshot" && frame in dialogue.screenshots;
  // An audience is asked about the same view as a model.
  const isAsked = quiz !== "off" && question === "blocks";
  const needsEye = target && (eye ? hasRuns || boxes !== "outline" || isAsked : hasScreenshot);
  if (!view.camera || (view.camera === "auto" && needsEye))
    return { ...shown, camera: "eye", pose: eye ?? DEFAULT_POSE };
  const inPicture = [
    ...dialogue.blocksIn(frame),
    ...response.added,
    ...departures.missing,
    ...dialogue.blocks.filter(({ label }) => framed.includes(label)),
    ...(contrast?.absent ?? []),
  ];
  return { ...shown, camera: "overview", pose: overviewPose(inPicture, eye), zoom: OVERVIEW_ZOOM };
}
