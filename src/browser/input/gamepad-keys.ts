import type { GameView, ScreenView } from "../../app/view.js";
import { DIRECTIONS, type Direction } from "../../engine/grid.js";

/** The buttons by their index in the standard mapping, with an Xbox pad's names. The other buttons do nothing. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

export type Control = keyof typeof BUTTONS;
export type Button = Exclude<Control, Direction>;

/**
 * A stick counts as pushed from when it passes `STICK_ON` until it falls under `STICK_OFF`. A stick that springs
 * back past the centre stays under both.
 */
const STICK_ON = 0.6;
const STICK_OFF = 0.4;

/** In a game, a button presses the first of its keys that does something just now. */
const IN_A_GAME: Readonly<Record<Button, readonly string[]>> = {
  a: ["enter", "space"],
  b: ["p", "q"],
  x: ["f"],
  y: ["r", "b"],
  lb: ["v"],
  rb: ["g"],
  start: ["p", "space", "enter"],
};
const BY_TURNS: Partial<Record<Button, string>> = { x: "?", y: "r", lb: "backspace", rb: "pagedown" };
const WATCHING: Partial<Record<Button, string>> = { lb: "[", rb: "]" };
const IN_A_MENU: Partial<Record<Button, string>> = { a: "enter", start: "enter", b: "escape", x: "v" };

/**
 * Returns the controls that are held. The left stick counts as the arrow that it points along, and `before` keeps
 * it from flickering near a diagonal.
 */
export function heldOn(
  { buttons, axes }: Pick<Gamepad, "buttons" | "axes">,
  before: readonly Control[],
): Control[] {
  const [x = 0, y = 0] = axes;
  const push = { up: -y, right: x, down: y, left: -x };
  const beyond = (way: Direction): number => push[way] - (before.includes(way) ? STICK_OFF : STICK_ON);
  const pointed = DIRECTIONS.reduce((best, way) => (beyond(way) > beyond(best) ? way : best));
  return (Object.keys(BUTTONS) as Control[]).filter(
    (control) => buttons[BUTTONS[control]]?.pressed || (control === pointed && beyond(pointed) > 0),
  );
}

export function keyOfButton(button: Button, screen: ScreenView): string | undefined {
  return screen.kind === "game" ? keyInGame(button, screen) : IN_A_MENU[button];
}

function keyInGame(button: Button, { actions, turns, playback, over }: GameView): string | undefined {
  const special = playback ? WATCHING : turns && !over ? BY_TURNS : {};
  return special[button] ?? IN_A_GAME[button].find((key) => actions.some(({ keys }) => keys[0] === key));
}
