import type { Grade } from "../formats/grade.js";
import type { Range } from "./dice.js";

/**
 * The size and quality limits for a grade's puzzles. The grade itself is a range of depth, which solver/depth.ts
 * defines.
 */
export interface Recipe {
  /** The cells across and down, with the border. */
  readonly width: Range;
  readonly height: Range;
  /** The number of floor cells in a new board's rooms. */
  readonly floor: Range;
  readonly par: Range;
  /** A board with more positions than this is hard only because it is large, and it is slow to judge. */
  readonly mostPositions: number;
  /** A wanderer that sees this far must still find most of the depth. */
  readonly farSight: number;
  /**
   * The highest clear probability allowed for a player who always goes for the nearest item. The wrong way should be
   * tempting.
   */
  readonly nearestThing: number;
  /**
   * The highest clear probability allowed for the wanderer once it knows the hint. A hard puzzle needs a second idea.
   */
  readonly afterHint: number;
  /** A board with no depth is abandoned after this many changes have not improved it. Small boards are cheap to try. */
  readonly patience: number;
}

// biome-ignore format: a table
export const RECIPES: Readonly<Record<Grade, Recipe>> = {
  1: { width: [7, 9],  height: [6, 7], floor: [12, 16], par: [10, 17], mostPositions: 300,  farSight: 6,  nearestThing: 1 / 2,  afterHint: 1,     patience: 120 },
  2: { width: [7, 9],  height: [6, 8], floor: [14, 20], par: [14, 22], mostPositions: 400,  farSight: 9,  nearestThing: 1 / 2,  afterHint: 1,     patience: 90 },
  3: { width: [7, 10], height: [7, 8], floor: [16, 22], par: [17, 28], mostPositions: 600,  farSight: 10, nearestThing: 1 / 4,  afterHint: 1,     patience: 60 },
  4: { width: [8, 11], height: [7, 9], floor: [18, 25], par: [20, 36], mostPositions: 900,  farSight: 11, nearestThing: 1 / 16, afterHint: 1 / 2, patience: 45 },
  5: { width: [8, 11], height: [7, 9], floor: [19, 27], par: [23, 44], mostPositions: 1200, farSight: 12, nearestThing: 1 / 64, afterHint: 1 / 4, patience: 40 },
};
