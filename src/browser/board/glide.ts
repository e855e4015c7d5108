import type { Game } from "../../engine/game.js";
import { type Cell, directionTo } from "../../engine/grid.js";
import type { Pair } from "../../engine/stage/stage.js";
import type { Point } from "./pen.js";

/** A straight piece of the snake. */
export interface Stretch {
  /** The end nearer to the head. */
  readonly from: Point;
  readonly to: Point;
  /** How far it is from the tail's tip, in cells. */
  readonly fromTail: number;
}

/**
 * The snake, head first, part of the way from its last tick to this one. Between two cells that a gate parts,
 * it runs into the one gate and out of the other.
 */
export function glidingSnake(game: Game, previous: Game | null, part: number): Stretch[] {
  // A crash counts a tick in which nothing moved.
  const crashed = game.cause !== null && game.cause !== "poisoned";
  const moved = previous !== null && !crashed;
  const trail = moved ? [game.snake[0] as Cell, ...previous.snake] : game.snake;
  const behind = moved ? 1 - part : 0;
  // Both are measured in cells along the trail, from the head's new cell.
  const head = behind;
  const tail = game.snake.length - 1 + behind * (trail.length - game.snake.length);
  const pair = (moved ? previous : game).gates?.at;
  const ticksMoved = crashed ? game.tick - 1 : game.tick;

  const stretches: Stretch[] = [];
  const add = (from: Point, to: Point, start: number, end: number): void => {
    if (end <= head || start >= tail) return;
    const at = (distance: number): Point => between(from, to, (distance - start) / (end - start));
    stretches.push({
      from: at(Math.max(start, head)),
      to: at(Math.min(end, tail)),
      fromTail: tail - Math.max(start, head),
    });
  };
  for (let index = 0; index + 1 < trail.length; index++) {
    const [newer, older] = [trail[index] as Cell, trail[index + 1] as Cell];
    const parted = game.passedAt === ticksMoved - index || !directionTo(older, newer);
    const gates = parted && pair ? exitAndEntry(pair, newer, older) : undefined;
    if (gates) {
      add(newer, gates[0], index, index + 0.5);
      add(gates[1], older, index + 0.5, index + 1);
    } else add(newer, older, index, index + 1);
  }
  return stretches;
}

function exitAndEntry([first, second]: Pair, newer: Cell, older: Cell): Pair {
  return directionTo(first, newer) && directionTo(older, second) ? [first, second] : [second, first];
}

export function between(from: Point, to: Point, part: number): Point {
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}
