// The viewer as the app's Dialogue page.

import { httpSource } from "../data/http.js";
import { sentButton } from "../details/sent.js";
import { StructureLink } from "../pacts/link.js";
import { GoldPicker } from "../review/gold-picker.js";
import { Launcher } from "../review/launcher.js";
import { Viewer } from "../viewer.js";
import { AddressBar } from "./address-bar.js";
import { tabShelf } from "./tab-shelf.js";

/** @import { DialogueProperties } from "../data/payloads.js" */
/** @import { Mount } from "./component.js" */

const BOTTOM_MARGIN = 10;
const LEAST_HEIGHT = 440;
const STOPPED = "The app does not answer. You can go on in this dialogue, but nothing can be loaded or saved.";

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

/**
 * When its server stops, Streamlit opens a dialog that takes every key, although the loaded dialogue needs no server.
 * @param {() => void} onClosed
 * @param {AbortSignal} signal
 */
function closeConnectionErrors(onClosed, signal) {
  const observer = new MutationObserver(() => {
    const dialog = document.querySelector("body > [data-testid=stDialog]");
    const close = dialog?.querySelector("button[aria-label=Close]");
    if (!(close instanceof HTMLElement) || dialog?.querySelector("h2")?.textContent !== "Connection error") return;
    close.click();
    onClosed();
  });
  observer.observe(document.body, { childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {Mount<DialogueProperties>} */
export function mount(container, signal) {
  if (signal.aborted) return () => {};
  keepFitted(container, signal);
  const address = new AddressBar(signal);
  const viewer = new Viewer({
    container,
    source: httpSource,
    address,
    shelf: tabShelf,
    keyTarget: window,
    signal,
  });
  const { session } = viewer;
  viewer.details.besideRun = (run) => sentButton(viewer, run);
  viewer.addParts(new GoldPicker(viewer), new StructureLink(viewer), new Launcher(viewer, tabShelf, signal));
  const refresh = () => session.opening || session.refresh();
  const isPresenting = () => session.isReady && session.view.present === "1";
  closeConnectionErrors(() => isPresenting() || session.say(STOPPED), signal);
  addEventListener("focus", refresh, { signal });
  return ({ version }) => {
    if (session.isReady && session.catalogue.version !== version) refresh();
  };
}
