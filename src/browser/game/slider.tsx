import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../app/clamp.js";
import type { GameView } from "../../app/view.js";
import { actionText } from "../../text/game.js";
import { press } from "../input/commands.js";
import type { PartProps } from "../parts/controls.js";

/** The knob's centre stops this many CSS pixels from either end. */
const KNOB_RADIUS = 8;

const prevent = (event: Event): void => event.preventDefault();

/** Seeks in a watched game. It follows the pointer itself, since a browser lets go of a drag that starts at a slant. */
export function Slider({
  view,
  lastTick,
  language,
  send,
}: PartProps & { view: GameView; lastTick: number }): VNode {
  const drag = useRef<{ readonly pointerId: number; readonly wasPlaying: boolean }>(null);
  const follow = ({ pointerId, currentTarget, clientX }: PointerEvent): void => {
    if (pointerId !== drag.current?.pointerId) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const part = clamp((clientX - left - KNOB_RADIUS) / (width - 2 * KNOB_RADIUS), 0, 1);
    send({ type: "seek", tick: Math.round(part * lastTick) });
  };
  const take = (event: PointerEvent): void => {
    drag.current = { pointerId: event.pointerId, wasPlaying: view.dueAt !== null };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    // Playback is paused, or it would pull the knob from under the finger.
    send({ type: "interrupt" });
    follow(event);
  };
  const letGo = (): void => {
    if (drag.current?.wasPlaying && view.board.tick < lastTick) send(press("space"));
    drag.current = null;
  };
  return (
    <input
      type="range"
      aria-label={actionText.seek[language]}
      max={lastTick}
      value={view.board.tick}
      onPointerDown={take}
      onPointerMove={follow}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onMouseDown={prevent}
      onTouchStart={prevent}
      onInput={({ currentTarget }) => send({ type: "seek", tick: currentTarget.valueAsNumber })}
    />
  );
}
