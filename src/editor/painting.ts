import { anticlockwise, type Cell, clockwise, neighbour, opposite } from "../engine/grid.js";
import { FLOOR, IMMUNE, WALL } from "../engine/stage/board.js";
import { BODY, findSymbols, GATE, HEADS, ITEMS, MIN_LENGTH, symbolAt } from "../engine/stage/design.js";
import { ANY_HEAD, headingOf } from "../engine/stage/drawn-snake.js";

type Rows = readonly string[];

/** In the order of their digits in a plain map, which are their keys too. */
export const BRUSHES = ["floor", "wall", "immune", "snake", "body", "growth", "poison", "gate"] as const;
export type Brush = (typeof BRUSHES)[number];

export const BRUSH_SYMBOLS: Readonly<Record<Brush, string>> = {
  floor: FLOOR,
  wall: WALL,
  immune: IMMUNE,
  snake: HEADS.right,
  body: BODY,
  ...ITEMS,
  gate: GATE,
};

export function isTerrain(brush: Brush): boolean {
  return brush === "floor" || brush === "wall" || brush === "immune";
}

/** Rows that it leaves alone are shared, which keeps the history small. */
export function painted(rows: Rows, cells: readonly Cell[], symbol: string): Rows {
  const changed: string[][] = [];
  for (const [x, y] of cells) {
    const row = rows[y];
    if (row === undefined || row[x] === symbol) continue;
    changed[y] ??= [...row];
    changed[y][x] = symbol;
  }
  return rows.map((row, y) => changed[y]?.join("") ?? row);
}

/** Painting out the head takes the body with it, which would only be an error to mend. */
export function withoutOrphans(before: Rows, after: Rows): Rows {
  const hasHead = (rows: Rows): boolean =>
    [...ANY_HEAD].some((head) => rows.some((row) => row.includes(head)));
  return hasHead(before) && !hasHead(after) ? painted(after, findSymbols(after, BODY), FLOOR) : after;
}

/** Moves the snake's head to a cell, or turns it if it is there. Null where no snake fits. */
export function withSnake(rows: Rows, head: Cell): Rows | null {
  const [oldHead] = findSymbols(rows, ANY_HEAD);
  const old = findSymbols(rows, ANY_HEAD + BODY);
  const bare = painted(rows, old, FLOOR);
  const turning = headingOf(symbolAt(rows, head));
  const first = turning ? clockwise(turning) : (headingOf(oldHead && symbolAt(rows, oldHead)) ?? "right");
  const headings = [first, clockwise(first), opposite(first), anticlockwise(first)];
  for (const length of [Math.max(MIN_LENGTH, old.length), MIN_LENGTH]) {
    for (const heading of headings) {
      const snake = [head];
      while (snake.length < length) snake.push(neighbour(snake.at(-1) as Cell, opposite(heading)));
      if (snake.every((cell) => symbolAt(bare, cell) === FLOOR)) {
        return painted(painted(bare, snake, BODY), [head], HEADS[heading]);
      }
    }
  }
  return null;
}

/** There is one pair, so a third gate leaves only the one placed before it. */
export function withGate(rows: Rows, cell: Cell, previous: Cell | null): Rows {
  if (symbolAt(rows, cell) === GATE) return rows;
  const gates = findSymbols(rows, GATE);
  const partner = previous && symbolAt(rows, previous) === GATE ? previous : gates.at(-1);
  return painted(painted(rows, gates, WALL), partner ? [partner, cell] : [cell], GATE);
}
