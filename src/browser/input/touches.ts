import type { ScreenView } from "../../app/view.js";
import { type Direction, opposite } from "../../engine/grid.js";
import { isByTurns, type Send, snakeOf, steering } from "./commands.js";
import { type Point, Stroke } from "./stroke.js";
import { clickOnTaps } from "./taps.js";

export const hasTouch = matchMedia("(pointer: coarse)").matches;

interface Finger {
  readonly stroke: Stroke;
  /** When two people play, a finger steers for the one whose half of the screen it landed in. */
  readonly person: number;
  hasSwiped?: boolean;
}

/** Swipes, which start anywhere but on an arrow of the pad. */
export function listenToTouches(send: Send, shown: () => ScreenView | undefined): void {
  const fingers = new Map<number, Finger>();
  const swipe = (finger: Finger, direction: Direction | undefined): void => {
    const screen = shown();
    if (!direction || screen?.kind !== "game") return;
    const snake = snakeOf(screen, finger.person);
    // A thumb that has stayed down may only be drawing back to make room for its next swipe.
    const drawsBack = finger.hasSwiped && snake && direction === opposite(snake.facing);
    finger.hasSwiped = true;
    if (!drawsBack && document.querySelector(".steered") && !document.querySelector("dialog[open]"))
      send(steering(screen, finger.person, direction, false));
  };

  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" || (event.target as Element).closest(".pad button")) return;
    // In a turn-based game corners are ignored, because a hook at the end of a swipe would cost a move.
    const stroke = new Stroke(pointOf(event), !isByTurns(shown()));
    fingers.set(event.pointerId, { stroke, person: Number(event.clientX > innerWidth / 2) });
  });
  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    // A busy page gets several moves as one event, and the wait for that event is no rest.
    for (const move of event.getCoalescedEvents?.() ?? [event])
      swipe(finger, finger.stroke.move(pointOf(move)));
  });
  addEventListener("pointerup", ({ pointerId }) => {
    const finger = fingers.get(pointerId);
    if (finger) swipe(finger, finger.stroke.end());
    fingers.delete(pointerId);
  });
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  // Even where nothing scrolls, Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  addEventListener(
    "touchmove",
    (event) => (event.target as Element).closest(".steered, .board, .ed-map") && event.preventDefault(),
    { passive: false },
  );
  clickOnTaps();
}

function pointOf({ clientX, clientY, timeStamp }: PointerEvent): Point {
  return { x: clientX, y: clientY, time: timeStamp };
}
