// Follows links within the app without loading it again, and keeps the user's place on a page.
// Streamlit takes a popstate as a change of page.
// This is a component's whole script, so it imports nothing, and its listeners last as long as the document.

/**
 * A scatter plot's element. `ui/charts/scatter.py` writes its `meta`.
 * @typedef {object} Plot
 * @property {{ meta?: { href?: string } }} [layout]
 * @property {(name: string, listener: (click: PlotClick) => void) => void} [on]
 * @property {(name: string, listener: (click: PlotClick) => void) => void} [removeListener]
 */
/** @typedef {{ event: MouseEvent, points: { customdata?: string }[] }} PlotClick */

/** How long a page may go on filling before it is left where it is. */
const FILLING_MS = 15000;
/** The app's header covers the top of the page. */
const HEADER_PIXELS = 68;
const PAGER = "[class*=st-key-url-page-]";
const TOP_PAGER = "[class*=st-key-url-page-top]";

/**
 * How far each URL was scrolled. History entries cannot hold this, because Streamlit overwrites their state.
 * @type {Map<string, number>}
 */
const scrolled = new Map();
/** The animation frame that will next adjust the scroll position, or 0 while the user is in control of it. */
let steering = 0;
/** @type {Plot | null} */
let pressedPlot = null;
/**
 * The key of the container that the last link scrolled to, if its chart named one.
 * @type {string | null | undefined}
 */
let revealed = null;

const scroller = () => document.querySelector("[data-testid=stMain]");

function remember() {
  if (!steering) scrolled.set(location.href, scroller()?.scrollTop ?? 0);
}

function letGo() {
  cancelAnimationFrame(steering);
  steering = 0;
}

/**
 * A page arrives in pieces, so this scrolls now and whenever the page's height changes, until the user acts.
 * @param {() => void} scroll
 */
function steer(scroll) {
  letGo();
  const end = performance.now() + FILLING_MS;
  /** @param {number} [lastHeight] */
  const adjust = (lastHeight) => {
    const height = scroller()?.scrollHeight;
    if (height !== lastHeight) scroll();
    steering = performance.now() < end ? requestAnimationFrame(() => adjust(height)) : 0;
  };
  adjust();
}

/** @type {(selector: string, block: ScrollLogicalPosition) => void} */
function reveal(selector, block) {
  steer(() => {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLElement)) return;
    element.style.scrollMarginTop = `${HEADER_PIXELS}px`;
    element.scrollIntoView({ block });
  });
}

function revealMarkedCard() {
  if (location.hash) reveal(".card.marked", "center");
}

/** @param {MouseEvent} event */
const wantsElsewhere = (event) => event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;

/** @param {URL | HTMLAnchorElement} destination */
function visit({ href, pathname }) {
  const changesPage = pathname !== location.pathname;
  if (href !== location.href) history.pushState({}, "", href);
  dispatchEvent(new PopStateEvent("popstate", { state: {} }));
  if (changesPage) scroller()?.scrollTo(0, 0);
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

/** @param {MouseEvent} event */
function followPager({ target }) {
  const pager = target instanceof Element && target.closest("button")?.closest(PAGER);
  // The top pager stays under the pointer, for a second click.
  if (pager) reveal(TOP_PAGER, pager.matches(TOP_PAGER) ? "nearest" : "start");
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

/** @param {PopStateEvent} event */
function restore({ isTrusted }) {
  // The popstate that `visit` sends is no step back or forward.
  if (!isTrusted) return;
  const top = scrolled.get(location.href);
  if (top !== undefined) return steer(() => scroller()?.scrollTo(0, top));
  letGo();
  revealMarkedCard();
}

function takeOver() {
  letGo();
  remember();
}

export default function install() {
  if ("mdcrFollowsLinks" in window) return;
  Object.assign(window, { mdcrFollowsLinks: true });
  const early = { capture: true, passive: true };
  for (const name of ["pointerdown", "keydown", "click"]) addEventListener(name, takeOver, early);
  // A sideways swipe is how a touchpad goes back, and it goes on for a while after that.
  addEventListener("wheel", ({ deltaX, deltaY }) => Math.abs(deltaY) > Math.abs(deltaX) && letGo(), early);
  addEventListener("scroll", ({ target }) => target === scroller() && remember(), early);
  addEventListener("popstate", restore);
  document.addEventListener("pointerdown", listenToPlot, early);
  document.addEventListener("click", followPager, early);
  document.addEventListener("click", followLink);
  revealMarkedCard();
}
