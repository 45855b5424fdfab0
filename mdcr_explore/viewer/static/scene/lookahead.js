// Paints the scenes on either side of the current step while the page is idle, so that a step only copies one.

import { contextOf } from "./ink.js";
import { paintScene } from "./painter.js";

/** @import { Cube } from "./geometry.js" */
/** @import { Scene } from "./painter.js" */

const REST_MS = 20;

/** @type {(canvas: HTMLCanvasElement, scene: Scene) => string} */
const keyOf = ({ width, height }, scene) => JSON.stringify([width, height, scene]);

export class Lookahead {
  /** @type {{ key: string, cubes: Cube[], bitmap: ImageBitmap }[]} */
  ready = [];
  /** @type {string | false} */
  shownKey = false;
  timer = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /**
   * Paints as `paintScene` does, but copies the scene if it was prepared.
   * @param {Scene} scene
   */
  paint(scene) {
    this.shownKey = !scene.screenshot && keyOf(this.canvas, scene);
    const found = this.ready.find((each) => each.key === this.shownKey);
    if (!found) return paintScene(this.canvas, scene);
    const context = contextOf(this.canvas);
    context.resetTransform();
    context.drawImage(found.bitmap, 0, 0);
    return found.cubes;
  }

  /** @param {() => Scene[]} scenesOf Gives the scenes that are likely to be asked for next. */
  prepare(scenesOf) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const before = this.ready;
      this.ready = scenesOf().map((scene) => {
        const key = keyOf(this.canvas, scene);
        return before.find((each) => each.key === key) ?? this.#painted(key, scene);
      });
      // The scene on show is a neighbour after the next step.
      this.ready.push(...before.filter((each) => each.key === this.shownKey && !this.ready.includes(each)));
      for (const old of before) if (!this.ready.includes(old)) old.bitmap.close();
    }, REST_MS);
  }

  /**
   * @param {string} key
   * @param {Scene} scene
   */
  #painted(key, scene) {
    const spare = new OffscreenCanvas(this.canvas.width, this.canvas.height);
    const cubes = paintScene(spare, scene);
    return { key, cubes, bitmap: spare.transferToImageBitmap() };
  }
}
