// A modal dialog that exists only while it is open.

import { fill, html } from "../dom.js";
import { closeButton } from "../icons.js";
import { messageOf } from "../wording.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {Element} parent
 * @param {string} className
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLDialogElement}
 */
export function openModal(parent, className, title, ...content) {
  const close = closeButton("Close", () => dialog.close());
  const body = html("div.dialog-body", {}, html("div.dialog-title", {}, html("strong", {}, title), close), content);
  /** @type {HTMLDialogElement} */
  const dialog = html(`dialog.${className}`, { "aria-label": title, onclose: () => dialog.remove() }, body);
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  // Keys pressed in the dialog must not reach the page, which has shortcuts of its own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Does some work, and shows in `status` that it is under way, then its result or its failure.
 * @param {Element} status
 * @param {string} doing
 * @param {() => Promise<Child>} work
 */
export async function reporting(status, doing, work) {
  fill(status, doing);
  try {
    fill(status, await work());
  } catch (error) {
    fill(status, html("span.problem", {}, messageOf(error)));
  }
}
