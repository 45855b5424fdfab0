// Keeps the address bar on the current view.

/** A history change would delay the paint, and browsers refuse those that come as fast as a held key. */
const PAUSE_MS = 200;

export class Address {
  constructor(onVisit, signal) {
    this.path = location.pathname;
    this.waiting = null;
    this.timer = null;
    const visit = () => {
      this.waiting = null;
      if (location.pathname === this.path) onVisit(location.search);
    };
    addEventListener("popstate", visit, { signal });
    addEventListener("click", () => this.flush(), { signal, capture: true });
  }

  push(query) {
    this.flush();
    if (location.pathname === this.path && location.search !== `?${query}`) history.pushState({}, "", `?${query}`);
  }

  replace(query) {
    this.waiting = query;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  flush() {
    if (this.waiting !== null && location.pathname === this.path) history.replaceState({}, "", `?${this.waiting}`);
    this.waiting = null;
  }
}
