import type { Cell } from "../../../engine/grid.js";
import { FLOOR, WALL } from "../../../engine/stage/board.js";
import {
  type DesignProblem,
  findSymbols,
  GATE,
  ITEMS,
  MAX_ITEMS,
  MAX_SIDE,
  MIN_SIDE,
} from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { designText } from "../../../text/design.js";
import { plainMapText } from "../../../text/plain-map.js";
import type { Place } from "../../../text/problem.js";
import { quoted } from "../../../text/text.js";
import { endOf, type Note, note, type Span, warning } from "../../span.js";
import { StageError } from "../../stage/stage-error.js";
import { type Drawing, turnHead } from "./bare-head.js";
import { type Legend, symbolOf } from "./legend.js";
import { type MapRow, PADDING, startOf } from "./map-row.js";

/** A map in the symbols of a design, and the way back to the file. */
export interface PlacedRows {
  readonly rows: readonly string[];
  placeOf(where: DesignProblem["where"]): Place;
}

/** Gives a grid's cells their meaning. What it has to change, it says in `notes`. */
export function readCells(written: readonly MapRow[], legend: Legend, notes: Note[]): PlacedRows {
  checkShape(written, legend);
  const grid = withoutPadding(written, legend);
  if (grid !== written) notes.push(note(plainMapText.padding, startOf(written)));
  const cellAt = ([x, y]: Cell): Span => grid[y]?.[x] ?? startOf(grid);
  const rows = readSymbols(grid, legend, notes);
  const drawing: Drawing = {
    rows,
    placeOf: cellAt,
    draw([x, y], symbol): void {
      const row = rows[y] as string;
      rows[y] = row.slice(0, x) + symbol + row.slice(x + 1);
    },
  };

  // Other games use their digits in other ways. The drawn symbols are ours, and keep to our rules.
  const numbered = (symbols: string): Cell[] =>
    findSymbols(rows, symbols).filter((cell) => !symbols.includes(cellAt(cell).text.toUpperCase()));
  const gates = numbered(GATE);
  if (gates.length > 2) {
    for (const gate of gates) drawing.draw(gate, WALL);
    notes.push(warning(plainMapText.gatesAsWalls(gates.length), cellAt(gates[0] as Cell)));
  }
  const items = numbered(ITEMS.growth + ITEMS.poison);
  if (items.length > MAX_ITEMS) {
    for (const item of items.slice(MAX_ITEMS)) drawing.draw(item, FLOOR);
    notes.push(warning(plainMapText.itemsAsFloor(items.length, MAX_ITEMS), cellAt(items[MAX_ITEMS] as Cell)));
  }
  turnHead(drawing, notes);

  const placeOf = (where: DesignProblem["where"]): Place => {
    const { line, column } = typeof where === "string" ? startOf(grid) : cellAt(where);
    return { line, column };
  };
  return { rows, placeOf };
}

function checkShape(rows: readonly MapRow[], legend: Legend): void {
  const width = commonestLength(rows);
  // The engine judges the size; this spares the work on what no ring of padding can explain.
  if (Math.max(width, rows.length) > MAX_SIDE + 2) {
    throw new StageError(designText.badSize(width, rows.length, MIN_SIDE, MAX_SIDE), startOf(rows));
  }
  const y = rows.findIndex((row) => row.length !== width);
  const row = rows[y];
  if (!row) return;
  // A stray character is the likelier cause, unless the other rows have it too.
  const usual = new Set(rows.find((other) => other.length === width)?.map(({ text }) => text));
  const x = row.findIndex(({ text }) => !usual.has(text) && text !== PADDING && !symbolOf(text, legend));
  if (x >= 0 && !rows.some((other) => other !== row && other.some(({ text }) => text === row[x]?.text))) {
    throw unknownCell(row[x] as Span, [x, y]);
  }
  throw new StageError(designText.unevenRow(row.length, width), row[width] ?? endOf(row.at(-1) as Span));
}

function withoutPadding(rows: readonly MapRow[], legend: Legend): readonly MapRow[] {
  const ring = rows.flatMap((row, y) =>
    y === 0 || y === rows.length - 1 ? row : [...row.slice(0, 1), ...row.slice(-1)],
  );
  const hasInside = rows.length > 2 && commonestLength(rows) > 2;
  if (!hasInside || legend.has(PADDING) || ring.some((cell) => cell.text !== PADDING)) return rows;
  return withoutPadding(
    rows.slice(1, -1).map((row) => row.slice(1, -1)),
    legend,
  );
}

function readSymbols(grid: readonly MapRow[], legend: Legend, notes: Note[]): string[] {
  const firsts = new Map<string, Span>();
  const rows = grid.map((row) =>
    row
      .map((cell) => {
        if (!firsts.has(cell.text)) firsts.set(cell.text, cell);
        return symbolOf(cell.text, legend) ?? FLOOR;
      })
      .join(""),
  );
  const kinds = [...firsts.values()];
  const spaceIsFloor = !kinds.some(({ text }) => symbolOf(text, legend) === FLOOR);
  const unknown = kinds.find(({ text }) => !symbolOf(text, legend) && !(text === " " && spaceIsFloor));
  if (unknown) {
    const y = grid.findIndex((row) => row.includes(unknown));
    throw unknownCell(unknown, [(grid[y] as MapRow).indexOf(unknown), y]);
  }
  const space = firsts.get(" ");
  if (space) notes.push(note(plainMapText.spacesAsFloor, space));
  const usual = kinds.filter(({ text }) => !legend.has(text));
  const digit = usual.find(({ text }) => /^\d$/.test(text));
  const drawn = usual.find(({ text }) => /^[^\p{N}xX ]$/u.test(text));
  if (digit && drawn) {
    const later = kinds.indexOf(digit) > kinds.indexOf(drawn) ? digit : drawn;
    notes.push(warning(plainMapText.mixedLegends(quoted(later.text)), later));
  }
  return rows;
}

function unknownCell(cell: Span, [x, y]: Cell): StageError {
  const text = /^-?\d+$/.test(cell.text)
    ? plainMapText.unknownNumber(quoted(cell.text).slice(1, -1), x, y)
    : plainMapText.orLegend(designText.unknownSymbol(quoted(cell.text)));
  return new StageError(text, cell);
}
