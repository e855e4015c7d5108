import { Random } from "../engine/random.js";

/** The least and the most, both included. */
export type Range = readonly [least: number, most: number];

/** Adds ranges and picks to the engine's random number generator, which gives the same numbers on every machine. */
export class Dice extends Random {
  within([least, most]: Range): number {
    return least + this.below(most - least + 1);
  }

  /** Undefined if there is nothing to choose from. */
  pick<T>(choices: readonly T[]): T | undefined {
    return choices.length > 0 ? choices[this.below(choices.length)] : undefined;
  }
}
