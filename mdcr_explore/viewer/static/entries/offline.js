// The viewer as an exported file.

import { embeddedSource } from "../data/embedded.js";
import { Viewer } from "../viewer.js";
import { AddressBar } from "./address-bar.js";
import { tabShelf } from "./tab-shelf.js";

/** @import { OfflineContent } from "../data/payloads.js" */

/** @param {string} selector */
const partOfPage = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {OfflineContent} */
const content = JSON.parse(partOfPage("#content").textContent);
if (content.start && !location.search) history.replaceState({}, "", `?${content.start}`);
const { signal } = new AbortController();
new Viewer({
  container: partOfPage("main"),
  source: embeddedSource(content),
  address: new AddressBar(signal),
  shelf: tabShelf,
  keyTarget: window,
  signal,
});
