// The script of the Streamlit component. It loads an entry module and keeps one instance of it alive.
// Streamlit runs it again on any change of data or theme, and may call its cleanup while it is still mounted.

/** @import { ComponentData } from "../data/payloads.js" */

/**
 * What an entry module exports as `mount`. It returns the function that takes each new set of properties.
 * @template Properties
 * @callback Mount
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 * @returns {(properties: Properties, rerunPage: () => void) => void}
 */

/**
 * Resolves when the stylesheet has loaded. Components share one link to it.
 * @param {string} href
 */
function styled(href) {
  const existing = [...document.head.querySelectorAll("link")].find(
    (link) => link.rel === "stylesheet" && link.href === href,
  );
  /** @type {HTMLLinkElement & { loaded?: Promise<unknown> }} */
  const link = existing ?? Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.loaded ??= new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  if (!existing) document.head.append(link);
  return link.loaded;
}

/**
 * @param {HTMLElement} parent
 * @param {ComponentData<unknown>} data
 */
function start(parent, { folder, stylesheet, entry }) {
  /** @param {string} path */
  const urlOf = (path) => new URL(folder + path, document.baseURI).href;
  const container = parent.appendChild(document.createElement("div"));
  const life = new AbortController();
  /** @type {Promise<[{ mount: Mount<unknown> }, unknown]>} */
  const loading = Promise.all([import(urlOf(entry)), styled(urlOf(stylesheet))]);
  const update = loading.then(([{ mount }]) => mount(container, life.signal));
  update.catch(() => {
    container.textContent = "This part of the page did not load. Reload the page to try again.";
  });
  return { container, life, update };
}

/**
 * @param {object} component
 * @param {HTMLElement & { mdcr?: ReturnType<typeof start> }} component.parentElement
 * @param {[ComponentData<unknown>]} component.data
 * @param {(name: string, value: boolean) => void} component.setTriggerValue
 */
export default function render({ parentElement, data: [data], setTriggerValue }) {
  if (!parentElement.mdcr?.container.isConnected) {
    parentElement.mdcr?.life.abort();
    parentElement.mdcr?.container.remove();
    parentElement.mdcr = start(parentElement, data);
  }
  const { container, life, update } = parentElement.mdcr;
  update.then((show) => show(data.properties, () => setTriggerValue("edit", true)));
  return () => setTimeout(() => container.isConnected || life.abort());
}
