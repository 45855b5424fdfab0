// The viewer in a notebook's cell. It has a frame to itself, which keeps it and the notebook from each other's keys.

import { embeddedSource } from "../data/embedded.js";
import { Viewer } from "../viewer.js";

/** @import { OfflineContent } from "../data/payloads.js" */

/** @param {string} selector */
const partOfPage = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {OfflineContent} */
const content = JSON.parse(partOfPage("#content").textContent);
const { body } = document;
body.classList.add("in-notebook");

// A frame shares its page's history, so the view is kept here.
let query = content.start;
const keep = (/** @type {string} */ next) => {
  query = next;
};
new Viewer({
  container: partOfPage("main"),
  source: embeddedSource(content),
  address: { read: () => query, push: keep, replace: keep, onVisit() {} },
  keyTarget: window,
  signal: new AbortController().signal,
});

// The viewer cancels the default of some clicks, and the frame would then not get the focus.
addEventListener("pointerdown", () => focus(), { capture: true });
for (const type of ["focus", "blur"])
  addEventListener(type, () => body.classList.toggle("has-keys", document.hasFocus()));
// Until the viewer is clicked, the wheel scrolls the notebook past it.
addEventListener("wheel", (event) => document.hasFocus() || event.stopPropagation(), { capture: true });
