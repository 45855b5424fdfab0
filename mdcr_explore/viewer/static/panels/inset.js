// The structure that the Architect sees, in a corner of the stage. Dragging turns it.

import { changes } from "../changes.js";
import { onDrag } from "../controls/drag.js";
import { html } from "../dom.js";
import { clamp } from "../numbers.js";
import { sizeCanvas } from "../scene/ink.js";
import { paintThumbnail } from "../scene/thumbnail.js";

/** @import { Box } from "../data/payloads.js" */
/** @import { Session } from "../state/session.js" */

const SHARE_OF_STAGE = 0.17;
const ASPECT = 1.2;

export class Inset {
  turn = { yaw: 0, pitch: 0 };
  isNew = changes();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.canvas = html("canvas", { role: "img", "aria-label": "The structure that the Architect sees" });
    this.element = html("figure.inset", {}, this.canvas, html("figcaption", {}, "Target"));
    onDrag(this.canvas, ({ yaw, pitch }) => {
      this.turn = { yaw: this.turn.yaw + yaw, pitch: clamp(this.turn.pitch + pitch, -24, 66) };
      session.changed();
    });
  }

  /**
   * @param {number} stageWidth
   * @param {Box[]} marked The inset fades where it would cover the blocks in one of these, in pixels of the stage.
   */
  render(stageWidth, marked) {
    const { dialogue, view } = this.session;
    this.element.hidden = view.inset === "0" || !dialogue.structure.length;
    const width = stageWidth * SHARE_OF_STAGE;
    const covers = marked.some(([, y1, x2]) => x2 > stageWidth - width && y1 < width / ASPECT);
    this.element.classList.toggle("covering", covers);
    if (this.element.hidden || !this.isNew(dialogue, stageWidth, this.turn)) return;
    sizeCanvas(this.canvas, width, width / ASPECT);
    paintThumbnail(this.canvas, dialogue.structure, this.turn);
  }
}
