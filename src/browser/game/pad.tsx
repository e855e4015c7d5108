import type { VNode } from "preact";
import type { GameView } from "../../app/view.js";
import { DIRECTIONS, type Direction, opposite } from "../../engine/grid.js";
import { appearanceText } from "../../text/appearance.js";
import { directionText } from "../../text/menus.js";
import { press, snakeOf } from "../input/commands.js";
import { keepFocus, type PartProps } from "../parts/controls.js";
import { Glyph } from "../parts/glyphs.js";

/** Four arrows. Each acts as a finger comes down on it, so two thumbs count in the order pressed. */
export function Pad({ view, language, send }: PartProps & { view: GameView }): VNode {
  const snake = snakeOf(view, 0);
  // While a turn is waiting, no arrow is fatal: each follows that turn or replaces it.
  const backwards = snake && !snake.turning ? opposite(snake.facing) : undefined;
  const steer = (direction: Direction): void => {
    if (direction !== backwards) send(press(direction));
  };
  return (
    <div class="pad">
      {DIRECTIONS.map((direction) => (
        <button
          type="button"
          key={direction}
          class={`button ${direction}`}
          tabIndex={-1}
          aria-label={directionText[direction][language]}
          aria-disabled={direction === backwards}
          // By turns a held arrow repeats, until the snake bumps into something.
          data-repeats={(view.turns && view.turns.bump?.direction !== direction) || undefined}
          onMouseDown={keepFocus}
          // If this is the second half of a double tap on the previous screen, `dropSecondClicks` has prevented its
          // default.
          onPointerDown={({ defaultPrevented }) => defaultPrevented || steer(direction)}
          // A click whose `detail` is 0 is a repeat, or comes from a screen reader.
          onClick={({ detail }) => detail === 0 && steer(direction)}
        >
          <Glyph name={direction} />
        </button>
      ))}
    </div>
  );
}

/** The one button that puts the pad away and brings it back. */
export function PadSwitch({ hidesPad, language, send }: PartProps & { hidesPad?: boolean }): VNode {
  return (
    <button
      type="button"
      class="button pad-switch"
      onMouseDown={keepFocus}
      onClick={() => send({ type: "toggle-pad" })}
    >
      <Glyph name="pad" />
      {appearanceText[hidesPad ? "showPad" : "hidePad"][language]}
    </button>
  );
}
