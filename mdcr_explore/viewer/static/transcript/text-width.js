// Measures text in whatever font the page has, without making the browser lay anything out.

/** @type {OffscreenCanvasRenderingContext2D | null} */
let context = null;

/**
 * @param {string} text
 * @param {string} font As the CSS shorthand has it.
 */
export function textWidth(text, font) {
  context ??= /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  context.font = font;
  return context.measureText(text).width;
}
