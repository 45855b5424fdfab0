// Line icons on a 20 by 20 grid.

import { html, svg } from "./dom.js";

const PATHS = {
  previous: "M12.5 4.5 7 10l5.5 5.5",
  next: "M7.5 4.5 13 10l-5.5 5.5",
  previousTarget: "M7 6l-4 4 4 4M10.5 6.5h7v7h-7z",
  nextTarget: "M13 6l4 4-4 4M2.5 6.5h7v7h-7z",
  play: "M6.5 4v12l9.5-6z",
  search: "M8.5 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12.5 12.5 17 17",
  bookmark: "M5.5 3h9v14L10 13.5 5.5 17z",
  note: "M3.5 16.5l.8-3.6 9-9a2 2 0 0 1 2.8 2.8l-9 9zM11.8 5.4l2.8 2.8",
  download: "M10 3v10M6 9.5l4 4 4-4M4 17h12",
  present: "M3 7.5V3h4.5M12.5 3H17v4.5M17 12.5V17h-4.5M7.5 17H3v-4.5",
  close: "M5 5l10 10M15 5 5 15",
  help: "M6.8 7.2a3.2 3.2 0 1 1 5 2.6c-1.1.8-1.8 1.3-1.8 2.7M10 16v.2",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}

/** @type {(label: string, onclick: (event: MouseEvent) => void) => HTMLButtonElement} */
export const closeButton = (label, onclick) =>
  html("button", { type: "button", title: label, "aria-label": label, onclick }, icon("close"));
