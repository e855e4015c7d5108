import { FLOOR, IMMUNE } from "../engine/stage/board.js";
import { GATE, MIN_SIDE } from "../engine/stage/design.js";
import { boundsOf, type Frame, groupsOf, headingOf, isDoor, isOpen, type Layout, sidesOf } from "./layout.js";

/** Whether the layout looks as if a person drew it. This needs no search, so it cheaply rejects most poor boards. */
export function isTidy(layout: Layout): boolean {
  const { frame, cells, snake } = layout;
  const isGate = (cell: number): boolean => cells[cell] === GATE;
  const isEmptyDeadEnd = (cell: number): boolean =>
    cells[cell] === FLOOR &&
    frame.kind.food !== "everywhere" &&
    !snake.includes(cell) &&
    sidesOf(frame, cell).filter((side) => isOpen(cells[side]) || isGate(side)).length < 2;
  const isStrayDoor = (cell: number): boolean => isDoor(cells[cell]) && !isDoorway(layout, cell);
  if (
    facesWall(layout) ||
    !hasTidyWalls(frame, cells) ||
    frame.inner.some((cell) => isEmptyDeadEnd(cell) || isStrayDoor(cell))
  )
    return false;
  const { left, right, top, bottom } = boundsOf(layout);
  if (Math.min(right - left, bottom - top) + 1 < MIN_SIDE) return false;
  const parts = groupsOf(frame, (cell) => isOpen(cells[cell]));
  return parts.length === 1 || parts.every((part) => part.some((cell) => sidesOf(frame, cell).some(isGate)));
}

/** A `B` door is shut at the start, so it counts as a wall. */
function facesWall(layout: Layout): boolean {
  const { frame, cells, snake } = layout;
  const ahead = cells[sidesOf(frame, snake[0] as number)[headingOf(layout)] as number];
  return ahead === IMMUNE || ahead === "B";
}

/**
 * Two walls must not touch only at a corner, which looks like a gap but is not one. An open area of 3 x 3 cells is
 * also refused, because the body is never an obstacle there.
 */
export function hasTidyWalls({ width }: Frame, cells: readonly string[]): boolean {
  const open = cells.map(isOpen);
  const startsRow = (cell: number): boolean => Boolean(open[cell] && open[cell + 1] && open[cell + 2]);
  for (let cell = 0; cell + width + 1 < cells.length; cell++) {
    if (cell % width === width - 1) continue;
    const [own, right, below] = [open[cell], open[cell + 1], open[cell + width]];
    if (own !== right && right === below && own === open[cell + width + 1]) return false;
    if (startsRow(cell) && startsRow(cell + width) && startsRow(cell + 2 * width)) return false;
  }
  return true;
}

/** Whether a cell has walls on two facing sides, and open cells on the other two. */
export function isDoorway({ frame, cells }: Layout, cell: number): boolean {
  const [up, right, down, left] = sidesOf(frame, cell).map((side) => isOpen(cells[side]));
  return up === down && left === right && up !== left;
}
