import type { Brush } from "../../app/editor-view.js";
import type { Cell } from "../../engine/grid.js";
import { FLOOR, IMMUNE, WALL } from "../../engine/stage/board.js";
import { BODY, findSymbols, GATE, HEADS, ITEMS, PLATE, symbolAt } from "../../engine/stage/design.js";

export type Rows = readonly string[];

export const BRUSH_SYMBOLS: Readonly<Record<Brush, string>> = {
  floor: FLOOR,
  wall: WALL,
  immune: IMMUNE,
  snake: HEADS.right,
  body: BODY,
  ...ITEMS,
  gate: GATE,
  doorA: "A",
  doorB: "B",
  plate: PLATE,
};

export function isTerrain(brush: Brush): boolean {
  return ["floor", "wall", "immune", "doorA", "doorB", "plate"].includes(brush);
}

/** Returns the rows with these cells painted. Unchanged rows are reused, which keeps the history small. */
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

/** A map has one pair of gates, so a new gate pairs with the previous one, and any other becomes a wall. */
export function withGate(rows: Rows, cell: Cell, previous: Cell | null): Rows {
  if (symbolAt(rows, cell) === GATE) return rows;
  const gates = findSymbols(rows, GATE);
  const partner = previous && symbolAt(rows, previous) === GATE ? previous : gates.at(-1);
  return painted(painted(rows, gates, WALL), partner ? [partner, cell] : [cell], GATE);
}
