// Pointing at blocks, by a click or by their labels. It answers a quiz, corrects gold and codes a mention blind.

/** @import { Block } from "../data/payloads.js" */

/**
 * @typedef {object} Pointer
 * @property {boolean} canPoint
 * @property {string[] | undefined} labels The labels of the blocks that are pointed at.
 * @property {Block[]} choices The blocks whose labels may be typed.
 * @property {boolean} isTyping While labels are being typed, the scene shows them.
 * @property {(labels: string[]) => void} point
 * @property {(label: string) => void} toggle What a click on a block does.
 */

/**
 * Adds some labels, or takes them away if all of them are there already.
 * @type {(labels: string[] | undefined, some: string[]) => string[]}
 */
export function toggled(labels = [], some) {
  const areThere = some.every((label) => labels.includes(label));
  return areThere ? labels.filter((label) => !some.includes(label)) : [...new Set([...labels, ...some])];
}

/** @type {(text: string, choices: Block[]) => { known: string[], unknown: string[] }} */
export function labelsIn(text, choices) {
  const words = [...new Set(text.toLowerCase().match(/[a-z\d]+/g))].filter((word) => word !== "and");
  const known = words.filter((word) => choices.some(({ label }) => label === word));
  return { known, unknown: words.filter((word) => word.length > 1 && !known.includes(word)) };
}
