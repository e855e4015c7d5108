import { type Direction, opposite } from "../../engine/grid.js";

const SWIPE_PIXELS = 16;

/** Turns as soon as a finger has moved far enough, and again whenever it changes course. */
export function listenToSwipes(steer: (direction: Direction) => void): void {
  let finger: { id: number; x: number; y: number; direction?: Direction } | null = null;

  addEventListener("pointerdown", ({ target, pointerId, pointerType, clientX, clientY }) => {
    const steers = pointerType !== "mouse" && target instanceof Element && target.closest(".steered");
    if (steers && !target.closest("button")) finger = { id: pointerId, x: clientX, y: clientY };
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (finger?.id !== pointerId) return;
    const [dx, dy] = [clientX - finger.x, clientY - finger.y];
    const [across, along] = [Math.abs(dx), Math.abs(dy)];
    if (Math.max(across, along) < SWIPE_PIXELS) return;
    const last = finger.direction;
    finger.x = clientX;
    finger.y = clientY;
    // A slanting stroke would otherwise zigzag.
    if (last && Math.min(across, along) > Math.max(across, along) / 2) return;
    const direction = across > along ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
    // A finger that springs back does not mean the fatal opposite.
    if (last && (direction === last || direction === opposite(last))) return;
    finger.direction = direction;
    steer(direction);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => {
      if (finger?.id === pointerId) finger = null;
    });
  }
}
