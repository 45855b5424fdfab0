// What an exported page holds for its viewer, whether it is a file or a frame in a notebook.

/** @import { OfflineContent } from "../data/payloads.js" */

/** @param {string} selector */
const partOfPage = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const container = partOfPage("main");
/** @type {OfflineContent} */
export const content = JSON.parse(partOfPage("#content").textContent);
