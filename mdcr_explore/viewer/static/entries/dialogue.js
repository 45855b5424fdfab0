// The viewer as the app's Dialogue page.

import { httpSource } from "../data/http.js";
import { Viewer } from "../viewer.js";

const BOTTOM_MARGIN = 10;
const LEAST_HEIGHT = 440;

/** Takes the height that is left of the window, wherever the page puts the host. */
function keepFitted(host, signal) {
  const fit = () => {
    let top = host.getBoundingClientRect().top;
    for (let outer = host.parentElement; outer; outer = outer.parentElement) top += outer.scrollTop;
    host.style.height = `${Math.max(LEAST_HEIGHT, Math.floor(innerHeight - top - BOTTOM_MARGIN))}px`;
  };
  fit();
  // Whatever comes or goes above the host changes the size of one of its ancestors.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (let outer = host.parentElement; outer; outer = outer.parentElement) observer.observe(outer);
  addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

export function mount(host, signal) {
  if (signal.aborted) return () => {};
  keepFitted(host, signal);
  const { session } = new Viewer(host, httpSource, signal);
  session.visit(location.search);
  const refresh = () => session.opening || session.refresh();
  addEventListener("focus", refresh, { signal });
  return ({ version }) => {
    if (session.catalogue && session.catalogue.version !== version) refresh();
  };
}
