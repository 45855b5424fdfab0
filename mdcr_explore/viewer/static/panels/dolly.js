// Decides when the stage's camera glides to its next viewpoint, and when it cuts.

import { changes } from "../changes.js";
import { Glide } from "../scene/glide.js";

/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Viewpoint } from "../scene/glide.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Shot } from "../state/shot.js" */

/** Someone who steps again within this time is skimming, and a swinging camera would only hold them up. */
const SKIMMING_MS = 400;

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Dolly {
  /** @type {{ dialogue: Dialogue, step: number, viewpoint: Viewpoint, camera: Shot["camera"] } | null} */
  #last = null;
  /** @type {Glide | null} */
  #glide = null;
  #steppedAt = -Infinity;
  #isNewViewpoint = changes();

  /**
   * In a presentation the camera always glides. Elsewhere it glides only between two kinds of camera.
   * @param {Session} session
   * @param {number} zoom
   * @returns {{ passing: Viewpoint | null, isStarting: boolean }} `passing` is null once the camera has arrived.
   */
  follow({ dialogue, view, moment, shot, changed }, zoom) {
    const wanted = { pose: shot.pose, zoom, frame: moment.frame };
    const last = this.#last;
    const isStep = last !== null && last.step !== view.step;
    const isSkimming = isStep && performance.now() - this.#steppedAt < SKIMMING_MS;
    if (isStep) this.#steppedAt = performance.now();

    const isNew = this.#isNewViewpoint(dialogue, String(wanted.pose), wanted.frame);
    if (isNew) {
      const isPresenting = view.present === "1";
      const mayGlide = last?.dialogue === dialogue && shot.camera !== "orbit" && !prefersStillness();
      const glides = mayGlide && (isPresenting || (last.camera !== shot.camera && !isSkimming));
      this.#glide = glides ? new Glide(last.viewpoint, wanted, isPresenting) : null;
    }
    const passing = this.#glide?.now() ?? null;
    if (passing) changed();
    else this.#glide = null;
    this.#last = { dialogue, step: view.step, viewpoint: passing ?? wanted, camera: shot.camera };
    return { passing, isStarting: isNew && passing !== null };
  }
}
