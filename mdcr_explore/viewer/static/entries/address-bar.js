// The address of a viewer that has the page to itself.

/** @import { Address } from "../host.js" */

/** Steps are written after a pause: writing delays the paint, and browsers refuse changes as fast as a held key. */
const PAUSE_MS = 200;

/** @implements {Address} */
export class AddressBar {
  /** The app changes page without unloading the viewer at once, and another page's URL must be left alone. */
  #path = location.pathname;
  /** @type {string | null} */
  #unwritten = null;
  #timer = 0;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    addEventListener("click", () => this.#flush(), { signal, capture: true });
  }

  read() {
    return location.search.slice(1);
  }

  /** @param {string} query */
  push(query) {
    this.#flush();
    if (this.#isOwnPage() && this.read() !== query) history.pushState({}, "", `?${query}`);
  }

  /** @param {string} query */
  replace(query) {
    this.#unwritten = query;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), PAUSE_MS);
  }

  /** @param {(query: string) => void} listener */
  onVisit(listener) {
    const visit = () => {
      this.#unwritten = null;
      if (this.#isOwnPage()) listener(this.read());
    };
    addEventListener("popstate", visit, { signal: this.#signal });
  }

  #isOwnPage() {
    return location.pathname === this.#path;
  }

  #flush() {
    if (this.#unwritten !== null && this.#isOwnPage()) history.replaceState({}, "", `?${this.#unwritten}`);
    this.#unwritten = null;
  }
}
