import { hasRandomness } from "../engine/stage/randomness.js";
import type { Stage } from "../engine/stage/stage.js";
import { newGame } from "../engine/step.js";
import { Solver } from "./solver.js";

/** This much work takes a few tens of milliseconds. */
const QUICK_WORK = 20_000;

const verdicts = new WeakMap<Stage, boolean>();

/**
 * Whether solving one solo game decides the stage. It does not if the seed matters, or if the stage is drawn for a
 * match.
 */
export function isDecidable(stage: Stage): boolean {
  return !hasRandomness(stage) && stage.design.snakes === 1;
}

/** Whether a short search proves that a stage cannot be cleared. A false result does not mean that it can be. */
export function isProvedImpossible(stage: Stage): boolean {
  if (!isDecidable(stage)) return false;
  if (!verdicts.has(stage))
    verdicts.set(stage, new Solver(newGame(stage, 0)).runUpTo(QUICK_WORK).solution.verdict === "impossible");
  return verdicts.get(stage) as boolean;
}
