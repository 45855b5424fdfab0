// The viewer in a notebook's cell. It has its own frame, so that it and the notebook do not take each other's keys.

import { embeddedSource } from "../data/embedded.js";
import { Viewer } from "../viewer.js";
import { container, content } from "./exported-page.js";

const { body } = document;
body.classList.add("in-notebook");

// A frame shares its page's history, so the view is kept here.
let query = content.start;
const keep = (/** @type {string} */ next) => {
  query = next;
};
new Viewer({
  container,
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
