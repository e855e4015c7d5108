import { FLOOR, IMMUNE, WALL } from "../../../engine/stage/board.js";
import { GATE, MIN_SIDE } from "../../../engine/stage/design.js";
import { type Span, spansOf } from "../../span.js";
import { type Legend, symbolOf } from "./legend.js";

/** A row's cells as the file writes them. It has at least one. */
export type MapRow = readonly Span[];

export const PADDING = "9";

/** Quotes and brackets separate too, as spreadsheets and scripts write them around cells and rows. */
const WORD = /[^\s,;"'[\]]+/g;
const CHARACTER = /./gsu;

export function wordsOf(line: Span): Span[] {
  return spansOf(line, WORD);
}

/** A line's cells: its words if it is separated, or else its characters. */
export function cellsOf(line: Span, legend: Legend): Span[] {
  const words = wordsOf(line);
  const isCell = ({ text }: Span): boolean => text.length <= 2 || symbolOf(text, legend) !== undefined;
  return words.length > 1 && shareOf(words, isCell) > 0.6 ? words : charactersOf(line);
}

/** The rows of one map. Where nothing else stands for floor, the spaces in a packed map do. */
export function rowsOf(lines: readonly Span[], legend: Legend): MapRow[] {
  const rows = lines.map((line) => cellsOf(line, legend));
  const hasFloor = rows.some((row) => row.some(({ text }) => symbolOf(text, legend) === FLOOR));
  const isPacked = (line: Span): boolean => wordsOf(line).some(({ text }) => text.length >= MIN_SIDE);
  return !hasFloor && lines.some(isPacked) ? lines.map(charactersOf) : rows;
}

/** Whether a row could be the top or the bottom of a walled map. */
export function isWalled(row: MapRow, legend: Legend): boolean {
  return shareOf(row, (cell) => isWall(cell, legend)) >= 0.8;
}

export function isWall({ text }: Span, legend: Legend): boolean {
  const symbol = symbolOf(text, legend);
  return symbol ? [WALL, IMMUNE, GATE].includes(symbol) : text === PADDING;
}

export function startOf(rows: readonly MapRow[]): Span {
  return rows[0]?.[0] as Span;
}

export function shareOf<T>(things: readonly T[], test: (thing: T) => boolean): number {
  return things.filter(test).length / things.length;
}

function charactersOf(line: Span): Span[] {
  const words = wordsOf(line);
  const [first, last] = [words[0], words.at(-1)];
  if (!(first && last)) return spansOf(line, CHARACTER);
  const text = line.text.slice(first.column - line.column, last.column + last.text.length - line.column);
  return spansOf({ text, line: line.line, column: first.column }, CHARACTER);
}
