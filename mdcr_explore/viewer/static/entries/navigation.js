// Follows links within the app without loading it again. Streamlit takes a popstate as a change of page.

import { keepPlace, reveal, revealMarkedCard, toTheTop } from "./scrolling.js";

/**
 * A scatter plot's element. `ui/charts/scatter.py` writes its `meta`.
 * @typedef {object} Plot
 * @property {{ meta?: { href?: string } }} [layout]
 * @property {(name: string, listener: (click: PlotClick) => void) => void} [on]
 * @property {(name: string, listener: (click: PlotClick) => void) => void} [removeListener]
 */
/** @typedef {{ event: MouseEvent, points: { customdata?: string }[] }} PlotClick */

/** @type {Plot | null} */
let pressedPlot = null;
/**
 * The key of the container that the last link scrolled to, if its chart named one.
 * @type {string | null | undefined}
 */
let revealed = null;

/** @param {MouseEvent} event */
const wantsElsewhere = (event) => event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;

/** @param {URL | HTMLAnchorElement} destination */
function visit({ href, pathname }) {
  const changesPage = pathname !== location.pathname;
  if (href !== location.href) history.pushState({}, "", href);
  dispatchEvent(new PopStateEvent("popstate", { state: {} }));
  if (changesPage) toTheTop();
  revealMarkedCard();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event
    .composedPath()
    .filter((each) => each instanceof HTMLAnchorElement)
    .find((each) => each.matches("[data-app-link]"));
  if (!link || wantsElsewhere(event) || event.defaultPrevented || link.origin !== location.origin) return;
  event.preventDefault();
  // The first click of a double click has scrolled some other link under the pointer.
  if (revealed && event.detail > 1) return;
  // Only a click may ask for the whole screen, and the viewer starts too late for that.
  if (new URLSearchParams(link.search).get("present") === "1")
    document.documentElement.requestFullscreen?.().catch(() => {});
  visit(link);
  revealed = link.closest("[data-reveals]")?.getAttribute("data-reveals");
  if (revealed) reveal(`.st-key-${revealed}`, "nearest");
}

/** @param {PlotClick} click */
function followMark({ event, points }) {
  const href = pressedPlot?.layout?.meta?.href;
  const key = points[0]?.customdata;
  if (!href || !key) return;
  const destination = new URL(href + encodeURIComponent(key), document.baseURI);
  if (wantsElsewhere(event)) open(destination);
  else visit(destination);
}

/**
 * Plotly's clicks do not bubble, and charts come and go, so each is listened to when it is pressed.
 * @param {PointerEvent} event
 */
function listenToPlot({ target }) {
  pressedPlot = target instanceof Element ? /** @type {Plot | null} */ (target.closest(".js-plotly-plot")) : null;
  pressedPlot?.removeListener?.("plotly_click", followMark);
  pressedPlot?.on?.("plotly_click", followMark);
}

/** Its listeners last as long as the document. */
export function install() {
  if ("mdcrFollowsLinks" in window) return;
  Object.assign(window, { mdcrFollowsLinks: true });
  keepPlace();
  document.addEventListener("pointerdown", listenToPlot, { capture: true, passive: true });
  document.addEventListener("click", followLink);
}
