import type { Direction } from "../engine/grid.js";

const NO_MOVE = ".";
const LETTERS: Readonly<Record<Direction, string>> = { up: "U", right: "R", down: "D", left: "L" };
const MOVES: Readonly<Record<string, Direction>> = { U: "up", R: "right", D: "down", L: "left" };

/** Finds a character that is no move. Moves are text, one letter a tick. */
export const NOT_A_MOVE = /[^URDL.]/;

export function formatMove(direction: Direction | null): string {
  return direction ? LETTERS[direction] : NO_MOVE;
}

/** The direction given to the tick after this one. */
export function moveAfter(moves: string, tick: number): Direction | null {
  return MOVES[moves.charAt(tick)] ?? null;
}
