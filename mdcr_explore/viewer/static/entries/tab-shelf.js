// A shelf that lasts as long as the browser's tab. A browser may refuse storage, and then it keeps nothing.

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
