import type { VNode } from "preact";
import { keyName } from "../../app/keys.js";
import type { Command } from "../../app/screens/screen.js";
import type { Action } from "../../app/view.js";
import { DIRECTIONS, type Direction, isDirection } from "../../engine/grid.js";
import { directionText } from "../../text/menus.js";
import type { Language } from "../../text/text.js";

export type Send = (command: Command) => void;

/** What every part of the page is given. */
export interface Wiring {
  readonly language: Language;
  readonly send: Send;
}

/** A tap or a swipe is never a held key. */
export function press(key: string): Command {
  return { type: "key", key, repeat: false };
}

/** A clicked button must not take the focus, or Space would click it again instead of steering the game. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Arrow({ direction }: { direction: Direction }): VNode {
  return (
    <svg class={`arrow ${direction}`} viewBox="0 0 12 12" aria-hidden="true">
      <path d="M2 8l4-4 4 4" />
    </svg>
  );
}

function Cap({ name }: { name: string }): VNode {
  return <kbd>{isDirection(name) ? <Arrow direction={name} /> : keyName(name)}</kbd>;
}

export function Actions({ actions, language, send }: Wiring & { actions: readonly Action[] }): VNode {
  const button = (key: string, label: string, content: VNode): VNode => (
    <button
      type="button"
      key={key}
      aria-label={label}
      data-key={key}
      onMouseDown={keepFocus}
      onClick={() => send(press(key))}
    >
      {content}
    </button>
  );
  const control = ({ keys, label: text, hintOnly }: Action): VNode => {
    const label = text[language];
    const [only, another] = keys;
    if (only && !another && !hintOnly)
      return button(
        only,
        label,
        <>
          <Cap name={only} />
          {label}
        </>,
      );
    const caps = keys.map((key) => {
      if (hintOnly || !isDirection(key)) return <Cap key={key} name={key} />;
      return button(key, `${label}: ${directionText[key][language]}`, <Arrow direction={key} />);
    });
    return (
      <span key={String(keys)} class={hintOnly ? "hint" : "pair"}>
        {caps}
        {label}
      </span>
    );
  };
  return <div class="actions">{actions.map(control)}</div>;
}

export function Pad({ language, send }: Wiring): VNode {
  const button = (direction: Direction): VNode => (
    <button
      type="button"
      key={direction}
      class={direction}
      tabIndex={-1}
      aria-label={directionText[direction][language]}
      onMouseDown={keepFocus}
      // At the touch, not at its end: a turn cannot wait. A click with no pointer comes from a screen reader.
      onPointerDown={() => send(press(direction))}
      onClick={({ detail }) => detail === 0 && send(press(direction))}
    >
      <Arrow direction={direction} />
    </button>
  );
  return <div class="pad">{DIRECTIONS.map(button)}</div>;
}
