// The reason for a decision. It is saved when typing pauses or ends, on the mention that it was typed for.

import { html } from "../dom.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Desk } from "./commands.js" */

const PAUSE_MS = 1500;

export class ReasonField {
  /** @type {(() => void) | null} */
  #unsaved = null;
  #timer = 0;

  /**
   * @param {Viewer} viewer
   * @param {Desk} desk
   */
  constructor({ keyboard }, desk) {
    this.desk = desk;
    this.element = html("input", {
      "aria-label": "Reason",
      placeholder: "Reason (8)",
      autocomplete: "off",
      oninput: () => this.#typed(),
      onblur: () => this.save(),
      onkeydown: ({ key }) => key === "Enter" && keyboard.takeKeys(),
    });
  }

  #typed() {
    const { review } = this.desk;
    const [{ subject }, reason] = [review, this.element.value.trim()];
    this.#unsaved = () => review.edit({ reason }, subject);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  save() {
    this.#unsaved?.();
    this.#unsaved = null;
  }

  render() {
    if (document.activeElement !== this.element) this.element.value = this.desk.review.decided.reason;
  }
}
