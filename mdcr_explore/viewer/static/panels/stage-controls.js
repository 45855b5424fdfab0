// What lies along the stage's edge: a caption for the picture, the camera's button, and a menu of the layers.

import { closestTo, html, setText } from "../dom.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Viewer } from "../viewer.js" */

/** @typedef {keyof typeof CAPTIONS} PictureKind */

const CAPTIONS = {
  screenshot: "Corpus screenshot",
  drawing: "Drawing · the Builder’s eye",
  overview: "Drawing · overview",
  orbit: "Drawing · free camera",
  default: "Replayed from the actions · default camera",
};
const LAYERS = /** @type {const} */ ([
  "picture",
  "labels",
  "boxes",
  "merge",
  "response",
  "inset",
  "differences",
  "discourse",
]);

export class StageControls {
  /**
   * @param {Viewer} viewer
   * @param {MakeButton} button
   * @param {AbortSignal} signal
   */
  constructor({ session, keyboard }, button, signal) {
    this.session = session;
    this.caption = html("span");
    this.endOrbit = button("eye", { text: true });
    const layers = LAYERS.map((name) => button(name, { text: true }));
    const tryPhrase = button("tryPhrase", { text: true });
    tryPhrase.addEventListener("click", () => menu.toggleAttribute("open", false));
    const summary = html("summary", { onmousedown: (event) => keyboard.takeKeysAt(event) }, "More");
    const menu = html("details.layers", {}, summary, html("div", {}, layers, tryPhrase));
    /** @param {Event} event */
    const closeMenu = (event) => {
      if (closestTo(event, ".layers") !== menu) menu.open = false;
    };
    for (const type of ["pointerdown", "focusin", "keydown"])
      addEventListener(type, closeMenu, { signal, capture: true });
    this.elements = [
      html("div.picture-source", {}, this.caption, this.endOrbit),
      html("div.scene-options", {}, button("camera", { text: true }), menu),
    ];
  }

  /**
   * @param {PictureKind} kind
   * @param {boolean} isScreenshotBroken
   */
  render(kind, isScreenshotBroken) {
    const { moment, shot, boxRuns } = this.session;
    const expectsBoxes = moment.target && (boxRuns.length || shot.boxes !== "outline");
    const noBoxes = expectsBoxes && kind !== "screenshot" && kind !== "drawing" ? ", so no boxes" : "";
    setText(this.caption, CAPTIONS[kind] + noBoxes + (isScreenshotBroken ? " (the screenshot cannot be read)" : ""));
    this.endOrbit.hidden = kind !== "orbit";
  }
}
