import type { SnakeView } from "../../app/game/board-view.js";
import type { Command } from "../../app/screens/screen.js";
import { type GameView, isForTwo, type ScreenView } from "../../app/view.js";
import type { Direction } from "../../engine/grid.js";

/** A held button of the screen or of a gamepad repeats as a held key does, and late enough that a slow tap is one press. */
export const FIRST_REPEAT_MS = 500;
export const REPEAT_MS = 140;

export type Send = (command: Command) => void;

/** A tap or a swipe is never a held key. */
export function press(key: string): Command {
  return { type: "key", key, repeat: false };
}

/**
 * Returns the command for a direction from one side of the screen or one gamepad. `person` matters only when two
 * people play.
 */
export function steering(screen: ScreenView, person: number, direction: Direction, repeat: boolean): Command {
  return isForTwo(screen) ? { type: "steer", person, direction } : { type: "key", key: direction, repeat };
}

/** The snake that `steering` steers for this person, while it is on the board. */
export function snakeOf(game: GameView, person: number): SnakeView | undefined {
  const { board, match } = game;
  const player = match?.players.find((each) => each.person === (isForTwo(game) ? person : 0));
  return match ? board.snakes.find(({ look }) => look === player?.look) : board.snakes[0];
}

export function isByTurns(screen: ScreenView | undefined): boolean {
  return screen?.kind === "game" && screen.turns !== undefined;
}
