import type { Stage } from "../engine/stage/stage.js";
import { GRADES, type Grade } from "../formats/grade.js";
import { positionGraph } from "./position-graph.js";
import { isDecidable } from "./quick-proof.js";
import { clearProbability, SIGHT } from "./wanderer.js";
import type { Work } from "./work.js";

/** The depth at which each grade begins. */
export const LEAST_DEPTH: Readonly<Record<Grade, number>> = { 1: 0, 2: 1, 3: 2, 4: 4, 5: 7 };

/** Many puzzles lie exactly on the edge of a grade, where rounding must not decide. */
const TOLERANCE = 1e-6;

export interface PuzzleDepth {
  /**
   * The number of halvings in the wanderer's probability of clearing the puzzle, log2(1 / p), to two decimal places.
   */
  readonly depth: number;
  readonly grade: Grade;
}

/**
 * Returns null if the stage has randomness, a time limit, several snakes, no solution, or too many positions to
 * count.
 */
export function* measureDepth(stage: Stage, sight = SIGHT): Work<PuzzleDepth | null> {
  if (!isDecidable(stage) || stage.limit > 0) return null;
  const graph = yield* positionGraph(stage);
  const chance = graph && (yield* clearProbability(graph, sight));
  if (!chance) return null;
  const grade = gradeOf(chance);
  // A depth of 6.997 is shown as 6.99, since 7.00 would belong to the next grade.
  const most = (LEAST_DEPTH[(grade + 1) as Grade] ?? Number.POSITIVE_INFINITY) * 100 - 1;
  return { depth: Math.min(Math.round(100 * Math.log2(1 / chance)), most) / 100, grade };
}

/** `Math.log2` may differ between JavaScript engines, so the chance itself is compared with a power of two. */
export function isAsDeepAs(chance: number, wholeDepth: number): boolean {
  return chance * (1 << wholeDepth) <= 1 + TOLERANCE;
}

export function gradeOf(chance: number): Grade {
  return GRADES.findLast((grade) => isAsDeepAs(chance, LEAST_DEPTH[grade])) as Grade;
}
