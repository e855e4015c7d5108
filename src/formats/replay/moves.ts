import type { Direction } from "../../engine/grid.js";
import type { Driver } from "../../engine/play.js";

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

export function recordedMoves(moves: string): Driver {
  return { move: ({ tick }) => moveAfter(moves, tick) };
}

/** Records moves in a byte buffer. Appending to a string would create garbage to collect for each move. */
export class MoveLog {
  private letters: Uint8Array;
  private length: number;

  constructor(moves = "") {
    this.letters = new TextEncoder().encode(moves);
    this.length = moves.length;
  }

  add(direction: Direction | null): void {
    if (this.length === this.letters.length) {
      const roomier = new Uint8Array(2 * this.length + 1);
      roomier.set(this.letters);
      this.letters = roomier;
    }
    this.letters[this.length++] = formatMove(direction).charCodeAt(0);
  }

  toString(): string {
    return new TextDecoder().decode(this.letters.subarray(0, this.length));
  }
}
