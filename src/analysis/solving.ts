import type { Game } from "../engine/game.js";
import { Solver } from "../solver/solver.js";
import { type Inspection, inspect } from "./inspect.js";

export const DEFAULT_SECONDS = 10;

/**
 * If inspection has proved the mission impossible, the solver is given a lost game, so it answers "impossible"
 * without searching.
 */
export function solverFor(game: Game, { impossible }: Inspection = inspect(game.stage)): Solver {
  return new Solver(impossible.length > 0 ? { ...game, status: "dead" } : game);
}
