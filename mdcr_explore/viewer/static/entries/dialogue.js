// The viewer as the app's Dialogue page.

import { httpSource } from "../data/http.js";
import { Viewer } from "../viewer.js";
import { AddressBar } from "./address-bar.js";

/** @import { DialogueProperties } from "../data/payloads.js" */
/** @import { Mount } from "./component.js" */

const BOTTOM_MARGIN = 10;
const LEAST_HEIGHT = 440;

/**
 * Gives the container the rest of the window's height, wherever the page puts it.
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
function keepFitted(container, signal) {
  const fit = () => {
    let top = container.getBoundingClientRect().top;
    for (let outer = container.parentElement; outer; outer = outer.parentElement) top += outer.scrollTop;
    container.style.height = `${Math.max(LEAST_HEIGHT, Math.floor(innerHeight - top - BOTTOM_MARGIN))}px`;
  };
  fit();
  // Whatever comes or goes above the container changes the size of one of its ancestors.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (let outer = container.parentElement; outer; outer = outer.parentElement) observer.observe(outer);
  addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {Mount<DialogueProperties>} */
export function mount(container, signal) {
  if (signal.aborted) return () => {};
  keepFitted(container, signal);
  const address = new AddressBar(signal);
  const { session } = new Viewer({ container, source: httpSource, address, keyTarget: window, signal });
  const refresh = () => session.opening || session.refresh();
  addEventListener("focus", refresh, { signal });
  return ({ version }) => {
    if (session.isReady && session.catalogue.version !== version) refresh();
  };
}
