import { MAX_SIDE, MIN_SIDE } from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { designText } from "../../../text/data/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { quoted } from "../../../text/text.js";
import { endOf, type Note, note, type Span, warning } from "../../span.js";
import { StageError } from "../../stage/stage-error.js";
import { GAP, type Legend, symbolOf } from "../symbols/legend.js";
import {
  cellsOf,
  charactersAndGapsOf,
  fieldsOf,
  floorOf,
  hasEmptyField,
  isGap,
  type MapRow,
  PADDING,
  spacesAreCells,
  startOf,
  withoutEndGaps,
  wordsOf,
} from "./map-row.js";
import { spacingIn } from "./spaced-rows.js";

/** Beside symbols two columns wide, a cell of floor is two spaces. */
const WIDE_CELL = /[ -~] ?|.\p{Variation_Selector}?/gsu;
/** A ring of padding may take a map past the largest size. */
const MOST_CELLS = MAX_SIDE + 2;

const isEven = (rows: readonly { length: number }[]): boolean =>
  rows.every((row) => row.length === rows[0]?.length);

/** Cuts one map's lines the way that makes a rectangle. Where nothing else stands for floor, gaps are cells. */
export function rowsOf(
  lines: readonly Span[],
  legend: Legend,
  notes: Note[],
  rows = lines.map((line) => cellsOf(line, legend)),
): MapRow[] {
  const hasFloor = floorOf(rows, legend) !== undefined;
  const hasRun = lines.some((line) => wordsOf(line).some(({ text }) => text.length >= MIN_SIDE));
  const isSheet =
    lines.some(hasEmptyField) &&
    (!hasRun || lines.every(({ text }) => text.split(/[,;]/).length >= MIN_SIDE));
  const isPacked =
    hasRun ||
    lines.every((line) => spacesAreCells(line, legend)) ||
    (!hasFloor && !isEven(rows) && isEven(lines.map(({ text }) => text)));
  if ((hasFloor && isEven(rows)) || lines.length > MOST_CELLS) return rows;
  const spacing = hasFloor || isSheet || isEven(lines.map(wordsOf)) ? undefined : spacingIn(lines, legend);
  if (!(isPacked || isSheet || spacing)) return rows;
  if (spacing?.stray)
    throw new StageError(plainMapText.betweenColumns(quoted(spacing.stray.text)), spacing.stray);
  if (spacing) notes.push(note(plainMapText.spacedSymbols, startOf(rows)));

  const cutLine = isSheet ? fieldsOf : (spacing?.cut ?? charactersAndGapsOf);
  const narrow = lines.map((line) => cutLine(line));
  const drawn = narrow.map(withoutEndGaps);
  if (isEven(drawn)) return drawn;
  const solid = drawn.find((row) => row.length >= MIN_SIDE && row.every(({ text }) => text > "~"));
  const gapped = drawn.filter((row) => row.some(isGap));
  const isWide = solid && !isSheet && commonestLength(gapped) > solid.length;
  const cut = isWide ? lines.map((line) => charactersAndGapsOf(line, WIDE_CELL)) : narrow;
  if (hasFloor || !(isSheet || gapped.length > 0)) return rows;
  // Outside quotes, gaps on the left alone are an indent.
  const isQuoted = startOf(narrow).column > 1;
  const hasOpenRight = narrow.filter((row) => !isGap(row.at(-1) as Span)).length < 2;
  return isEven(narrow) && (isQuoted || hasOpenRight) ? narrow : framed(cut, notes);
}

/**
 * Pads rows that have open sides to the same width. A single row that is too long, or one cell short, is left to be
 * reported.
 */
function framed(rows: readonly MapRow[], notes: Note[]): MapRow[] {
  const starts = rows.map((row) => row.findIndex((cell) => !isGap(cell)));
  const left = Math.min(...starts.filter((start) => start >= 0));
  const ends = rows.map((row) => row.findLastIndex((cell) => !isGap(cell)) + 1);
  const right = [...ends].sort((a, b) => b - a)[1] ?? 0;
  const short = rows.filter((row) => row.length < right);
  const isSlip = short.length === 1 && short[0]?.length === right - 1;
  if (short[0] && !isSlip) notes.push(warning(plainMapText.gapFilled(right - left), short[0][0] as Span));
  return rows.map((row, y) => {
    const missing = isSlip || right - left > MOST_CELLS ? 0 : Math.max(0, right - row.length);
    const gap = { ...endOf(row.at(-1) as Span), text: GAP };
    return row.concat(Array(missing).fill(gap)).slice(left, Math.max(right, ends[y] as number));
  });
}

/** Refuses rows that are no rectangle, and takes off any padding. */
export function rectangleOf(rows: readonly MapRow[], legend: Legend, notes: Note[]): readonly MapRow[] {
  checkShape(rows, legend);
  const inside = withoutPadding(rows, legend);
  if (inside !== rows) notes.push(note(plainMapText.padding, startOf(rows)));
  return inside;
}

/** The cells of the outer ring. */
export function ringOf<T>(rows: readonly (readonly T[])[]): T[] {
  return rows.flatMap((row, y) =>
    y === 0 || y === rows.length - 1 ? row : [...row.slice(0, 1), ...row.slice(-1)],
  );
}

function insideOf<T>(rows: readonly (readonly T[])[]): T[][] {
  return rows.slice(1, -1).map((row) => row.slice(1, -1));
}

function checkShape(rows: readonly MapRow[], legend: Legend): void {
  const width = commonestLength(rows);
  // The engine checks the size later. A map that is too large even without its padding is refused now, to save work.
  if (Math.max(width, rows.length) > MOST_CELLS) {
    throw new StageError(designText.badSize(width, rows.length, MIN_SIDE, MAX_SIDE), startOf(rows));
  }
  const row = rows.find((other) => other.length !== width);
  if (!row) return;
  // A stray character is the likelier cause, unless the other rows have it too.
  const others = new Set(rows.flatMap((other) => (other === row ? [] : other.map(({ text }) => text))));
  const stray = row.find(({ text }) => !others.has(text) && text !== PADDING && !symbolOf(text, legend));
  if (stray) throw new StageError(designText.unknownSymbol(quoted(stray.text)), stray);
  throw new StageError(designText.unevenRow(row.length, width), row[width] ?? endOf(row.at(-1) as Span));
}

function withoutPadding(rows: readonly MapRow[], legend: Legend): readonly MapRow[] {
  const hasInside = rows.length > 2 && commonestLength(rows) > 2;
  if (!hasInside || legend.has(PADDING) || ringOf(rows).some((cell) => cell.text !== PADDING)) return rows;
  return withoutPadding(insideOf(rows), legend);
}
