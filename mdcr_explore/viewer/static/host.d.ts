// What a viewer needs from the page that shows it. Each entry that starts a viewer is a host.

import type { Source } from "./data/source.js";

export interface Host {
  /** The element that the viewer fills. */
  container: HTMLElement;
  source: Source;
  address: Address;
  /** Where the viewer takes keys: the window, or an element round the viewer if the page has keys of its own. */
  keyTarget: Window | HTMLElement;
  /** Without one, an audience's answers are lost when the page is loaded again. */
  shelf?: Shelf;
  /** When it aborts, the viewer removes itself and its listeners. */
  signal: AbortSignal;
}

/** Keeps values that JSON can hold for as long as the user's visit lasts. */
export interface Shelf {
  /** Null if nothing was written under that name. */
  read(name: string): unknown;
  write(name: string, value: unknown): void;
}

/** Keeps the current view as a query string, with no leading "?". */
export interface Address {
  read(): string;
  /** Records a jump, from which the user can go back. */
  push(query: string): void;
  /** Records a step, in place of the current query. */
  replace(query: string): void;
  /** The listener hears of changes that the viewer did not make, such as going back. */
  onVisit(listener: (query: string) => void): void;
}
