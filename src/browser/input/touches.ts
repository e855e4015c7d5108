import type { View } from "../../app/view.js";
import type { Direction } from "../../engine/grid.js";
import { isForTwo, press, type Send } from "./commands.js";
import { Stroke } from "./stroke.js";

export const hasTouch = matchMedia("(pointer: coarse)").matches;

/** A finger that comes down on the pad may be starting a swipe. It is a press once it lifts, or has rested this long. */
const REST_MS = 180;
const REST_PIXELS = 5;

interface Finger {
  readonly stroke: Stroke;
  /** The pad's button that it came down on, until that has been pressed. */
  button: Direction | undefined;
  steer(direction: Direction | undefined): void;
}

/** Swipes and the pad. Each finger steers by itself; of two people, it steers for the one whose half it came down in. */
export function listenToTouches(send: Send, shown: () => View["screen"] | undefined): void {
  const fingers = new Map<number, Finger>();
  const pressButton = (finger: Finger): void => {
    finger.steer(finger.button);
    finger.button = undefined;
  };

  addEventListener("pointerdown", ({ target, pointerId, pointerType, clientX, clientY }) => {
    if (!(target instanceof Element) || !target.closest(".steered")) return;
    const button = target.closest<HTMLElement>("button");
    const direction = button?.dataset.steers as Direction | undefined;
    if (!direction && (button || pointerType === "mouse")) return;
    const person = Number(clientX > innerWidth / 2);
    const finger: Finger = {
      stroke: new Stroke(clientX, clientY),
      button: direction,
      steer(way): void {
        const screen = shown();
        if (way && screen?.kind === "game")
          send(isForTwo(screen) ? { type: "steer", person, direction: way } : press(way));
      },
    };
    fingers.set(pointerId, finger);
    const hasRested = (): boolean =>
      fingers.get(pointerId) === finger && finger.stroke.isTap && finger.stroke.reach < REST_PIXELS;
    if (direction) setTimeout(() => hasRested() && pressButton(finger), REST_MS);
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    finger?.steer(finger.stroke.move(clientX, clientY));
  });
  addEventListener("pointerup", ({ pointerId }) => {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (finger?.stroke.isTap) pressButton(finger);
    else finger?.steer(finger.stroke.end());
  });
  // Even where nothing scrolls, Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  addEventListener(
    "touchmove",
    (event) => (event.target as Element).closest(".steered, .board, .ed-map") && event.preventDefault(),
    { passive: false },
  );
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
