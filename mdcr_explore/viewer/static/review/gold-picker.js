// Chooses whose gold the app's viewer shows, and marks it while that is a coder's.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";

/** @import { Viewer } from "../viewer.js" */

export class GoldPicker {
  isNew = changes();

  /** @param {Viewer} viewer */
  constructor({ session, toolbar }) {
    this.session = session;
    const onchange = () => session.open({ ...session.view, gold: this.element.value || null }, "push");
    /** @type {HTMLSelectElement} */
    this.element = html("select.gold-picker", { "aria-label": "Gold", hidden: true, onchange });
    toolbar.flags.after(this.element);
  }

  render() {
    const { catalogue, view } = this.session;
    if (!this.isNew(catalogue, view.coder)) return;
    const { coders = [], correction } = catalogue;
    const options = coders.map((coder) => html("option", { value: coder }, `Gold corrected by ${coder}`));
    fill(this.element, html("option", { value: "" }, "Published gold"), options);
    this.element.value = correction?.coder ?? "";
    this.element.title = correction?.note ?? "";
    this.element.hidden = !coders.length || view.coder !== null || view.blind === "1";
    this.element.classList.toggle("corrected", correction !== null);
  }
}
