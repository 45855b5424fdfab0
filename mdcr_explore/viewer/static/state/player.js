// Plays a correction: shows the world before it was mended, and after a pause, the world after.

import { atRepair } from "./discourse.js";

/** @import { Repair } from "../data/discourse.js" */
/** @import { Session } from "./session.js" */

const BEFORE_MS = 2200;

export class CorrectionPlayer {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * The selection stays if this is its correction. Any change of view during the pause ends the playing.
   * @param {Repair} repair
   */
  play(repair) {
    const { session } = this;
    if (!repair.mending) return session.say(repair.whyNot ?? "");
    const place = session.moment.repairs[0] === repair ? { mention: null, block: null } : atRepair(repair);
    const camera = session.usualCamera;
    session.go({ ...place, discourse: "1", correction: "before", camera, phrase: null }, "push");
    const { view } = session;
    setTimeout(() => session.view === view && !session.opening && session.go({ correction: "after" }), BEFORE_MS);
  }
}
