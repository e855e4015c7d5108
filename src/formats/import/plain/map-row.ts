import { FLOOR, IMMUNE, WALL } from "../../../engine/stage/board.js";
import { GATE } from "../../../engine/stage/design.js";
import { endOf, type Span, spansOf } from "../../span.js";
import { GAP, type Legend, symbolOf } from "../symbols/legend.js";

/** A row's cells as the file writes them. It has at least one. */
export type MapRow = readonly Span[];

export const PADDING = "9";

/** Quotes and brackets separate too, as spreadsheets and scripts write them around cells and rows. */
const WORD = /[^\s,;"'[\]]+/g;
/** An emoji comes with a mark that picks its form. */
const CHARACTER = /.\p{Variation_Selector}?/gsu;
const QUOTED = /^([\s[]*["'])([^"']+)["'][\s,\]]*$/;
const FIELD = /[^,;\t]*[,;\t]/g;
const EMPTY_FIELD = /[,;\t] *(""|'')?[,;\t]/;

export function wordsOf(line: Span): Span[] {
  return spansOf(line, WORD);
}

/** A line's cells: its words if it is separated, or else its characters. */
export function cellsOf(line: Span, legend: Legend): MapRow {
  const words = wordsOf(line);
  const isCell = ({ text }: Span): boolean => text.length <= 2 || symbolOf(text, legend) !== undefined;
  return words.length > 1 && shareOf(words, isCell) > 0.6 ? words : withoutEndGaps(charactersAndGapsOf(line));
}

/** A line's characters with its gaps among them. Brackets around the row are gaps too. */
export function charactersAndGapsOf(whole: Span, pattern = CHARACTER): Span[] {
  const [, opening = "", text = whole.text] = QUOTED.exec(whole.text) ?? [];
  const line = { text, line: whole.line, column: whole.column + opening.length };
  const words = wordsOf(line);
  const [start, end] = [words[0]?.column ?? 0, endOf(words.at(-1) ?? line).column];
  return spansOf(line, pattern).map((cell) => {
    const symbol = (cell.column >= start && cell.column < end && cell.text.trim()) || GAP;
    return symbol === cell.text ? cell : { text: symbol, line: cell.line, column: cell.column };
  });
}

/** A spreadsheet's cells, the empty ones among them. */
export function fieldsOf(line: Span): Span[] {
  const fields = spansOf({ ...line, text: `${line.text},` }, FIELD);
  return fields.map((field) => ({
    ...field,
    text:
      wordsOf(field)
        .map(({ text }) => text)
        .join(" ") || GAP,
  }));
}

export const hasEmptyField = ({ text }: Span): boolean => EMPTY_FIELD.test(text);
export const isGap = ({ text }: Span): boolean => text === GAP;

export function withoutEndGaps(row: MapRow): MapRow {
  const isDrawn = (cell: Span): boolean => !isGap(cell);
  return row.some(isDrawn) ? row.slice(row.findIndex(isDrawn), row.findLastIndex(isDrawn) + 1) : row;
}

/** How floor is written in these rows, if by anything but gaps. Among digits, a gap is a slip. */
export function floorOf(rows: readonly MapRow[], legend: Legend): "digit" | "drawn" | undefined {
  for (const row of rows) {
    const floor = row.find((cell) => !isGap(cell) && symbolOf(cell.text, legend) === FLOOR);
    if (floor) return /\p{N}/u.test(floor.text) ? "digit" : "drawn";
  }
  return undefined;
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
