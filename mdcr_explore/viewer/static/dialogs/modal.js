// A modal dialog that exists only while it is open.

import { fill, html } from "../dom.js";
import { icon } from "../icons.js";

export function openModal(parent, className, title, ...content) {
  const close = html("button", { type: "button", "aria-label": "Close", onclick: () => dialog.close() }, icon("close"));
  const body = html("div.dialog-body", {}, html("div.dialog-title", {}, html("strong", {}, title), close), content);
  const dialog = html(`dialog.${className}`, { "aria-label": title, onclose: () => dialog.remove() }, body);
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  // Streamlit has keys of its own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Does some work, and shows in `status` that it is under way, then its result or its failure. */
export async function reporting(status, doing, work) {
  fill(status, doing);
  try {
    fill(status, await work());
  } catch (error) {
    fill(status, html("span.problem", {}, error.message));
  }
}
