// Carries the camera from one shot ({ pose, frame }) to the next, while the frames between them pass.

import { clamp } from "../dom.js";
import { between } from "./geometry.js";

const eased = (share) => share * share * (3 - 2 * share);

export class Glide {
  constructor(from, to) {
    const turn = ((((to.pose[3] - from.pose[3]) % 360) + 540) % 360) - 180;
    this.from = from;
    this.to = { ...to, pose: to.pose.with(3, from.pose[3] + turn) };
    this.start = performance.now();
    this.duration = clamp(450 + 60 * Math.abs(to.frame - from.frame), 500, 1300);
  }

  /** The shot of this instant; null once the camera has arrived. */
  now() {
    const share = (performance.now() - this.start) / this.duration;
    if (share >= 1) return null;
    const { from, to } = this;
    const frame = Math.round(from.frame + (to.frame - from.frame) * share);
    return { pose: between(from.pose, to.pose, eased(share)), frame };
  }
}
