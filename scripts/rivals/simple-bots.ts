// Opponents to measure the rivals by. They know the rules through the engine, and share no code with the rivals.
import { isOpen, openDoors } from "../../src/engine/doors.js";
import { passageAt } from "../../src/engine/gates.js";
import { type Cell, DIRECTIONS, type Direction, neighbour, opposite } from "../../src/engine/grid.js";
import type { Driver } from "../../src/engine/play.js";
import { cellAhead, indexOf } from "../../src/engine/stage/board.js";
import { MIN_LENGTH, NO_GOALS } from "../../src/engine/stage/design.js";
import { headOf, isPlaying, type Move, type Snake, type World } from "../../src/engine/world.js";

interface Step {
  readonly direction: Direction;
  readonly cell: Cell;
  readonly isWanted: boolean;
}

/** The steps from a cell that end on no wall, shut door, snake or unwanted poison, as the board is now. */
function stepsOn(world: World, seat: number): (from: Cell) => Step[] {
  const { stage, items, gates, snakes } = world;
  const open = openDoors(world);
  const { score } = snakes[seat] as Snake;
  const goals = stage.mission === "endless" ? { ...NO_GOALS, growth: Infinity } : stage.mission;
  const wants = {
    growth: score.growth < goals.growth || score.bestLength < goals.length || score.length === MIN_LENGTH,
    poison: score.poison < goals.poison && score.length > MIN_LENGTH,
  };
  const kinds = new Map(items.map(({ at, kind }) => [indexOf(stage, at), kind]));
  const bodies = new Set(
    snakes.filter(isPlaying).flatMap(({ snake }) => snake.map((cell) => indexOf(stage, cell))),
  );
  return (from) => {
    const steps: Step[] = [];
    for (const direction of DIRECTIONS) {
      const ahead = cellAhead(stage, from, direction);
      const passage = passageAt(stage, gates, ahead, direction);
      const cell = passage ? neighbour(passage.exit, passage.heading) : ahead;
      const kind = kinds.get(indexOf(stage, cell));
      if (
        !isOpen(stage, cell, open) ||
        bodies.has(indexOf(stage, cell)) ||
        (kind === "poison" && !wants.poison)
      )
        continue;
      const isWanted = (kind !== undefined && wants[kind]) || (passage !== null && score.gates < goals.gates);
      steps.push({ direction, cell, isWanted });
    }
    return steps;
  };
}

export function firstSteps(world: World, seat: number): Step[] {
  const snake = world.snakes[seat] as Snake;
  return stepsOn(world, seat)(headOf(snake)).filter(({ direction }) => direction !== opposite(snake.heading));
}

/** Breadth first from a step: how far the nearest wanted thing is, and how many cells there are, up to `enough`. */
export function search(
  world: World,
  seat: number,
  first: Step,
  enough = 0,
): { distance: number; room: number } {
  const stepsFrom = stepsOn(world, seat);
  const seen = new Set([indexOf(world.stage, first.cell)]);
  let distance = first.isWanted ? 0 : 1000;
  for (
    let cells = [first.cell], depth = 1;
    cells.length > 0 && (distance > depth || seen.size < enough);
    depth++
  ) {
    const next: Cell[] = [];
    for (const from of cells) {
      for (const { cell, isWanted } of stepsFrom(from)) {
        if (isWanted) distance = Math.min(distance, depth);
        if (seen.size < seen.add(indexOf(world.stage, cell)).size) next.push(cell);
      }
    }
    cells = next;
  }
  return { distance, room: Math.min(seen.size, enough) };
}

export function cheapest(steps: readonly Step[], cost: (step: Step) => number): Move {
  const costs = steps.map(cost);
  return steps[costs.indexOf(Math.min(...costs))]?.direction ?? null;
}

/** This bot takes the shortest path to the nearest thing that the mission needs. */
export const GREEDY: Driver = {
  move: (world, seat) => cheapest(firstSteps(world, seat), (step) => search(world, seat, step).distance),
};

/**
 * This bot plays like GREEDY, but never moves into less room than its length, or where the head of a snake at least
 * as long could go.
 */
export const CAREFUL: Driver = {
  move(world, seat): Move {
    const { length } = (world.snakes[seat] as Snake).snake;
    const threatened = world.snakes.flatMap((other, at) =>
      at !== seat && isPlaying(other) && other.snake.length >= length
        ? firstSteps(world, at).map(({ cell }) => String(cell))
        : [],
    );
    return cheapest(firstSteps(world, seat), (step) => {
      const { distance, room } = search(world, seat, step, length);
      return distance + 1e4 * Number(threatened.includes(String(step.cell))) + 1e5 * (length - room);
    });
  },
};
