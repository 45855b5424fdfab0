// The scene and the marks on each kind of card.

import { html } from "../dom.js";
import { clamp } from "../numbers.js";
import { HEIGHT, WIDTH } from "../scene/camera.js";
import { zoomed } from "../scene/fit.js";
import { blocksOf, boxRound, cubesOf, merge, regionRound, WHOLE_IMAGE } from "../scene/geometry.js";
import { sizeCanvas } from "../scene/ink.js";
import { drawMarks } from "../scene/overlay.js";
import { OVERVIEW_ZOOM, overviewPose } from "../scene/overview.js";
import { paintScene } from "../scene/painter.js";
import { GOLD_PEN, runPen } from "../scene/pens.js";
import { screenshotAt } from "../scene/screenshots.js";
import { messageOf } from "../wording.js";
import { lazyCanvas } from "./lazy-canvas.js";

/** @import { Box, Card, HitScene, LinkCard } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */
/** @import { Cube } from "../scene/geometry.js" */
/** @import { Mark } from "../scene/overlay.js" */
/** @import { Scene } from "../scene/painter.js" */

/** @typedef {{ scene: Scene, marks: Mark[], caption: string }} CardPicture */

/** @type {(boxes: Box[]) => Box} */
function croppedRound(boxes) {
  const [x1, y1, x2, y2] = regionRound(merge(boxes), WIDTH / HEIGHT, 0.8, WIDTH / 4);
  if (x2 - x1 >= WIDTH) return WHOLE_IMAGE;
  const [x, y] = [clamp(x1, 0, WIDTH - (x2 - x1)), clamp(y1, 0, HEIGHT - (y2 - y1))];
  return [x, y, x + x2 - x1, y + y2 - y1];
}

/** @type {(card: Card, screenshot: HTMLImageElement | null, crop: boolean) => CardPicture} */
function withBoxes(card, screenshot, crop) {
  const marks = [
    { pen: GOLD_PEN, boxes: card.gold },
    ...card.predictions.map(({ boxes }, slot) => ({ pen: runPen(slot), boxes })),
  ];
  const all = marks.flatMap(({ boxes }) => boxes);
  const region = crop && all.length ? croppedRound(all) : WHOLE_IMAGE;
  return {
    scene: { pose: screenshot ? null : card.pose, blocks: blocksOf(card.blocks), screenshot, region },
    marks,
    caption: "",
  };
}

/** @type {(card: Card) => CardPicture} */
function overview(card) {
  const { pose: builder, removed, labels } = card;
  const [blocks, added] = [card.blocks, card.added].map(blocksOf);
  const hasResponse = added.length || removed.length;
  const pose = overviewPose([...blocks, ...added], builder);
  const region = zoomed(WHOLE_IMAGE, OVERVIEW_ZOOM);
  return {
    scene: { pose, region, blocks, added, removed, builder, lit: labels },
    marks: [{ pen: GOLD_PEN, labels }],
    caption: card.predictions.length ? "No game log, so no boxes" : hasResponse ? "Builder’s response" : "",
  };
}

/** @type {(card: Card, source: Source, crop: boolean) => HTMLElement} */
export function cardPicture(card, source, crop) {
  const { element, canvas, overlay } = lazyCanvas("picture", `The scene in frame ${card.frame}`, paint);
  const label = element.appendChild(html("span.picture-source", { hidden: true }));
  // As the viewer's `auto` camera does, a card shows the overview unless it has boxes to show.
  const wantsBoxes = card.predictions.length > 0 || (card.gold.length > 0 && !card.pose);

  function paint() {
    const width = element.clientWidth;
    if (!width) return;
    const wanted =
      wantsBoxes &&
      card.screenshot &&
      screenshotAt(source.screenshotUrl(card.dialogue, card.frame, card.screenshot === "labelled"), paint);
    const screenshot = wanted && wanted.state === "ready" ? wanted.image : null;
    const hasBoxes = wantsBoxes && Boolean(card.pose || screenshot);
    const { scene, marks, caption } = hasBoxes ? withBoxes(card, screenshot, crop) : overview(card);
    sizeCanvas(canvas, width, (width * HEIGHT) / WIDTH);
    drawMarks(overlay, marks, { cubes: paintScene(canvas, scene), width, region: scene.region });
    element.dataset.camera = hasBoxes ? "eye" : "overview";
    Object.assign(label, { hidden: !caption, textContent: caption });
  }

  return element;
}

/** @type {(cubes: Cube[]) => Box} */
function closeOn(cubes) {
  const corners = cubes.flatMap(({ faces }) => faces.flatMap(({ outline }) => outline));
  if (!corners.length) return zoomed(WHOLE_IMAGE, OVERVIEW_ZOOM);
  return regionRound(boxRound(corners), WIDTH / HEIGHT, 0.85, WIDTH / 8);
}

/**
 * A scene that is fetched only when it comes near the screen, with what the Builder goes on to add and remove.
 * @type {(label: string, fetchScene: () => Promise<HitScene>) => HTMLElement}
 */
export function changePicture(label, fetchScene) {
  /** @type {Promise<HitScene> | undefined} */
  let fetched;
  const { element, canvas, overlay } = lazyCanvas("picture", label, () => {
    fetched ??= fetchScene();
    fetched.then(paint, (error) => element.append(html("span.picture-source", {}, messageOf(error))));
  });

  /** @param {HitScene} scene */
  function paint({ labels, removed, ...scene }) {
    const width = element.clientWidth;
    if (!width) return;
    const [blocks, added] = [scene.blocks, scene.added].map(blocksOf);
    const pose = overviewPose([...blocks, ...added], scene.pose);
    const region = closeOn(cubesOf(pose, [...blocks, ...added], WHOLE_IMAGE));
    sizeCanvas(canvas, width, (width * HEIGHT) / WIDTH);
    const cubes = paintScene(canvas, { pose, region, blocks, added, removed, lit: labels });
    drawMarks(overlay, [{ pen: GOLD_PEN, labels }], { cubes, width, region });
    element.dataset.camera = "overview";
  }

  return element;
}

/**
 * The world when the mention is said, with the blocks of its antecedents marked. Those that do not stand are ghosts.
 * @type {(card: LinkCard, marks: (Mark & { labels: string[] })[]) => HTMLElement}
 */
export function antecedentsPicture(card, marks) {
  const { element, canvas, overlay } = lazyCanvas("picture", `The antecedents’ blocks in frame ${card.frame}`, () => {
    const width = element.clientWidth;
    if (!width) return;
    const [blocks, added] = [card.blocks, card.absent].map(blocksOf);
    const pose = overviewPose([...blocks, ...added], card.pose);
    const cubes = cubesOf(pose, [...blocks, ...added], WHOLE_IMAGE);
    const region = closeOn(cubes);
    sizeCanvas(canvas, width, (width * HEIGHT) / WIDTH);
    paintScene(canvas, { pose, region, blocks, added, lit: marks.flatMap(({ labels }) => labels) });
    drawMarks(overlay, marks, { cubes, ghosts: added, width, region });
  });
  element.dataset.camera = "overview";
  return element;
}
