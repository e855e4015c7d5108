import { IMMUNE } from "../engine/stage/board.js";
import { DOORS, GATE } from "../engine/stage/design.js";
import { buildStage } from "../engine/stage/stage.js";
import { newGame } from "../engine/step.js";
import type { Grade } from "../formats/grade.js";
import { LEAST_DEPTH } from "../solver/depth.js";
import { greedyClearProbability } from "../solver/greedy-player.js";
import { canBeCleared, MOVES, type PositionGraph, shortestClear } from "../solver/position-graph.js";
import { clearProbability, longestRuns, ROUGH_PRECISION, SIGHT } from "../solver/wanderer.js";
import type { Work } from "../solver/work.js";
import { KINDS } from "./kinds.js";
import { cellsWith, designOf, type Layout, withSymbol } from "./layout.js";
import { type Puzzle, puzzleOf } from "./puzzle.js";
import { RECIPES } from "./recipes.js";
import { shortestTrail } from "./trail.js";

/**
 * The share of its depth that a puzzle must keep for a wanderer that sees further. A puzzle whose traps are merely
 * slow to close keeps none.
 */
const KEPT_DEPTH = 0.6;
/** A puzzle of grade 1 may have no depth, but it must have this much for a wanderer that sees one move ahead. */
const CARELESS_DEPTH = 2;
/** On average, the solution must offer a choice this often. With fewer choices it is one forced corridor. */
const MOVES_PER_FORK = 4;
/** From this grade on, the solution must come back to some cell. One that never does is a walk through a maze. */
const FIRST_GRADE_WITH_LOOP = 4;
/** An estimated depth this close to the next grade may really belong to that grade. */
const MARGIN = 0.1;
const WORK_TO_BUILD = 80;
/** The penalty for each fault, where one missing unit of depth costs 1. */
const WEIGHTS = { moveOfPar: 0.2, fork: 0.3, unneeded: 2, nearestThing: 0.5, noLoop: 0.5 };

/**
 * Scores how far a puzzle is from being a good one of its grade, where 0 means that it is one. The cheap tests come
 * first, and the rest are skipped once the score is above `cutOff`.
 */
export function* shortfallOf(puzzle: Puzzle, grade: Grade, cutOff: number): Work<number> {
  const { layout, graph, par } = puzzle;
  if (!canBeCleared(graph)) return Number.POSITIVE_INFINITY;
  const recipe = RECIPES[grade];
  const least = LEAST_DEPTH[grade];
  const most = (LEAST_DEPTH[(grade + 1) as Grade] ?? Number.POSITIVE_INFINITY) - MARGIN;
  const depth = yield* roughDepth(graph, SIGHT);
  let shortfall = outside(depth, least, most) + WEIGHTS.moveOfPar * outside(par, ...recipe.par);
  if (shortfall > cutOff) return shortfall;

  if (grade === 1) shortfall += lack(yield* roughDepth(graph, 1), CARELESS_DEPTH);
  else
    shortfall += lack(
      depth > 0 ? yield* roughDepth(graph, recipe.farSight) : 0,
      KEPT_DEPTH * Math.max(least, depth),
    );
  if (shortfall > cutOff) return shortfall;
  shortfall += WEIGHTS.fork * lack(forksOnTheWay(graph), Math.floor(par / MOVES_PER_FORK));

  for (const each of withoutEachWay(layout)) {
    if (shortfall > cutOff) break;
    if ((yield* puzzleOf(each))?.par !== Number.POSITIVE_INFINITY) shortfall += WEIGHTS.unneeded;
  }
  // With only one item, going for the nearest item is the whole puzzle, so the greedy test does not apply.
  if (shortfall > 0 || layout.frame.kind === KINDS.oneItem) return shortfall;
  yield WORK_TO_BUILD;
  const start = newGame(buildStage(designOf(layout)), 0);
  // Where food covers the floor, finding a way that visits each cell once is the puzzle.
  const needsLoop = grade >= FIRST_GRADE_WITH_LOOP && layout.frame.kind.food !== "everywhere";
  if (needsLoop && !shortestTrail(start, graph).hasLoop) return WEIGHTS.noLoop;
  return (yield* greedyClearProbability(start)) > recipe.nearestThing ? WEIGHTS.nearestThing : 0;
}

/** The approximate shortfall of a board that nobody can lose, plus 1 to allow for its par and its forks. */
export function shortfallAtNoDepth(grade: Grade): number {
  return (1 + KEPT_DEPTH) * LEAST_DEPTH[grade] + 1;
}

/**
 * Variants of the layout with its gates walled up, with its doors walled up, and with solid edges. None of them
 * should be solvable.
 */
function withoutEachWay(layout: Layout): Layout[] {
  const { frame } = layout;
  const walledUp = [GATE, DOORS.join("")]
    .map((symbols) => cellsWith(layout, symbols))
    .filter((cells) => cells.length > 0)
    .map((cells) => withSymbol(layout, cells, IMMUNE));
  if (!frame.kind.wraps) return walledUp;
  return [...walledUp, { ...layout, frame: { ...frame, sides: frame.solidSides } }];
}

function lack(value: number, least: number): number {
  return Math.max(0, least - value);
}

function outside(value: number, least: number, most: number): number {
  return Math.max(0, least - value, value - most);
}

/**
 * Estimates the depth. It interpolates linearly between whole numbers, because `Math.log2` may differ between
 * JavaScript engines.
 */
function* roughDepth(graph: PositionGraph, sight: number): Work<number> {
  let chance = (yield* clearProbability(graph, sight, ROUGH_PRECISION)) ?? 1;
  let halvings = 0;
  for (; chance <= 0.5; chance *= 2) halvings++;
  return halvings + 2 * (1 - chance);
}

/** How often a shortest clear has a choice of moves that do not run straight into a dead end. */
function forksOnTheWay(graph: PositionGraph): number {
  const runs = longestRuns(graph, 2);
  const isFork = (move: number): boolean => {
    const first = move - (move % MOVES);
    return (
      graph.next.slice(first, first + MOVES).filter((target) => target >= 0 && runs[target] === 2).length > 1
    );
  };
  return shortestClear(graph).filter(isFork).length;
}
