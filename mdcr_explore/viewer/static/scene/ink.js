// What all painting on a canvas shares.

/** @import { Point } from "./camera.js" */

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context2D */
/** @typedef {{ fill?: string, stroke?: string, width?: number, dashes?: number[], opacity?: number }} Ink */

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export const contextOf = (canvas) => /** @type {Context2D} */ (canvas.getContext("2d", { alpha: false }));

/**
 * Gives a canvas as many pixels as it covers on the screen.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => void}
 */
export function sizeCanvas(canvas, width, height) {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
}

/** @type {(context: Context2D, outlines: Point[][]) => void} */
export function trace(context, outlines) {
  context.beginPath();
  for (const outline of outlines) {
    outline.forEach(([x, y], index) => {
      if (index) context.lineTo(x, y);
      else context.moveTo(x, y);
    });
    if (outline.length > 2) context.closePath();
  }
}

/**
 * Fills and strokes the path that was last traced. The opacity is that of the fill.
 * @type {(context: Context2D, ink: Ink) => void}
 */
function apply(context, { fill, stroke, width = 1, dashes, opacity = 1 }) {
  if (fill) {
    Object.assign(context, { fillStyle: fill, globalAlpha: opacity });
    context.fill();
    context.globalAlpha = 1;
  }
  if (!stroke) return;
  Object.assign(context, { strokeStyle: stroke, lineWidth: width });
  if (dashes) context.setLineDash(dashes);
  context.stroke();
  if (dashes) context.setLineDash([]);
}

/**
 * Draws polygons, or segments, in one ink after another.
 * @type {(context: Context2D, outlines: Point[][], ...inks: Ink[]) => void}
 */
export function draw(context, outlines, ...inks) {
  trace(context, outlines);
  for (const ink of inks) apply(context, ink);
}

/** @type {(context: Context2D, centre: Point, radius: number, ink: Ink) => void} */
export function drawDisc(context, [x, y], radius, ink) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  apply(context, ink);
}

/**
 * Bold text, centred on a point.
 * @type {(context: Context2D, text: string, centre: Point, size: number, ink: Ink) => void}
 */
export function write(context, text, centre, size, { fill, stroke }) {
  Object.assign(context, { textAlign: "center", textBaseline: "middle", font: `bold ${size}px Arial, sans-serif` });
  if (stroke) {
    Object.assign(context, { strokeStyle: stroke, lineWidth: size / 4.5 });
    context.strokeText(text, ...centre);
  }
  Object.assign(context, { fillStyle: fill });
  context.fillText(text, ...centre);
}
