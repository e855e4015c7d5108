import { DEFAULT_SECONDS, solverFor } from "../analysis/solving.js";
import { newGame } from "../engine/step.js";
import type { Solution } from "../solver/solver.js";
import { checkedSeed, checkedStage, shown } from "./checks.js";
import type { Stage } from "./types.js";

interface SolveOptions {
  /** The default is the stage's own seed, or else 0. It matters only on a stage with randomness. */
  readonly seed?: number;
  /** The time limit, after which the best result so far is returned. The default is 10. */
  readonly seconds?: number;
}

/** Finds a shortest clear, or proves that there is none, or says "unknown" when its time or memory has run out. */
export function solve(stage: Stage, { seed, seconds = DEFAULT_SECONDS }: SolveOptions = {}): Solution {
  const whole = checkedStage(stage);
  if (typeof seconds !== "number" || !(seconds > 0))
    throw new RangeError(`the seconds must be a number above 0, not ${shown(seconds)}`);
  const deadline = Date.now() + 1000 * seconds;
  const solver = solverFor(newGame(whole, checkedSeed(seed ?? whole.seed ?? 0)));
  while (!solver.finished && Date.now() < deadline) solver.runSlice();
  return solver.solution;
}
