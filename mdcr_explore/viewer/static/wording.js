// Short texts that several parts of the viewer show.

export const NO_DISCOURSE = "This dialogue has no discourse layer.";

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} iou */
export const iouText = (iou) => `IoU ${iou.toFixed(2)}`;

/** @param {{ name: string, goldMentions: boolean }} run */
export const markedName = ({ name, goldMentions }) => (goldMentions ? `${name} ‡` : name);

/**
 * A links run's score in one dialogue, or why it has none.
 * @param {{ isScored: boolean, answered: boolean, conllF1: number | null }} judged
 */
export function conllText({ isScored, answered, conllF1 }) {
  if (!isScored) return "not scored: no annotation";
  if (!answered) return "no row here: counts as empty";
  return conllF1 === null ? "no chains to score" : `CoNLL F1 ${(100 * conllF1).toFixed(1)}`;
}

/** @param {string | null} speaker */
export const speakerName = (speaker) => (speaker ? speaker[0].toUpperCase() + speaker.slice(1) : "Unknown");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
