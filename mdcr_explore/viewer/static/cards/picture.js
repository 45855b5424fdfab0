// A card's scene and boxes, painted when they first come near the screen and whenever their size changes.

import { html } from "../dom.js";
import { clamp } from "../numbers.js";
import { boxOverlay, drawBoxes } from "../scene/boxes.js";
import { DEFAULT_POSE, HEIGHT, WIDTH } from "../scene/camera.js";
import { merge, regionRound, WHOLE_IMAGE } from "../scene/geometry.js";
import { paintScene, sizeCanvas } from "../scene/painter.js";
import { screenshotAt } from "../scene/screenshots.js";

/** @import { Box, Card } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { SceneBlock } from "../scene/geometry.js" */

/** @type {(boxes: Box[]) => Box} */
function croppedRound(boxes) {
  const [x1, y1, x2, y2] = regionRound(merge(boxes), WIDTH / HEIGHT, 0.8, WIDTH / 4);
  if (x2 - x1 >= WIDTH) return WHOLE_IMAGE;
  const [x, y] = [clamp(x1, 0, WIDTH - (x2 - x1)), clamp(y1, 0, HEIGHT - (y2 - y1))];
  return [x, y, x + x2 - x1, y + y2 - y1];
}

/** @type {(card: Card, source: Source, crop: boolean) => HTMLElement} */
export function cardPicture(card, source, crop) {
  const canvas = html("canvas", { role: "img", "aria-label": `The scene in frame ${card.frame}` });
  const overlay = boxOverlay();
  const caption = html("span.picture-source", { hidden: true });
  const element = html("div.picture", {}, canvas, overlay, caption);
  /** @type {SceneBlock[]} */
  const blocks = card.blocks.map(([x, y, z, colour, label]) => ({ cell: [x, y, z], colour, label }));

  function paint() {
    const width = element.clientWidth;
    if (!width) return;
    const wanted =
      card.screenshot &&
      screenshotAt(source.screenshotUrl(card.dialogue, card.frame, card.screenshot === "labelled"), paint);
    const screenshot = wanted?.state === "ready" ? wanted.image : null;
    const hasBoxes = Boolean(card.pose || screenshot);
    const gold = hasBoxes ? card.gold : [];
    const predicted = hasBoxes ? card.predictions.map(({ boxes }, slot) => ({ slot, boxes })) : [];
    const all = [...gold, ...predicted.flatMap(({ boxes }) => boxes)];
    const region = crop && all.length ? croppedRound(all) : WHOLE_IMAGE;
    sizeCanvas(canvas, width, (width * HEIGHT) / WIDTH);
    paintScene(canvas, {
      pose: card.pose ?? DEFAULT_POSE,
      blocks,
      screenshot,
      region,
      edged: new Set(hasBoxes ? [] : card.labels),
    });
    drawBoxes(overlay, { gold, predicted, width, region });
    caption.hidden = hasBoxes;
    caption.textContent = card.gold.length ? "Default camera, so no boxes" : "Default camera";
  }

  const sighting = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sighting.disconnect();
      new ResizeObserver(paint).observe(element);
    },
    { rootMargin: "400px", scrollMargin: "400px" },
  );
  sighting.observe(element);
  return element;
}
