// A text field that points at blocks by their labels.

import { html } from "../dom.js";
import { labelsIn } from "../state/pointer.js";

/** @import { Attributes } from "../dom.js" */
/** @import { Pointer } from "../state/pointer.js" */
/** @import { Viewer } from "../viewer.js" */

export class LabelField {
  /**
   * @param {Viewer} viewer
   * @param {Pointer} pointer
   * @param {Attributes} attributes
   */
  constructor({ session, keyboard }, pointer, attributes) {
    this.pointer = pointer;
    /** @param {boolean} isTyping */
    const setTyping = (isTyping) => {
      pointer.isTyping = isTyping;
      session.changed();
    };
    /** @type {HTMLInputElement} */
    this.element = html("input", {
      ...attributes,
      autocomplete: "off",
      spellcheck: "false",
      oninput: () => {
        pointer.point(labelsIn(this.element.value, pointer.choices).known);
        session.changed();
      },
      onfocus: () => setTyping(true),
      onblur: () => setTyping(false),
      onkeydown: ({ key }) => key === "Enter" && keyboard.takeKeys(),
    });
  }

  /** What is wrong with the text that is being typed, if anything. */
  get complaint() {
    const [unknown] = this.pointer.isTyping ? labelsIn(this.element.value, this.pointer.choices).unknown : [];
    return unknown && `No block is ${unknown}`;
  }

  focus() {
    this.element.focus();
    if (this.element.value) this.element.value += " ";
  }

  render() {
    if (!this.pointer.isTyping) this.element.value = this.pointer.labels?.join(" ") ?? "";
  }
}
