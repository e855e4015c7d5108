import type { SnakeView } from "../../app/play/board-view.js";
import type { Cell } from "../../engine/grid.js";
import type { Point } from "./pen.js";

/** A straight piece of the snake. */
export interface Stretch {
  /** The end nearer to the head. */
  readonly from: Point;
  readonly to: Point;
  /** How far that end is from the head and from the tail's tip, in cells. */
  readonly fromHead: number;
  readonly fromTail: number;
}

/**
 * The snake, head first, part of the way from its last tick to this one. Between two cells that a gate parts,
 * it runs into the one gate and out of the other.
 */
export function glidingSnake(snake: SnakeView, part: number): Stretch[] {
  const { cells, crossings } = snake;
  const trail = snake.trail ?? cells;
  // Both are measured in cells along the trail, from the head's new cell.
  const head = snake.trail ? 1 - part : 0;
  const tail = cells.length - 1 + head * (trail.length - cells.length);

  const stretches: Stretch[] = [];
  const add = (from: Point, to: Point, start: number, end: number): void => {
    if (end <= head || start >= tail) return;
    const at = (distance: number): Point => between(from, to, (distance - start) / (end - start));
    stretches.push({
      from: at(Math.max(start, head)),
      to: at(Math.min(end, tail)),
      fromHead: Math.max(start, head) - head,
      fromTail: tail - Math.max(start, head),
    });
  };
  for (let index = 0; index + 1 < trail.length; index++) {
    const [newer, older] = [trail[index] as Cell, trail[index + 1] as Cell];
    const crossing = crossings.get(index);
    if (crossing) {
      add(newer, crossing.exit, index, index + 0.5);
      add(crossing.entry, older, index + 0.5, index + 1);
    } else add(newer, older, index, index + 1);
  }
  return stretches;
}

export function between(from: Point, to: Point, part: number): Point {
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}
