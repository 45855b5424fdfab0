// The error gallery's list of cases. It is slow to make, so a view is shown without waiting for it.

/** @import { CaseIds } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { WantedView } from "./view.js" */

export class CaseList {
  /**
   * Null until the list has loaded.
   * @type {CaseIds | null}
   */
  items = null;
  #lastIndex = -1;

  /**
   * @param {Source} source
   * @param {string} query The Errors page's query string.
   * @param {() => void} onLoad
   * @param {(error: unknown) => void} onFailure
   */
  constructor(source, query, onLoad, onFailure) {
    this.query = query;
    this.settled = source.cases(query).then((items) => {
      this.items = items;
      onLoad();
    }, onFailure);
  }

  /**
   * The index of the view's case. If the view is on none, the index of the last case visited, or else -1.
   * @param {WantedView} view
   */
  locate({ id, mention }) {
    const index = this.items?.findIndex((item) => item[0] === id && item[1] === mention) ?? -1;
    if (index >= 0) this.#lastIndex = index;
    return this.#lastIndex;
  }
}
