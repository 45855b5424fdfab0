// Small labels that warn about a corpus, a dialogue or a run.

import { html } from "./dom.js";

/** @type {(text: string, title: string) => HTMLElement} */
const flag = (text, title) => html("span.flag", { title }, text);

export const demoFlag = () => flag("Model-written demo", "Invented and model-labelled: no part of MDC-R.");
/** @param {boolean} isLogOnly */
export const unannotatedFlag = (isLogOnly) =>
  isLogOnly
    ? flag("No reference annotation", "It has only a game log, from which its words and actions are read.")
    : flag("Not annotated", "Its mentions are automatic placeholders, and some are misaligned.");
export const worldStateFlag = (run = "") =>
  flag(`${run} uses world state`.trim(), "This run reads the exact 3D scene, which a vision model does not get.");
/** @param {{ coder: string, note: string }} correction */
export const correctedFlag = ({ coder, note }) => flag(`Gold corrected by ${coder}`, note);
export const goldMentionsFlag = () =>
  flag("‡ gold mentions", "This run was given the gold mentions, and did not have to find them.");
