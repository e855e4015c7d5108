import type { Cell } from "../../../engine/grid.js";
import { FLOOR, WALL } from "../../../engine/stage/board.js";
import { type DesignProblem, findSymbols, GATE, ITEMS, MAX_ITEMS } from "../../../engine/stage/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import type { Place } from "../../../text/message.js";
import { quoted } from "../../../text/text.js";
import { type Note, note, type Span, warning } from "../../span.js";
import type { CutMap } from "../cut-map.js";
import { type MapRow, startOf } from "../plain/map-row.js";
import { type Drawing, turnHead } from "./bare-head.js";
import { BARE_HEAD, GAP, type Legend, START_MARKS, symbolOf } from "./legend.js";

/** A map in a design's symbols, with a way to find each cell in the file. */
export interface PlacedRows {
  readonly rows: readonly string[];
  placeOf(where: DesignProblem["where"]): Place;
}

/**
 * Translates cells to a design's symbols, once none is in doubt. Anything that it has to change is added to the map's
 * notes.
 */
export function readCells(
  { cells: grid, notes, heading }: CutMap,
  legend: Legend,
  mostItems = MAX_ITEMS,
): PlacedRows {
  const cellAt = ([x, y]: Cell): Span => grid[y]?.[x] ?? startOf(grid);
  const rows = grid.map((row) => row.map(({ text }) => symbolOf(text, legend) ?? FLOOR).join(""));
  noteMixtures(grid, legend, notes);
  const drawing: Drawing = {
    rows,
    placeOf: cellAt,
    draw([x, y], symbol): void {
      const row = rows[y] as string;
      rows[y] = row.slice(0, x) + symbol + row.slice(x + 1);
    },
  };

  // Other games number their cells differently, so when digits give too many gates or items, the map is fixed with a
  // warning instead of refused. Our own symbols, and those that a legend names, are taken as written.
  const numbered = (symbols: string): Cell[] =>
    findSymbols(rows, symbols).filter((cell) => {
      const { text } = cellAt(cell);
      return !symbols.includes(text.toUpperCase()) && !legend.has(text);
    });
  const gates = numbered(GATE);
  if (gates.length > 2) {
    for (const gate of gates) drawing.draw(gate, WALL);
    notes.push(warning(plainMapText.gatesAsWalls(gates.length), cellAt(gates[0] as Cell)));
  }
  const items = numbered(Object.values(ITEMS).join(""));
  if (items.length > mostItems) {
    for (const item of items.slice(mostItems)) drawing.draw(item, FLOOR);
    notes.push(warning(plainMapText.itemsAsFloor(items.length, mostItems), cellAt(items[mostItems] as Cell)));
  }
  const [start, ...otherStarts] = numbered(BARE_HEAD).filter((cell) => START_MARKS.has(cellAt(cell).text));
  for (const other of otherStarts) drawing.draw(other, FLOOR);
  if (otherStarts[0]) notes.push(note(plainMapText.otherStarts, cellAt(otherStarts[0])));
  turnHead(drawing, notes, start ? START_MARKS.get(cellAt(start).text) : heading);

  const placeOf = (where: DesignProblem["where"]): Place => {
    const { line, column } = typeof where === "string" ? startOf(grid) : cellAt(where);
    return { line, column };
  };
  return { rows, placeOf };
}

function noteMixtures(grid: readonly MapRow[], legend: Legend, notes: Note[]): void {
  const firsts = new Map<string, Span>();
  for (const row of grid) for (const cell of row) if (!firsts.has(cell.text)) firsts.set(cell.text, cell);
  const usual = [...firsts.values()].filter(({ text }) => !legend.has(text));
  const gap = usual.find(({ text }) => text === GAP);
  if (gap) notes.push(note(plainMapText.spacesAsFloor, gap));
  const digit = usual.find(({ text }) => /^\d$/.test(text));
  const drawn = usual.find(({ text }) => /^[^\p{N}xX ]$/u.test(text));
  if (digit && drawn) {
    const later = usual.indexOf(digit) > usual.indexOf(drawn) ? digit : drawn;
    notes.push(warning(plainMapText.mixedLegends(quoted(later.text)), later));
  }
}
