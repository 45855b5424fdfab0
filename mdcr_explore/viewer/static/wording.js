// Short texts that several parts of the viewer show.

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} iou */
export const iouText = (iou) => `IoU ${iou.toFixed(2)}`;

/** @param {string | null} speaker */
export const speakerName = (speaker) => (speaker ? speaker[0].toUpperCase() + speaker.slice(1) : "Unknown");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
