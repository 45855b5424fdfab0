// Steps by itself, and waits at each step for as long as it takes to read.

import { clamp } from "../dom.js";
import { advance } from "../state/trail.js";

export const SPEEDS = [0.5, 1, 1.5, 2, 4, 8];
const PAUSE_MS = 1500;
const WORD_MS = 190;

export class Autoplay {
  isPlaying = false;
  speed = 1;

  constructor(session, signal) {
    this.session = session;
    signal.addEventListener("abort", () => clearTimeout(this.timer));
    // A step would take the field away, and the rest of the typing would run as commands.
    const stopForTyping = ({ target }) => {
      if (this.isPlaying && target.closest?.("input, textarea, dialog")) this.toggle();
    };
    addEventListener("focusin", stopForTyping, { signal });
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    this.#schedule();
  }

  setSpeed(speed) {
    this.speed = speed;
    this.#schedule();
  }

  shiftSpeed(by) {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)]);
  }

  /** Whatever changed the view, its wait starts afresh. */
  render() {
    if (this.view !== this.session.view && this.isPlaying) this.#schedule();
  }

  #schedule() {
    const { session } = this;
    const { view, moment, tour } = session;
    this.view = view;
    clearTimeout(this.timer);
    session.changed();
    if (!this.isPlaying) return;
    const caption = view.tour ? tour.stops[view.stop - 1].caption.split(" ").length : 0;
    const wait = PAUSE_MS + WORD_MS * (caption + Math.min(moment.line.end - moment.line.start, 40));
    this.timer = setTimeout(() => {
      if (!advance(session, 1)) this.toggle();
    }, wait / this.speed);
  }
}
