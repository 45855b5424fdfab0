// Writes each block's label on a part of it that can be seen.

import { PALETTE } from "../constants.js";
import { clamp } from "../dom.js";
import { areaOf, between, boxRound, centreOf, clipTo, contains } from "./geometry.js";

function spotsOn(faces, window) {
  const outlines = faces.map((face) => clipTo(face.outline, window)).filter((outline) => outline.length > 2);
  const sized = outlines.map((outline) => ({ outline, centre: centreOf(outline), side: Math.sqrt(areaOf(outline)) }));
  sized.sort((a, b) => b.side - a.side);
  const nearCorners = ({ outline, centre, side }) =>
    outline.map((corner) => ({ point: between(centre, corner, 0.6), side: side / 2 }));
  return [...sized.map(({ centre, side }) => ({ point: centre, side })), ...sized.flatMap(nearCorners)];
}

export function paintLabels(context, farToNear, window, pixel) {
  const nearer = [];
  const written = [];
  const covers = ({ outline, box }, [x, y]) =>
    x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3] && contains(outline, [x, y]);
  const crowds = ([ax, ay], [bx, by]) => Math.abs(ax - bx) < 15 * pixel && Math.abs(ay - by) < 11 * pixel;
  const isFree = ({ point }) =>
    !nearer.some((face) => covers(face, point)) && !written.some((other) => crowds(other, point));

  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { fillStyle: PALETTE.ink, strokeStyle: PALETTE.halo });
  for (const { block, faces } of farToNear.toReversed()) {
    const spot = spotsOn(faces, window).find(isFree);
    nearer.push(...faces.map(({ outline }) => ({ outline, box: boxRound(outline) })));
    if (!spot) continue;
    const size = Math.round(clamp(spot.side / pixel / 2.6, 10, 20)) * pixel;
    context.font = `bold ${size}px Arial, sans-serif`;
    context.lineWidth = size / 4.5;
    context.strokeText(block.label, ...spot.point);
    context.fillText(block.label, ...spot.point);
    written.push(spot.point);
  }
}
