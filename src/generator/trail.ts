import type { Game } from "../engine/game.js";
import { DIRECTIONS, type Direction, isAmong } from "../engine/grid.js";
import { step } from "../engine/step.js";
import { headOf } from "../engine/world.js";
import { MOVES, type PositionGraph, shortestClear } from "../solver/position-graph.js";

/** Plays a shortest clear, and tells how often it passes a gate and whether the head ever comes back to a cell. */
export function shortestTrail(start: Game, graph: PositionGraph): { gates: number; hasLoop: boolean } {
  let game = start;
  const trail = [headOf(game)];
  let hasLoop = false;
  for (const move of shortestClear(graph)) {
    game = step(game, DIRECTIONS[move % MOVES] as Direction);
    hasLoop ||= isAmong(headOf(game), trail);
    trail.push(headOf(game));
  }
  return { gates: game.score.gates, hasLoop };
}
