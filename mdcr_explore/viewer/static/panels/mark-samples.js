// A legend's samples of the marks that are painted on blocks.

import { PALETTE } from "../constants.js";
import { svg } from "../dom.js";

const BLOCK = "#9aa8b7";
/** @param {Record<string, string | number>} look */
const square = (look) => svg("rect", { x: 2, y: 2, width: 14, height: 14, rx: 1.5, fill: BLOCK, ...look });

const SAMPLES = {
  added: () => [square({ "fill-opacity": 0.35, stroke: "currentcolor", "stroke-dasharray": "2.5 2" })],
  removed: () => [
    square({}),
    svg("path", { d: "M5 5l8 8M13 5l-8 8", stroke: PALETTE.ink, "stroke-width": 2, "stroke-linecap": "round" }),
  ],
  fresh: () => [square({}), svg("circle", { cx: 9, cy: 9, r: 2.6, fill: PALETTE.halo })],
  pointed: () => [
    svg("circle", { cx: 9, cy: 9, r: 8, fill: PALETTE.ink, stroke: PALETTE.halo }),
    svg("path", { d: "M5.3 9.2l2.7 2.8 4.7-5.8", fill: "none", stroke: PALETTE.halo, "stroke-width": 1.8 }),
  ],
  missing: () => [square({ x: 5.5, y: 5.5, width: 7, height: 7, stroke: "currentcolor" })],
  offTarget: () => [
    svg("path", { d: "M9 2l8 14H1z", fill: PALETTE.warning, stroke: PALETTE.ink, "stroke-linejoin": "round" }),
    svg("path", { d: "M9 7v4M9 13.5v.1", stroke: PALETTE.ink, "stroke-width": 1.8, "stroke-linecap": "round" }),
  ],
};

/** @param {keyof typeof SAMPLES} name */
export const markSample = (name) =>
  svg("svg", { class: "sample", viewBox: "0 0 18 18", "aria-hidden": "true" }, SAMPLES[name]());
