// Loads the corpus's screenshots and keeps the latest few.

/**
 * @typedef {object} Screenshot
 * @property {HTMLImageElement} image
 * @property {"loading" | "ready" | "broken"} state
 * @property {Set<() => void>} waiting
 */

const KEPT = 24;
/** @type {Map<string, Screenshot>} */
const screenshots = new Map();

/** @param {string} url */
function startLoading(url) {
  /** @type {Screenshot} */
  const screenshot = { image: Object.assign(new Image(), { src: url }), state: "loading", waiting: new Set() };
  /** @param {Screenshot["state"]} state */
  const settle = (state) => () => {
    screenshot.state = state;
    for (const callback of screenshot.waiting) callback();
    screenshot.waiting.clear();
  };
  screenshot.image.decode().then(settle("ready"), settle("broken"));
  screenshots.set(url, screenshot);
  return screenshot;
}

/**
 * @param {string} url
 * @param {() => void} onSettled Called later if the screenshot is still loading.
 */
export function screenshotAt(url, onSettled) {
  const screenshot = screenshots.get(url) ?? startLoading(url);
  if (screenshot.state === "loading") screenshot.waiting.add(onSettled);
  for (const [key, { state }] of screenshots) {
    if (screenshots.size > KEPT && key !== url && state !== "loading") screenshots.delete(key);
  }
  return screenshot;
}
