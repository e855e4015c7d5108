import type { SnakeView } from "../../app/game/board-view.js";
import type { Cell } from "../../engine/grid.js";
import type { Point } from "./pen.js";
import type { CellRange } from "./scenery.js";

/** A straight piece of the snake. */
export interface Stretch {
  /** The end nearer to the head. */
  readonly from: Point;
  readonly to: Point;
  /** How far that end is from the head and from the tail's tip, in cells. */
  readonly fromHead: number;
  readonly fromTail: number;
  /** How many of the snake's cells it holds. That is half its length where it runs into or out of a gate. */
  readonly span: number;
}

const ROUNDING_ERROR = 1e-6;

/** A range that is far from any board. */
const NOWHERE: CellRange = { left: -1e6, top: 0, right: -1e6, bottom: 0 };

/**
 * Returns the snake's straight pieces, head first, `part` of the way from the last tick to this one. Where the
 * snake passes through gates, it runs into one and out of the other. Only the body near `range` is returned.
 */
export function glidingSnake(snake: SnakeView, part: number, range?: CellRange): Stretch[] {
  const { cells, crossings } = snake;
  const trail = snake.trail ?? cells;
  // Both are measured in cells along the trail, from the head's new cell.
  const head = snake.trail ? 1 - part : 0;
  const tail = cells.length - 1 + head * (trail.length - cells.length);

  const stretches: Stretch[] = [];
  const add = (from: Point, to: Point, start: number, end: number): void => {
    if (end <= head || start >= tail) return;
    const at = (along: number): Point => between(from, to, (along - start) / (end - start));
    const first = Math.max(start, head);
    stretches.push({
      from: at(first),
      to: at(Math.min(end, tail)),
      fromHead: first - head,
      fromTail: tail - first,
      span: Math.min(end, tail) - first,
    });
  };
  let index = 0;
  for (const next of [...crossings.keys(), trail.length - 1]) {
    while (index < next) {
      // A snake moves a cell at a time, so if this cell is ten steps out of sight, the next few are out of sight too.
      const skipped = range && index > 1 ? stepsTo(range, trail[index] as Cell) - 2 : 0;
      if (skipped <= 0) add(trail[index] as Cell, trail[index + 1] as Cell, index, index + 1);
      index += Math.max(1, skipped);
    }
    const crossing = crossings.get(next);
    if (!crossing) break;
    // Across an edge it keeps its pace, and is seen on both sides at once.
    const share = crossing.wraps ? 1 : 0.5;
    add(trail[next] as Cell, crossing.exit, next, next + share);
    add(crossing.entry, trail[next + 1] as Cell, next + 1 - share, next + 1);
    index = next + 1;
  }
  return stretches;
}

/** The middle of each of the snake's cells behind the head. They are counted from the head, so they travel with it. */
export function beadsOf(body: readonly Stretch[]): { at: Point; fromTail: number }[] {
  const beads = body.flatMap(({ from, to, fromHead, fromTail, span }) => {
    const along = Math.floor(fromHead + ROUNDING_ERROR) + 1 - fromHead;
    if (along > span + ROUNDING_ERROR || fromTail - along < ROUNDING_ERROR) return [];
    return { at: between(from, to, along / span), fromTail: fromTail - along };
  });
  // While the snake grows its tail stays put, and the new bead slides out of it.
  const last = body.at(-1);
  return last && last.fromTail - last.span < ROUNDING_ERROR
    ? [...beads, { at: last.to, fromTail: 0 }]
    : beads;
}

export function glidingHead(snake: SnakeView, part: number): Point {
  return glidingSnake(snake, part, NOWHERE)[0]?.from ?? (snake.cells[0] as Cell);
}

function stepsTo({ left, top, right, bottom }: CellRange, [x, y]: Cell): number {
  return Math.max(0, left - x, x - right) + Math.max(0, top - y, y - bottom);
}

export function between(from: Point, to: Point, part: number): Point {
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}
