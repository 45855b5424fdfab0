// Paints the scenes on either side of the current step while the page is idle, so that a step only copies one.

import { paintScene } from "./painter.js";

const REST_MS = 20;

const isPlain = ({ photo, lit, edged, secondReading }) => !photo && !lit?.size && !edged?.size && !secondReading?.size;

function keyOf({ width, height }, { pose, blocks, labels, newSince }) {
  return JSON.stringify([width, height, pose, labels, newSince, blocks]);
}

export class Lookahead {
  ready = [];

  constructor(canvas) {
    this.canvas = canvas;
  }

  /** Does what `paintScene` does. */
  paint(scene) {
    const key = isPlain(scene) && keyOf(this.canvas, scene);
    const found = this.ready.find((each) => each.key === key);
    if (!found) return paintScene(this.canvas, scene);
    const context = this.canvas.getContext("2d", { alpha: false });
    context.resetTransform();
    context.drawImage(found.bitmap, 0, 0);
    return found.cubes;
  }

  /** `scenesOf` gives the scenes that are likely to be asked for next. */
  prepare(scenesOf) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const before = this.ready;
      this.ready = scenesOf().map((scene) => {
        const key = keyOf(this.canvas, scene);
        return before.find((each) => each.key === key) ?? this.#painted(key, scene);
      });
      for (const old of before) if (!this.ready.includes(old)) old.bitmap.close();
    }, REST_MS);
  }

  #painted(key, scene) {
    const spare = new OffscreenCanvas(this.canvas.width, this.canvas.height);
    const cubes = paintScene(spare, scene);
    return { key, cubes, bitmap: spare.transferToImageBitmap() };
  }
}
