import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Cell } from "./grid.js";
import { type Board, cellAt, indexOf } from "./stage/board.js";

export const MAX_SEED = 2 ** 32 - 1;

/** The seed of a later game in a run. */
export function seedAfter(first: number, games: number): number {
  return (first + games) % (MAX_SEED + 1);
}

/** The generator's state, as plain data. */
export type RandomState = readonly number[];

export function seedRandom(seed: number): RandomState {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return generator.getState();
}

/** Cells to draw from, row by row. */
export interface Pool {
  readonly indexes: readonly number[];
  /** For each cell index, its position in `indexes`, or -1. */
  readonly ranks: readonly number[];
}

export function poolOf(board: Board, indexes: readonly number[]): Pool {
  const ranks = new Array<number>(board.width * board.height).fill(-1);
  indexes.forEach((index, rank) => {
    ranks[index] = rank;
  });
  return { indexes, ranks };
}

/** Draws a sequence of random numbers. It does not modify the state that it was given. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** The state after the draws so far. */
  get state(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from 0 up to, and not including, `count`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  /**
   * One of the pool's cells that is not taken, or null, without a draw, if all are. No cell may be taken twice.
   * It counts past the taken cells instead of listing the free ones, so the board's size costs nothing.
   */
  cell(board: Board, pool: Pool, taken: readonly Cell[], alsoTaken: readonly Cell[] = []): Cell | null {
    const ranks = new Array<number>(taken.length + alsoTaken.length);
    let count = 0;
    for (let at = 0; at < ranks.length; at++) {
      const cell = at < taken.length ? taken[at] : alsoTaken[at - taken.length];
      const rank = pool.ranks[indexOf(board, cell as Cell)] as number;
      if (rank >= 0) ranks[count++] = rank;
    }
    if (count === pool.indexes.length) return null;
    const freeBefore = this.below(pool.indexes.length - count);
    // The rank sought is `freeBefore` plus the number of taken ranks up to it. A binary search finds it.
    let low = freeBefore;
    let high = freeBefore + count;
    while (low < high) {
      const middle = (low + high) >> 1;
      let estimate = freeBefore;
      for (let at = 0; at < count; at++) estimate += Number((ranks[at] as number) <= middle);
      if (estimate <= middle) high = estimate;
      else low = estimate;
    }
    return cellAt(board, pool.indexes[low] as number);
  }
}
