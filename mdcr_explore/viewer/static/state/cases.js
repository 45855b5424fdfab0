// The error gallery's list of cases. It is slow to make, so a view is shown without waiting for it.

import { CASES_PER_PAGE } from "../constants.js";

/** @import { CaseIds } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { WantedView } from "./view.js" */

/**
 * The URL fragment that highlights a card. The app drops a fragment at the next change, but would keep a parameter.
 * @type {(dialogue: string | null, mention: string | null) => string}
 */
export const cardFragment = (dialogue, mention) => `#${new URLSearchParams({ case: `${dialogue}/${mention}` })}`;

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

  /**
   * The address of the gallery at the card of the view's case, or of the last case visited.
   * @param {WantedView} view
   */
  galleryHref(view) {
    const parameters = new URLSearchParams(this.query);
    const index = this.locate(view);
    if (index >= CASES_PER_PAGE) parameters.set("page", String(Math.floor(index / CASES_PER_PAGE) + 1));
    else if (index >= 0) parameters.delete("page");
    const [id, mention] = this.items?.[index] ?? [view.id, view.mention];
    return `errors?${parameters}${mention ? cardFragment(id, mention) : ""}`;
  }
}
