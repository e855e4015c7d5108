import type { VNode } from "preact";
import { keyName } from "../../app/keys.js";
import type { Action } from "../../app/view.js";
import { isDirection } from "../../engine/grid.js";
import type { Language, Text } from "../../text/text.js";
import { press, type Send } from "../input/commands.js";
import { Glyph } from "./glyphs.js";

/** What every part of the page is given. */
export interface PartProps {
  readonly language: Language;
  readonly send: Send;
}

/** A clicked button must not take the focus, or Space would click it again instead of steering the game. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Cap({ name }: { name: string }): VNode {
  return <kbd>{isDirection(name) ? <Glyph name={name} /> : keyName(name)}</kbd>;
}

interface KeyButtonProps extends PartProps {
  /** The key that it presses. */
  readonly name: string;
  readonly label: Text;
  readonly glyph?: string;
  /** The key to show on the button, if it differs from `name`. */
  readonly cap?: string;
  readonly kind?: string;
  /** A finger that stays on it presses it again and again. */
  readonly repeats?: boolean;
}

export function KeyButton({
  name,
  label,
  glyph,
  cap = name,
  kind = "",
  repeats,
  language,
  send,
}: KeyButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label[language]}
      title={label[language]}
      data-key={name}
      data-repeats={repeats || undefined}
      onMouseDown={keepFocus}
      onClick={() => send(press(name))}
    >
      <Glyph name={glyph} />
      <span>{label[language]}</span>
      <Cap name={cap} />
    </button>
  );
}

/** Lists what the keys do, for players with a keyboard. */
export function Hints({ actions, language }: { actions: readonly Action[]; language: Language }): VNode {
  return (
    <p class="hints">
      {actions.map(({ keys, label }) => (
        <span key={String(keys)}>
          {keys.map((key) => (
            <Cap key={key} name={key} />
          ))}
          {label[language]}
        </span>
      ))}
    </p>
  );
}
