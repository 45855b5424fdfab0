// Lays the corpus's image in a stage of any shape. The drawing goes on beyond the image's edges.

import { between, clamp } from "../numbers.js";
import { HEIGHT, WIDTH } from "./camera.js";

/** @import { Box } from "../data/payloads.js" */

/** An overview has empty room at its sides, so a tall stage may enlarge it by up to this factor. */
const MOST_SPARE_ZOOM = 1.25;

/**
 * The part of the picture that fills the stage, when the image is as large as fits above `covered`.
 * @param {{ width: number, height: number, covered: number }} stage `covered` is a strip along the bottom.
 * @returns {Box}
 */
export function regionOf({ width, height, covered }) {
  const scale = Math.min(width / WIDTH, (height - covered) / HEIGHT);
  if (!(scale > 0)) return [0, 0, WIDTH, HEIGHT];
  const [x, y] = [(WIDTH - width / scale) / 2, (HEIGHT - (height - covered) / scale) / 2];
  return [x, y, x + width / scale, y + height / scale];
}

/**
 * The region that fills the same stage once the picture is enlarged about the image's centre.
 * @type {(region: Box, zoom: number) => Box}
 */
export function zoomed(region, zoom) {
  return zoom === 1 ? region : between([WIDTH / 2, HEIGHT / 2, WIDTH / 2, HEIGHT / 2], region, 1 / zoom);
}

/**
 * How much more an overview may be enlarged in a stage that is taller than the image.
 * @param {{ width: number, height: number, covered: number }} stage
 */
export const spareZoom = ({ width, height, covered }) =>
  clamp((height - covered) / ((width * HEIGHT) / WIDTH) || 1, 1, MOST_SPARE_ZOOM);
