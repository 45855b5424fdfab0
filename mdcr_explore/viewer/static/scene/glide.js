// Carries the camera from one viewpoint to the next, and shows the frames between them in turn.

import { between, clamp } from "../numbers.js";

/** @import { Pose } from "../data/payloads.js" */

/** @typedef {{ pose: Pose, zoom: number, frame: number }} Viewpoint */

/** @param {number} share */
const eased = (share) => share * share * (3 - 2 * share);

export class Glide {
  /**
   * @param {Viewpoint} from
   * @param {Viewpoint} to
   * @param {boolean} isPresenting A presentation glides slowly, so that the audience can follow.
   */
  constructor(from, to, isPresenting) {
    const [x, y, z, yaw, pitch] = to.pose;
    const shortestTurn = ((((yaw - from.pose[3]) % 360) + 540) % 360) - 180;
    this.from = from;
    /** @type {Viewpoint} */
    this.to = { ...to, pose: [x, y, z, from.pose[3] + shortestTurn, pitch] };
    this.start = performance.now();
    this.duration = isPresenting ? clamp(450 + 60 * Math.abs(to.frame - from.frame), 500, 1300) : 260;
  }

  /** The viewpoint of this instant; null once the camera has arrived. */
  now() {
    const share = (performance.now() - this.start) / this.duration;
    if (share >= 1) return null;
    const { from, to } = this;
    const frame = Math.round(from.frame + (to.frame - from.frame) * share);
    const [zoom] = between([from.zoom], [to.zoom], eased(share));
    return { pose: between(from.pose, to.pose, eased(share)), zoom, frame };
  }
}
