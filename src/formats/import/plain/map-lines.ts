import { MAX_SIDE, MIN_SIDE } from "../../../engine/stage/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { type Span, spansOf } from "../../span.js";
import { MAX_ROWS, StageError } from "../../stage/stage-error.js";
import { type Legend, symbolOf } from "../symbols/legend.js";
import { cellsOf, type MapRow, mostly, shareOf, wordsOf } from "./map-row.js";

/** A line of a map file that is not blank, less its `//` comment, and what it looks like. */
export interface Line extends Span {
  readonly kind: "row" | "numbers" | "text";
  readonly cells: MapRow;
  readonly blanksAbove: number;
  /** The whole line, with its indent and trailing blanks, which may be cells. */
  readonly whole: Span;
}

/** One to four numbers, or a size such as 21x21. Five digits in a run are a row. */
const NUMBERS = /^(0|[1-9]\d{0,3})( (0|[1-9]\d{0,3})){0,3}$|^[1-9]\d{0,2} ?[x*\u00d7] ?[1-9]\d{0,2}$/;
export const RULE = /^[-=_~\u2500\u2501\u2550]+$/;
const DRAWN_TERRAIN = /^[.#X]{2,}$/i;
/** A line with more than this share of known symbols is a row, whatever its other letters spell. */
const KNOWN_SHARE = 0.9;

export function linesOf(text: string, legend: Legend): Line[] {
  const lines: Line[] = [];
  let blanksAbove = 0;
  for (const [index, written] of text.split("\n").entries()) {
    const whole = { text: written.split("//", 1)[0] as string, line: index + 1, column: 1 };
    const span = trimmed(whole);
    const words = span.text ? wordsOf(span) : [];
    if (words.length === 0) {
      blanksAbove++;
      continue;
    }
    if (lines.length === MAX_ROWS || whole.text.length > MAX_ROWS)
      throw new StageError(plainMapText.tooMuch(MAX_ROWS, MAX_SIDE), span);
    const cells = cellsOf(span, legend);
    const kind = kindOf(words.map((word) => word.text).join(" "), cells, legend);
    lines.push({ text: span.text, line: span.line, column: span.column, kind, cells, blanksAbove, whole });
    blanksAbove = 0;
  }
  return lines.filter(({ kind }) => kind === "row").length < MIN_SIDE ? withEvenGrids(lines) : lines;
}

/**
 * Rows of unknown letters look like words. Lines that form a rectangle are taken as rows anyway, since prose does
 * not.
 */
function withEvenGrids(lines: readonly Line[]): Line[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[0]?.cells.length === line.cells.length && line.blanksAbove === 0) run.push(line);
    else runs.push([line]);
  }
  const isGrid = (run: Line[]): boolean =>
    Math.min(run.length, run[0]?.cells.length ?? 0) >= MIN_SIDE && mostly(run, ({ kind }) => kind === "text");
  return runs.flatMap((run) => (isGrid(run) ? run.map((line): Line => ({ ...line, kind: "row" })) : run));
}

export function numbersOf(line: Line): number[] {
  return spansOf(line, /\d+/g).map(({ text }) => Number(text));
}

function trimmed({ text, line }: Span): Span {
  return { text: text.trim(), line, column: text.length - text.trimStart().length + 1 };
}

function kindOf(words: string, cells: MapRow, legend: Legend): Line["kind"] {
  if (NUMBERS.test(words)) return "numbers";
  if (RULE.test(words) && !legend.has(words.charAt(0))) return "text";
  const isKnown = (text: string): boolean => symbolOf(text, legend) !== undefined;
  if (cells.length >= MIN_SIDE && shareOf(cells, ({ text }) => isKnown(text)) > KNOWN_SHARE) return "row";
  const isProse = (letters: string): boolean => new Set([...letters].filter((one) => !isKnown(one))).size > 1;
  if (words.match(/\p{L}{2,}/gu)?.some(isProse)) return "text";
  const isPacked = !words.includes(" ");
  if (cells.length >= MIN_SIDE || (isPacked && /^0\d+$/.test(words))) return "row";
  return DRAWN_TERRAIN.test(words.replaceAll(" ", "")) ? "row" : "text";
}
