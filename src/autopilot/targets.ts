import { indexOf } from "../engine/stage/board.js";
import { MIN_LENGTH } from "../engine/stage/design.js";
import type { Item } from "../engine/world.js";
import { NONE } from "./int-map.js";
import { cellOf, type GraphNode } from "./move-graph.js";
import { goalsOf, type Needs, needsAfter, needsOf, wantedKinds, workLeft } from "./needs.js";
import type { RouteFinder } from "./route-finder.js";
import type { SoloGraph } from "./solo-graph.js";

/** A trip to an item or through a gate. */
export interface Target {
  /** The item's cell, or the cell before the gate. */
  readonly cell: number;
  /** The move from there into the gate. */
  readonly entrance: GraphNode | null;
  /** Whether reaching this target completes the mission, so that nothing after it matters. */
  readonly wins: boolean;
  /** The ticks that it is expected to save. */
  readonly merit: number;
}

/** The situation after the snake has reached a target. */
interface Outcome {
  readonly at: number;
  readonly steps: number;
  readonly needs: Needs;
  readonly items: readonly Item[];
}

/** A later target's merit is discounted by this factor, because something better may appear first. */
const LATER = 0.7;
/** Only this many of the nearest items are considered as next targets, because every order of them is tried. */
const FOLLOWERS = 3;

/** The targets that help the mission and can be run in time, best first. */
export function chooseTargets(graph: SoloGraph, routes: RouteFinder): Target[] {
  const { stage, game } = graph;
  const needs = needsOf(stage, game);
  const work = workLeft(stage, needs);
  const ticksLeft = goalsOf(stage).ticks - game.tick;
  const targets: Target[] = [];
  const add = (cell: number, entrance: GraphNode | null, outcome: Outcome): void => {
    const left = workLeft(stage, outcome.needs);
    const merit = work - left - outcome.steps + sequel(graph, withNearestItems(graph, outcome));
    targets.push({ cell, entrance, wins: left === 0 && outcome.steps >= ticksLeft, merit });
  };

  const wanted = wantedKinds(stage, needs);
  for (const item of game.items) {
    if (!wanted.includes(item.kind)) continue;
    const eaten = needsAfter(needs, item.kind);
    const cell = indexOf(stage, item.at);
    const steps = routes.stepsTo(cell, graph.stepsLeft(item));
    if (steps !== NONE) add(cell, null, { at: cell, steps, needs: eaten, items: without(game.items, item) });
  }

  for (const entrance of needs.gates > 0 ? graph.entrances : []) {
    const steps = routes.stepsTo(cellOf(entrance), graph.gateSteps - 1);
    if (steps === NONE) continue;
    const at = cellOf(graph.after(entrance, 1));
    add(cellOf(entrance), entrance, {
      at,
      steps: steps + 1,
      needs: needsAfter(needs, "gates"),
      items: game.items,
    });
  }
  if (targets.length === 0 && needs.length > MIN_LENGTH && work > 0) return roadblocks(graph, routes);
  return targets.sort((a, b) => b.merit - a.merit);
}

/**
 * Returns poison that never expires and may be blocking the way. It is eaten as a last resort, if growth can make up
 * for it.
 */
function roadblocks(graph: SoloGraph, routes: RouteFinder): Target[] {
  const { stage, game } = graph;
  if (stage.items.life > 0 || stage.items.growth === 0) return [];
  const isCutOff = (item: Item): boolean =>
    routes.stepsTo(indexOf(stage, item.at), Number.POSITIVE_INFINITY) === NONE;
  if (!game.items.every((item) => item.kind === "poison" || isCutOff(item))) return [];
  return anyItems(graph, routes);
}

/** Every item in reach, whatever its use. Eating one changes a board that has come to a standstill. */
export function anyItems(graph: SoloGraph, routes: RouteFinder): Target[] {
  return graph.game.items
    .map((item) => ({ cell: indexOf(graph.stage, item.at), limit: graph.stepsLeft(item) }))
    .filter(({ cell, limit }) => routes.stepsTo(cell, limit) !== NONE)
    .map(({ cell }) => ({ cell, entrance: null, wins: false, merit: 0 }));
}

function withNearestItems(graph: SoloGraph, outcome: Outcome): Outcome {
  if (outcome.items.length <= FOLLOWERS) return outcome;
  const wanted = wantedKinds(graph.stage, outcome.needs);
  const nearest = outcome.items
    .filter(({ kind }) => wanted.includes(kind))
    .map((item) => ({ item, steps: graph.distance(outcome.at, indexOf(graph.stage, item.at)) }))
    .sort((a, b) => a.steps - b.steps);
  graph.effort += 3 * nearest.length;
  return { ...outcome, items: nearest.slice(0, FOLLOWERS).map(({ item }) => item) };
}

/** The merit of the best run of further items, with distances that ignore the walls. */
function sequel(graph: SoloGraph, from: Outcome): number {
  const work = workLeft(graph.stage, from.needs);
  let best = 0;
  for (const item of from.items) {
    graph.effort += 3;
    const at = indexOf(graph.stage, item.at);
    const distance = graph.distance(from.at, at);
    const steps = from.steps + distance;
    if (steps > graph.stepsLeft(item)) continue;
    const needs = needsAfter(from.needs, item.kind);
    const saved = work - workLeft(graph.stage, needs);
    if (saved <= 0) continue;
    const further = sequel(graph, { at, steps, needs, items: without(from.items, item) });
    best = Math.max(best, saved - distance + further);
  }
  return LATER * best;
}

function without(items: readonly Item[], item: Item): Item[] {
  return items.filter((other) => other !== item);
}
