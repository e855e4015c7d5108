import { isOpen } from "./doors.js";
import { passageAt } from "./gates.js";
import { type Cell, type Direction, neighbour, opposite, sameCell } from "./grid.js";
import { cellAhead } from "./stage/board.js";
import { type DoorKind, ITEM_RULES } from "./stage/design.js";
import { type Cause, headOf, type Item, type Passage, type Snake, type Surroundings } from "./world.js";

/** Where a snake is about to go, and what that would do to it. */
export interface Aim {
  readonly target: Cell;
  readonly heading: Direction;
  readonly passage: Passage | null;
  /** The snake one cell on, or why it cannot go there. */
  outcome: Cell[] | Cause;
}

/**
 * Works out a snake's move as if no other snake existed. The world and the snake are drafts that already hold the new
 * tick's number and move.
 */
export function aim({ stage, gates }: Surroundings, snake: Snake, open: DoorKind): Aim {
  const heading = snake.move ?? snake.heading;
  const ahead = cellAhead(stage, headOf(snake), heading);
  if (heading === opposite(snake.heading))
    return { target: ahead, heading, passage: null, outcome: "reversed" };
  const passage = passageAt(stage, gates, ahead, heading);
  const target = passage ? neighbour(passage.exit, passage.heading) : ahead;
  const outcome = isOpen(stage, target, open) ? slither(snake.snake, target) : "wall";
  return { target, heading: passage ? passage.heading : heading, passage, outcome };
}

/** The tail's cell is free: the tail stays only for an item, and no item lies under a snake. */
function slither(snake: readonly Cell[], target: Cell): Cell[] | "body" {
  const x = target[0];
  const y = target[1];
  const moved = new Array<Cell>(snake.length);
  moved[0] = target;
  for (let index = 1; index < moved.length; index++) {
    const cell = snake[index - 1] as Cell;
    if (cell[0] === x && cell[1] === y) return "body";
    moved[index] = cell;
  }
  return moved;
}

/** Crashes the snakes of a match into each other, all at once. A seat with no aim is off the board. */
export function collide(
  { items }: Surroundings,
  snakes: readonly Snake[],
  aims: readonly (Aim | null)[],
): void {
  for (let seat = 0; seat < aims.length; seat++) {
    const aimed = aims[seat];
    if (!aimed || typeof aimed.outcome === "string") continue;
    const { length } = aimed.outcome;
    for (let otherSeat = 0; otherSeat < aims.length && aimed.outcome !== "snake"; otherSeat++) {
      const other = aims[otherSeat];
      if (!other || other === aimed) continue;
      const cells = (snakes[otherSeat] as Snake).snake;
      if (staysOn(aimed.target, cells, other, items)) aimed.outcome = "snake";
      else if (goesTo(aimed.target, other) && cells.length >= length) aimed.outcome = "head-on";
    }
  }
}

/** Whether a snake will still lie on this cell after its move. Its tail stays only if it grows. */
function staysOn(cell: Cell, snake: readonly Cell[], aimed: Aim, items: readonly Item[]): boolean {
  const last = snake.length - 1;
  for (let index = 0; index < last; index++) if (sameCell(snake[index] as Cell, cell)) return true;
  if (!sameCell(snake[last] as Cell, cell)) return false;
  return items.some(({ kind, at }) => ITEM_RULES[kind].length > 0 && goesTo(at, aimed));
}

/** A snake that reverses dies where it is. */
function goesTo(cell: Cell, { target, outcome }: Aim): boolean {
  return sameCell(cell, target) && outcome !== "reversed";
}
