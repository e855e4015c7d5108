import type { Span } from "../../span.js";
import type { Legend } from "./legend.js";
import { type Line, RULE } from "./map-lines.js";
import {
  charactersAndGapsOf,
  fieldsOf,
  floorOf,
  hasEmptyField,
  isGap,
  isWalled,
  type MapRow,
  shareOf,
  withoutEndGaps,
} from "./map-row.js";

/** Three different letters in a run. */
const WORD = /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/**
 * By itself, `#   &   #` looks like a title and `1,,,,1` like two numbers. Among a file's rows, a line is one
 * more if it can be cut to their width and is made mostly of their symbols, whatever else it holds.
 */
export function withHiddenRows(lines: readonly Line[], legend: Legend): Line[] {
  const rows = lines.filter(({ kind }) => kind === "row").map(({ cells }) => cells);
  const floor = floorOf(rows, legend);
  const models = lines.filter(({ kind, text }) => kind === "row" || RULE.test(text));
  const widths = new Set(models.map(({ cells }) => cells.length));
  const symbols = new Set<string>();
  for (const row of rows) for (const { text } of row) symbols.add(text);
  const isSeen = (cell?: Span): boolean => !!cell && !isGap(cell) && symbols.has(cell.text);
  const fits = (cells: MapRow): boolean =>
    widths.has(cells.length) && shareOf(cells, (cell) => isGap(cell) || isSeen(cell)) > 0.5;

  const asRow = (line: Line): Line => {
    const cells =
      floor === "digit"
        ? line.cells
        : withoutEndGaps((hasEmptyField(line) ? fieldsOf : charactersAndGapsOf)(line));
    const isFramed = isSeen(cells[0]) && isSeen(cells.at(-1)) && shareOf(cells, isGap) > 0.5;
    // With its trailing spaces trimmed, a row may have any width.
    const isTrimmed = !floor && line.kind !== "row" && !LETTER_OR_DIGIT.test(line.text) && cells.some(isSeen);
    if (fits(cells) ? line.kind !== "numbers" || isFramed : isTrimmed) return { ...line, kind: "row", cells };
    return line.kind === "text" && fits(line.cells) ? { ...line, kind: "row" } : line;
  };
  const mayBeTitle = ({ kind, text }: Line): boolean =>
    kind === "text" && (WORD.test(text) || RULE.test(text));
  const found = lines.map((line) => (mayBeTitle(line) ? line : asRow(line)));

  // What reads as a title or a rule is a row only where it touches a map's inside.
  return found.map((line, at) => {
    if (!mayBeTitle(line)) return line;
    const [above, below] = [found[at - 1], found[at + 1]];
    const inside = [line.blanksAbove === 0 && above, below?.blanksAbove === 0 && below].find(
      (other) => other && other.kind === "row" && !isWalled(other.cells, legend),
    );
    if (!inside) return line;
    if (!RULE.test(line.text)) return asRow(line);
    return inside.cells.some(isGap) && inside.cells.length === line.cells.length
      ? { ...line, kind: "row" }
      : line;
  });
}
