// Steps by itself, and waits at each step for as long as it takes to read.

import { clamp } from "../numbers.js";
import { advance } from "../state/trail.js";

/** @import { Direction } from "../state/moves.js" */
/** @import { Session } from "../state/session.js" */
/** @import { View } from "../state/view.js" */

export const SPEEDS = [0.5, 1, 1.5, 2, 4, 8];
const PAUSE_MS = 1500;
const WORD_MS = 190;

export class Autoplay {
  isPlaying = false;
  speed = 1;
  timer = 0;
  /**
   * The view for which the timer is running.
   * @type {View | null}
   */
  view = null;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.session = session;
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  stop() {
    if (this.isPlaying) this.toggle();
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    this.#schedule();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#schedule();
  }

  /** @param {Direction} by */
  shiftSpeed(by) {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)]);
  }

  /** Starts the wait again when the view has changed, whether by autoplay or by the user. */
  render() {
    if (this.view !== this.session.view && this.isPlaying) this.#schedule();
  }

  #schedule() {
    const { session } = this;
    const { view, moment, stop } = session;
    this.view = view;
    clearTimeout(this.timer);
    session.changed();
    if (!this.isPlaying) return;
    const caption = stop ? stop.caption.split(" ").length : 0;
    const wait = PAUSE_MS + WORD_MS * (caption + Math.min(moment.line.end - moment.line.start, 40));
    this.timer = setTimeout(() => {
      if (!advance(session, 1)) this.toggle();
    }, wait / this.speed);
  }
}
