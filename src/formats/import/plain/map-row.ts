import { FLOOR, IMMUNE, WALL } from "../../../engine/stage/board.js";
import { GATE } from "../../../engine/stage/design.js";
import { endOf, type Span, spansOf } from "../../span.js";
import { GAP, type Legend, symbolOf } from "../symbols/legend.js";

/** A row's cells as the file writes them. It has at least one. */
export type MapRow = readonly Span[];

export const PADDING = "9";

/** Quotes and brackets separate too, as spreadsheets and scripts write them around cells and rows. */
const WORD = /[^\s,;"'[\]]+/g;
/** Matches one character, together with the variation selector that may follow an emoji. */
const CHARACTER = /.\p{Variation_Selector}?/gsu;
const QUOTED = /^([\s[]*["'])([^"']+)["'][\s,\]]*$/;
const FIELD = /[^,;\t]*[,;\t]/g;
const EMPTY_FIELD = /[,;\t] *(""|'')?[,;\t]/;

const NO_SPACE_SEPARATOR = /[,;\t]/;
/** A line is separated if more than this share of its words could be cells. */
const SEPARATED_SHARE = 0.6;
/** A top or bottom wall may have a few openings, so it needs only this share of walls. */
export const WALLED_SHARE = 0.8;

/** Once a legend has given spaces a meaning, they no longer separate. */
export function spacesAreCells({ text }: Span, legend: Legend): boolean {
  return legend.has(GAP) && !NO_SPACE_SEPARATOR.test(text);
}

export function wordsOf(line: Span): Span[] {
  return spansOf(line, WORD);
}

/** A line's cells: its words if it is separated, or else its characters. */
export function cellsOf(line: Span, legend: Legend): MapRow {
  const words = wordsOf(line);
  const isCell = ({ text }: Span): boolean => text.length <= 2 || symbolOf(text, legend) !== undefined;
  const isSeparated =
    words.length > 1 && shareOf(words, isCell) > SEPARATED_SHARE && !spacesAreCells(line, legend);
  return isSeparated ? words : withoutEndGaps(charactersAndGapsOf(line));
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

/**
 * How floor is written in these rows, or undefined where gaps are floor. Among digits, a gap is a mistake. A mark that a
 * legend names as floor may be a stray one, so it does not count here, and gaps stay floor beside it.
 */
export function floorOf(rows: readonly MapRow[], legend: Legend): "digit" | "drawn" | undefined {
  const isDigit = ({ text }: Span): boolean => /\p{N}/u.test(text);
  for (const row of legend.has(GAP) ? [] : rows) {
    const floor = row.find(
      (cell) => symbolOf(cell.text, legend) === FLOOR && (!legend.has(cell.text) || isDigit(cell)),
    );
    if (floor) return isDigit(floor) ? "digit" : "drawn";
  }
  return undefined;
}

/** Whether a row could be the top or the bottom of a walled map. */
export function isWalled(row: MapRow, legend: Legend): boolean {
  return shareOf(row, (cell) => isWall(cell, legend)) >= WALLED_SHARE;
}

export function isWall({ text }: Span, legend: Legend): boolean {
  const symbol = symbolOf(text, legend);
  return symbol ? [WALL, IMMUNE, GATE].includes(symbol) : text === PADDING;
}

export function startOf(rows: readonly MapRow[]): Span {
  return rows[0]?.[0] as Span;
}

export function mostly<T>(things: readonly T[], test: (thing: T) => boolean): boolean {
  return 2 * things.filter(test).length > things.length;
}

export function shareOf<T>(things: readonly T[], test: (thing: T) => boolean): number {
  return things.filter(test).length / things.length;
}
