// Tells a drag, which turns a camera, from a click.

const DEGREES_PER_PIXEL = 0.35;
const DRAG_FROM_PIXELS = 4;

/**
 * @param {HTMLElement} element
 * @param {(turn: { yaw: number, pitch: number }) => void} onTurn Called again and again during a drag.
 * @param {(event: PointerEvent) => void} onClick
 */
export function onDrag(element, onTurn, onClick = () => {}) {
  /** @type {PointerEvent | null} */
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
