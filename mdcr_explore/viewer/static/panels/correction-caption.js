// The stage's buttons for the correction in focus: Play at first, and Before and After once it is playing.

import { html } from "../dom.js";
import { closeButton } from "../icons.js";
import { repairsInFocus } from "../state/discourse.js";
import { SIDES } from "../state/view.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Viewer } from "../viewer.js" */

const NAMES = { before: "Before", after: "After" };

export class CorrectionCaption {
  /**
   * @param {Viewer} viewer
   * @param {MakeButton} button
   */
  constructor({ session, keyboard }, button) {
    this.session = session;
    /** @param {MouseEvent} event */
    const onmousedown = (event) => keyboard.takeKeysAt(event);
    this.sides = SIDES.map((correction) => {
      // The second half of a double click on Play lands here, and must not skip the Before side.
      /** @param {MouseEvent} event */
      const onclick = ({ detail }) => detail < 2 && session.go({ correction });
      return html("button", { type: "button", "data-side": correction, onclick, onmousedown }, NAMES[correction]);
    });
    const close = closeButton("Close the correction", ({ detail }) => detail < 2 && session.go({ correction: null }));
    close.addEventListener("mousedown", onmousedown);
    const group = { role: "group", "aria-label": "The correction" };
    this.flip = html("div", group, this.sides, close);
    this.offer = html("div", {}, button("playCorrection", { icon: "play", text: true }));
    this.element = html("div.correction-caption", { hidden: true }, this.offer, this.flip);
  }

  render() {
    const { session } = this;
    const { played, showsGold } = session.moment;
    const canPlay = session.discourse && showsGold && repairsInFocus(session)[0]?.mending;
    this.element.hidden = !played && !canPlay;
    if (this.element.hidden) return;
    this.offer.hidden = Boolean(played);
    this.flip.hidden = !played;
    for (const side of this.sides) side.ariaPressed = String(side.dataset.side === played?.side);
  }
}
