// Keeps values for as long as the browser's tab is open. If the browser refuses storage, nothing is kept.

/** @import { Shelf } from "../host.js" */

/** Exported files share one origin, so each has keys of its own. */
const keyOf = (/** @type {string} */ name) => `mdcr ${location.pathname} ${name}`;

/** @type {Shelf} */
export const tabShelf = {
  read(name) {
    try {
      return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null");
    } catch {
      return null;
    }
  },
  write(name, value) {
    try {
      sessionStorage.setItem(keyOf(name), JSON.stringify(value));
    } catch {}
  },
};
