import type { Move } from "../../engine/world.js";
import type { Option, Racer } from "./racer.js";

export interface Situation {
  readonly me: Racer;
  /** The living opponents. */
  readonly others: readonly Racer[];
  /** From 0 up to 1, by the seed and the seat. Each draw, 0 to 10, keeps its value for a spell of ticks. */
  chance(draw: number, spell?: number): number;
  /** The move of the option of most merit, which is counted roughly in steps saved. */
  best(merit: (option: Option) => number): Move;
}

/** A way to play. */
export type Style = (situation: Situation) => Move;

/** Costs that outweigh any race. Being stuck is certain and a collision is not, so it is the worse. */
export const COLLISION = 1e6;
export const TRAP = 1e7;
