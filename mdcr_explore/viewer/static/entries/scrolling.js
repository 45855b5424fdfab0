// Keeps the user's place on a page that arrives in pieces, and returns to it after Back.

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
export function reveal(selector, block) {
  steer(() => {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLElement)) return;
    element.style.scrollMarginTop = `${HEADER_PIXELS}px`;
    element.scrollIntoView({ block });
  });
}

export function revealMarkedCard() {
  if (location.hash) reveal(".card.marked", "center");
}

export function toTheTop() {
  scroller()?.scrollTo(0, 0);
}

/** @param {MouseEvent} event */
function followPager({ target }) {
  const pager = target instanceof Element && target.closest("button")?.closest(PAGER);
  // The top pager stays under the pointer, for a second click.
  if (pager) reveal(TOP_PAGER, pager.matches(TOP_PAGER) ? "nearest" : "start");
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

export function keepPlace() {
  const early = { capture: true, passive: true };
  for (const name of ["pointerdown", "keydown", "click"]) addEventListener(name, takeOver, early);
  // A sideways swipe is how a touchpad goes back, and it goes on for a while after that.
  addEventListener("wheel", ({ deltaX, deltaY }) => Math.abs(deltaY) > Math.abs(deltaX) && letGo(), early);
  addEventListener("scroll", ({ target }) => target === scroller() && remember(), early);
  addEventListener("popstate", restore);
  document.addEventListener("click", followPager, early);
  revealMarkedCard();
}
