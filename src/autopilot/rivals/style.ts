import type { Move } from "../../engine/world.js";
import type { Option, Racer } from "./racer.js";

export interface Situation {
  readonly me: Racer;
  /** The living opponents. */
  readonly others: readonly Racer[];
  /**
   * A pseudo-random number from 0 up to 1, which depends on the seed, the seat and the tick. Each `draw` from 0 to 10
   * gives a separate number, which keeps its value for `spell` ticks.
   */
  random(draw: number, spell?: number): number;
  /** Returns the move of the option with the highest merit. Merit is measured roughly in steps saved. */
  best(merit: (option: Option) => number): Move;
}

/** A way to play. */
export type Style = (situation: Situation) => Move;

/**
 * These penalties outweigh any target. A trap costs more than a collision, because a trap is certain and a collision
 * is only possible.
 */
export const COLLISION = 1e6;
export const TRAP = 1e7;
