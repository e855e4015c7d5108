import type { Game } from "../engine/game.js";
import { DIRECTIONS, type Direction, opposite } from "../engine/grid.js";
import type { Stage } from "../engine/stage/stage.js";
import { newGame, step } from "../engine/step.js";
import { stateKeys } from "./state-key.js";
import type { Work } from "./work.js";

/** Depth is not measured for a stage with more positions than this. */
export const MOST_POSITIONS = 100_000;
/** Each position's key holds its whole snake, so very long snakes would fill the memory before they reached the cap. */
const MOST_SNAKE_CELLS = 10_000_000;
const POSITIONS_PER_PAUSE = 32;

/** Where a move leads, when it does not lead to another position. */
export const DEATH = -1;
export const CLEAR = -2;
export const MOVES = DIRECTIONS.length;

/** Every position that can be reached from a stage's start. The start is number 0, and the rest follow breadth first. */
export interface PositionGraph {
  readonly size: number;
  /** At `MOVES * position + move`, with the moves in the order of `DIRECTIONS`: a position, `DEATH` or `CLEAR`. */
  readonly next: readonly number[];
  /**
   * For each position, the number of moves in a shortest clear, or `Infinity` if it is lost. The first entry is the
   * par.
   */
  readonly movesToClear: readonly number[];
}

/**
 * Builds the graph of a solo stage with no randomness and no time limit. Returns null if it has more than `most`
 * positions.
 */
export function* positionGraph(stage: Stage, most = MOST_POSITIONS): Work<PositionGraph | null> {
  const keyOf = stateKeys(stage);
  const start = newGame(stage, 0);
  const numbers = new Map([[keyOf(start), 0]]);
  const waiting: (Game | null)[] = [start];
  const next: number[] = [];
  let snakeCells = 0;

  const numberOf = (game: Game): number => {
    if (game.status !== "playing") return game.status === "cleared" ? CLEAR : DEATH;
    const key = keyOf(game);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, waiting.length);
    snakeCells += game.snake.length;
    return waiting.push(game) - 1;
  };

  let work = 0;
  for (let position = 0; position < waiting.length; position++) {
    const game = waiting[position] as Game;
    waiting[position] = null;
    const back = opposite(game.heading);
    for (let move = 0; move < MOVES; move++) {
      const direction = DIRECTIONS[move] as Direction;
      next.push(direction === back ? DEATH : numberOf(step(game, direction)));
    }
    work += 1 + (game.snake.length + game.items.length) / 32;
    if (waiting.length > most || snakeCells > MOST_SNAKE_CELLS) break;
    if (position % POSITIONS_PER_PAUSE === POSITIONS_PER_PAUSE - 1) {
      yield work;
      work = 0;
    }
  }
  yield work;
  return next.length < MOVES * waiting.length ? null : graphOf(next);
}

export function graphOf(next: readonly number[]): PositionGraph {
  const size = next.length / MOVES;
  return { size, next, movesToClear: movesToClear(size, next) };
}

/** Searches breadth first, backwards from the clears. */
function movesToClear(size: number, next: readonly number[]): number[] {
  const distances = new Array<number>(size).fill(Number.POSITIVE_INFINITY);
  // The moves that lead to each position form a linked list, which is much quicker to build than an array for each.
  const lastMoveTo = new Array<number>(size).fill(-1);
  const earlierMove = new Array<number>(next.length);
  const queue: number[] = [];
  const reach = (move: number, distance: number): void => {
    const position = Math.floor(move / MOVES);
    if ((distances[position] as number) <= distance) return;
    distances[position] = distance;
    queue.push(position);
  };
  for (let move = 0; move < next.length; move++) {
    const target = next[move] as number;
    if (target === CLEAR) reach(move, 1);
    if (target < 0) continue;
    earlierMove[move] = lastMoveTo[target] as number;
    lastMoveTo[target] = move;
  }
  for (const position of queue)
    for (let move = lastMoveTo[position] as number; move >= 0; move = earlierMove[move] as number)
      reach(move, (distances[position] as number) + 1);
  return distances;
}

export function canBeCleared({ movesToClear }: PositionGraph, position = 0): boolean {
  return (movesToClear[position] as number) < Number.POSITIVE_INFINITY;
}

/** The moves of a shortest clear, as indexes into `next`. The puzzle must be solvable. */
export function shortestClear({ next, movesToClear }: PositionGraph): number[] {
  const moves: number[] = [];
  const movesAfter = (target: number): number | undefined =>
    target === CLEAR ? 0 : target === DEATH ? undefined : movesToClear[target];
  for (let position = 0; position !== CLEAR; position = next[moves.at(-1) as number] as number) {
    let move = MOVES * position;
    while (movesAfter(next[move] as number) !== (movesToClear[position] as number) - 1) move++;
    moves.push(move);
  }
  return moves;
}
