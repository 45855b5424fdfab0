// A canvas with an overlay for marks. It is painted when it first comes near the screen, and whenever its size changes.

import { html } from "../dom.js";
import { markOverlay } from "../scene/overlay.js";

/**
 * @param {string} className
 * @param {string} description What a screen reader says of the picture.
 * @param {() => void} paint
 */
export function lazyCanvas(className, description, paint) {
  const canvas = html("canvas", { role: "img", "aria-label": description });
  const overlay = markOverlay();
  const element = html("div", { class: className }, canvas, overlay);
  const sighting = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sighting.disconnect();
      new ResizeObserver(paint).observe(element);
    },
    { rootMargin: "400px", scrollMargin: "400px" },
  );
  sighting.observe(element);
  return { element, canvas, overlay };
}
