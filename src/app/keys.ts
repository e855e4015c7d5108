import { DIRECTIONS, type Direction } from "../engine/grid.js";
import type { Bindings } from "../formats/settings.js";

export interface KeyPress {
  /** A lower-case character, or a name: an arrow's direction, `enter`, `space`, `escape`, `home` and so on. */
  readonly key: string;
  /** Whether the key is being held down. A terminal cannot always tell, and then leaves this undefined. */
  readonly repeat?: boolean;
}

/** The directions in the order of the keys W, A, S and D. */
export const KEY_ORDER: readonly Direction[] = ["up", "left", "down", "right"];
const USUAL_KEYS: Readonly<Record<Direction, string>> = { up: "wk", right: "dl", down: "sj", left: "ah" };
const RESERVED_KEYS = "pqrmvc";

/** The player's own keys come before the usual ones. */
export function directionOf(key: string, own: Bindings): Direction | undefined {
  return (
    DIRECTIONS.find((direction) => key === direction || (key === own[direction] && canBind(key))) ??
    DIRECTIONS.find((direction) => key.length === 1 && USUAL_KEYS[direction].includes(key))
  );
}

/**
 * Whether the key is h, j, k or l, and not one of the player's own bindings. These keys are on the side of
 * the person who has the arrows.
 */
export function isRightHandLetter(key: string, own: Bindings): boolean {
  return /^[hjkl]$/.test(key) && !Object.values(own).includes(key);
}

/** The character keys that steer this way. */
export function keysFor(direction: Direction, own: Bindings): string[] {
  const keys = new Set([own[direction] ?? "", ...USUAL_KEYS[direction]]);
  return [...keys].filter((key) => directionOf(key, own) === direction);
}

/** A key as it is printed on a keyboard. */
export function keyName(key: string): string {
  return key === "escape"
    ? "Esc"
    : /^(enter|space|tab)$/.test(key)
      ? key.charAt(0).toUpperCase() + key.slice(1)
      : key;
}

export function canBind(key: string): boolean {
  return /^[!-~]$/.test(key) && !RESERVED_KEYS.includes(key);
}

/** Binds a key to a direction, and removes it from any other direction. */
export function bind(own: Bindings, direction: Direction, key: string): Bindings {
  return {
    ...Object.fromEntries(Object.entries(own).filter(([, bound]) => bound !== key)),
    [direction]: key,
  };
}
