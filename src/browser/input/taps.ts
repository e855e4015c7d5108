import { FIRST_REPEAT_MS, REPEAT_MS } from "./commands.js";
import { STRETCH } from "./stroke.js";

interface Tap {
  readonly start: Touch;
  /** Runs while a button that repeats is held. */
  timer?: number;
  hasRepeated?: boolean;
}

/**
 * A browser makes no click of a tap while another finger is down, nor of one soon after a quick swipe. Both are
 * usual in a game, so there, and wherever there is a second finger, the page clicks its buttons itself.
 */
export function clickOnTaps(): void {
  const taps = new Map<number, Tap>();
  const forget = ({ identifier }: Touch): void => {
    clearTimeout(taps.get(identifier)?.timer);
    taps.delete(identifier);
  };
  const repeatAfter = (ms: number, tap: Tap): void => {
    tap.timer = setTimeout(() => {
      const button = buttonUnder(tap.start);
      if (!button?.isConnected || !button.matches("[data-repeats]")) return;
      tap.hasRepeated = true;
      button.click();
      repeatAfter(REPEAT_MS, tap);
    }, ms);
  };
  const forgetIfMoved = (touch: Touch): void => {
    const { clientX, clientY } = taps.get(touch.identifier)?.start ?? touch;
    if (Math.hypot(touch.clientX - clientX, touch.clientY - clientY) >= STRETCH) forget(touch);
  };

  addEventListener("touchstart", ({ changedTouches }) => {
    for (const start of changedTouches) {
      const tap = { start };
      forget(start);
      taps.set(start.identifier, tap);
      if (buttonUnder(start)?.matches("[data-repeats]")) repeatAfter(FIRST_REPEAT_MS, tap);
    }
  });
  addEventListener("touchmove", ({ changedTouches }) => [...changedTouches].forEach(forgetIfMoved));
  addEventListener("touchcancel", ({ changedTouches }) => [...changedTouches].forEach(forget));
  // Safari shares and copies from the end of a touch, and not from the pointer event that goes with it.
  addEventListener("touchend", (event) => {
    for (const touch of event.changedTouches) {
      const { identifier, clientX, clientY } = touch;
      const tap = taps.get(identifier);
      const button = buttonUnder(touch);
      forget(touch);
      if (!button || (!button.closest(".game") && event.touches.length === 0)) continue;
      if (event.cancelable) event.preventDefault();
      if (tap && !tap.hasRepeated)
        button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
    }
  });
}

function buttonUnder({ target }: Touch): HTMLButtonElement | null {
  return (target as Element).closest("button");
}
