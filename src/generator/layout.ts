import { DIRECTIONS, type Direction } from "../engine/grid.js";
import { FLOOR, IMMUNE } from "../engine/stage/board.js";
import {
  BODY,
  DEFAULT_GATES,
  type Design,
  DOORS,
  GATE,
  HEADS,
  ITEMS,
  MAX_ITEMS,
  NO_GOALS,
  NO_ITEMS,
  plainDesign,
} from "../engine/stage/design.js";
import type { Kind } from "./kinds.js";

/** What stays the same while a board is worked on. Its cells are numbered row by row. */
export interface Frame {
  readonly kind: Kind;
  readonly width: number;
  /** For each cell, the cells above, to the right, below and to the left. Beyond a solid edge there is `OUTSIDE`. */
  readonly sides: readonly (readonly number[])[];
  /** The same as `sides`, but as if no edge wrapped. */
  readonly solidSides: readonly (readonly number[])[];
  /** For each cell, itself and its mirror images. They are all wall or all floor, which keeps the board symmetric. */
  readonly twins: readonly (readonly number[])[];
  /** The cells that may be floor. */
  readonly inner: readonly number[];
}

export const OUTSIDE = -1;

/** A puzzle in the making. */
export interface Layout {
  readonly frame: Frame;
  /** A stage file's symbol for each cell. There is floor under the snake. */
  readonly cells: readonly string[];
  /** From head to tail. */
  readonly snake: readonly number[];
  readonly doorPeriod: number;
}

/** Whether a snake can ever lie on a cell with this symbol. */
export function isOpen(symbol: string | undefined): boolean {
  return symbol !== undefined && symbol !== IMMUNE && symbol !== GATE;
}

export function isDoor(symbol: string | undefined): boolean {
  return symbol === DOORS[0] || symbol === DOORS[1];
}

export function sidesOf({ sides }: Frame, cell: number): readonly number[] {
  return sides[cell] as number[];
}

export function isOnBorder({ solidSides }: Frame, cell: number): boolean {
  return (solidSides[cell] as number[]).includes(OUTSIDE);
}

/** The groups of touching cells that pass a test. */
export function groupsOf(frame: Frame, belongs: (cell: number) => boolean): number[][] {
  const seen = frame.sides.map(() => false);
  const groups: number[][] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || !belongs(first)) continue;
    const group = [first];
    seen[first] = true;
    for (const cell of group) {
      for (const side of sidesOf(frame, cell)) {
        if (side === OUTSIDE || seen[side] || !belongs(side)) continue;
        seen[side] = true;
        group.push(side);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The snake's heading, as an index into `DIRECTIONS`. */
export function headingOf({ frame, snake }: Layout): number {
  return sidesOf(frame, snake[1] as number).indexOf(snake[0] as number);
}

export function cellsWith({ cells }: Layout, symbols: string): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++)
    if (symbols.includes(cells[cell] as string)) found.push(cell);
  return found;
}

export function withSymbol(layout: Layout, places: readonly number[], symbol: string): Layout {
  const cells = layout.cells.slice();
  for (const place of places) cells[place] = symbol;
  return { ...layout, cells };
}

export function designOf(layout: Layout): Design {
  const { kind } = layout.frame;
  const rows = rowsOf(layout);
  const drawn = rows.join("");
  const count = (symbol: string): number => drawn.split(symbol).length - 1;
  const [growth, poison] = [count(ITEMS.growth), count(ITEMS.poison)];
  return {
    ...plainDesign("", rows),
    pace: "turns",
    edges: kind.wraps ? "wrap" : "solid",
    mission: { ...NO_GOALS, growth, poison: kind.poisonIsOptional ? 0 : poison },
    items: { ...NO_ITEMS, life: 0, most: Math.max(MAX_ITEMS, growth + poison) },
    gates: count(GATE) > 0 ? { ...DEFAULT_GATES, after: 0, life: 0 } : "none",
    doors: { period: layout.doorPeriod },
  };
}

function rowsOf(layout: Layout): string[] {
  const {
    frame: { kind, width },
    cells,
    snake,
  } = layout;
  const drawn =
    kind.food === "everywhere" ? cells.map((cell) => (cell === FLOOR ? ITEMS.growth : cell)) : cells.slice();
  for (const cell of snake) drawn[cell] = BODY;
  drawn[snake[0] as number] = HEADS[DIRECTIONS[headingOf(layout)] as Direction];
  const { left, right, top, bottom } = boundsOf(layout);
  const text = drawn.join("");
  return Array.from({ length: bottom - top + 1 }, (_, y) =>
    text.slice((top + y) * width + left, (top + y) * width + right + 1),
  );
}

/** The first and last columns and rows of the map, which has one cell of wall around the floor and no more. */
export function boundsOf({
  frame: { width },
  cells,
}: Layout): Record<"left" | "right" | "top" | "bottom", number> {
  const height = cells.length / width;
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isOpen(cells[cell])) continue;
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    bottom = Math.floor(cell / width);
    top = Math.min(top, bottom);
  }
  return {
    left: Math.max(left - 1, 0),
    right: Math.min(right + 1, width - 1),
    top: Math.max(top - 1, 0),
    bottom: Math.min(bottom + 1, height - 1),
  };
}
