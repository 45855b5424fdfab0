// A button that copies text to the clipboard, or shows it selected where the browser does not allow that.

import { html } from "../dom.js";
import { messageOf } from "../wording.js";
import { openModal } from "./modal.js";

const CONFIRMATION_MS = 2000;

/**
 * The write starts before the text has arrived, because Safari allows it only during the click.
 * @param {Promise<string>} text
 */
async function writeToClipboard(text) {
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** @type {(parent: Element, text: string) => void} */
function showSelected(parent, text) {
  const field = html("textarea", { readonly: true, rows: 14, "aria-label": "Text to copy" }, text);
  const hint = html("div.quiet", {}, "The browser does not let this page copy. Press Ctrl+C or ⌘C.");
  openModal(parent, "by-hand", "Copy this text", hint, field);
  field.focus();
  field.select();
}

/**
 * @param {string} label
 * @param {() => Promise<string>} getText
 */
export function copyButton(label, getText) {
  let isBusy = false;
  let timer = 0;
  const confirm = () => {
    button.classList.add("copied");
    status.textContent = "✓ Copied";
    clearTimeout(timer);
    timer = setTimeout(() => {
      button.classList.remove("copied");
      status.textContent = "";
    }, CONFIRMATION_MS);
  };
  const onclick = async () => {
    if (isBusy) return;
    isBusy = true;
    const [text, root] = [getText(), button.closest(".mdcr") ?? document.body];
    const [fetched, written] = await Promise.allSettled([text, writeToClipboard(text)]);
    isBusy = false;
    if (fetched.status === "rejected")
      openModal(root, "refusal", "Nothing was copied", html("div.problem", {}, messageOf(fetched.reason)));
    else if (written.status === "rejected") showSelected(root, fetched.value);
    else confirm();
  };
  const status = html("span", { role: "status" });
  const button = html("button.copy", { type: "button", onclick }, html("span", {}, label), status);
  return button;
}
