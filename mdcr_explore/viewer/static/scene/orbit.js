// Poses that circle some blocks, and the dragging that asks for them.

import { clamp } from "../dom.js";
import { Camera } from "./camera.js";

const DEGREES_PER_PIXEL = 0.35;
const DRAG_FROM_PIXELS = 4;

/** The centre and radius of a ball round the blocks. */
export function extentOf(blocks) {
  if (!blocks.length) return { centre: [0.5, 0.5, 0.5], radius: 4 };
  const along = (axis) => blocks.map((block) => block.cell[axis]);
  const [low, high] = [
    [0, 1, 2].map((axis) => Math.min(...along(axis))),
    [0, 1, 2].map((axis) => Math.max(...along(axis)) + 1),
  ];
  return {
    centre: low.map((value, axis) => (value + high[axis]) / 2),
    radius: Math.hypot(...low.map((value, axis) => high[axis] - value)) / 2,
  };
}

export function lookingAt(point, distance, yaw, pitch) {
  const { forward } = new Camera([0, 0, 0, yaw, pitch]);
  return [...point.map((value, axis) => value - forward[axis] * distance), yaw, pitch];
}

/** The pose turned about the blocks' centre, which keeps its place in the picture; `zoom` scales its distance. */
export function orbited(pose, blocks, { yaw = 0, pitch = 0, zoom = 1 }) {
  const { centre } = extentOf(blocks);
  const offset = new Camera(pose).toView(...centre);
  const distance = Math.hypot(...offset) || 1;
  const scale = clamp(distance * zoom, Math.min(distance, 1.5), Math.max(distance, 40)) / distance;
  const angles = [pose[3] + yaw, clamp(pose[4] + pitch, Math.min(pose[4], -30), 90)];
  const { right, up, forward } = new Camera([0, 0, 0, ...angles]);
  const reach = (axis) => (offset[0] * right[axis] + offset[1] * up[axis] + offset[2] * forward[axis]) * scale;
  return [...centre.map((value, axis) => value - reach(axis)), ...angles];
}

/** Calls `onTurn({ yaw, pitch })` while an element is dragged, and `onClick(event)` if it was only clicked. */
export function onDrag(element, onTurn, onClick = () => {}) {
  let last = null;
  let isDragging = false;
  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    [last, isDragging] = [event, false];
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!last) return;
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    isDragging ||= Math.hypot(across, down) >= DRAG_FROM_PIXELS;
    if (!isDragging) return;
    last = event;
    onTurn({ yaw: across * DEGREES_PER_PIXEL, pitch: down * DEGREES_PER_PIXEL });
  });
  element.addEventListener("pointerup", (event) => {
    if (last && !isDragging) onClick(event);
  });
  element.addEventListener("lostpointercapture", () => {
    last = null;
  });
}
