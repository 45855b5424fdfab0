// A small picture of a build, in which the blocks that a name means stand out.

import { lazyCanvas } from "../cards/lazy-canvas.js";
import { sizeCanvas } from "../scene/ink.js";
import { drawMarks } from "../scene/overlay.js";
import { paintScene } from "../scene/painter.js";
import { GOLD_PEN } from "../scene/pens.js";
import { thumbnailShot } from "../scene/thumbnail.js";

/** @import { SceneBlock } from "../scene/geometry.js" */
/** @import { Highlight } from "./layout.js" */

/** In so small a picture, the other blocks must be paler than in the viewer. */
const FADE = 0.8;
const THIN_GOLD_PEN = { ...GOLD_PEN, width: 2.6 };

/**
 * @param {string} description
 * @param {SceneBlock[]} target It sets the side from which the blocks are seen.
 * @param {Highlight} first
 * @param {boolean} isFirstGold Only gold is outlined.
 */
export function buildPicture(description, target, first, isFirstGold = false) {
  const { element, canvas, overlay } = lazyCanvas("build", description, paint);
  let [{ blocks, meant }, isGold] = [first, isFirstGold];

  function paint() {
    const { clientWidth: width, clientHeight: height } = element;
    if (!width || !height) return;
    sizeCanvas(canvas, width, height);
    const { pose, region } = thumbnailShot([...target, ...blocks], width / height, undefined, target);
    const cubes = paintScene(canvas, { pose, region, blocks, lit: meant, fade: FADE });
    drawMarks(overlay, isGold ? [{ pen: THIN_GOLD_PEN, labels: meant }] : [], { cubes, width, region });
  }

  return {
    element,
    /** @type {(highlight: Highlight, isNextGold: boolean) => void} */
    show(highlight, isNextGold) {
      [{ blocks, meant }, isGold] = [highlight, isNextGold];
      paint();
    },
  };
}
