import { ITEMS } from "../../../engine/stage/design.js";
import type { Span } from "../../span.js";
import { type Legend, symbolOf } from "../symbols/legend.js";
import { type Line, RULE } from "./map-lines.js";
import {
  charactersAndGapsOf,
  fieldsOf,
  floorOf,
  hasEmptyField,
  isGap,
  isWalled,
  type MapRow,
  mostly,
  withoutEndGaps,
} from "./map-row.js";
import { spacingIn } from "./spaced-rows.js";

/** Three different letters in a run. */
const WORD = /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u;
/** Marks of a row that reads as a few numbers: three digits in a run, or a wide gap, as in `1   1` or `1,,,,1`. */
const DRAWN_IN_DIGITS = /\d{3}|[\s,;]{2}/;

/**
 * Finds rows that were mistaken for something else. By itself, `#   &   #` looks like a title and `1,,,,1` like two
 * numbers. Such a line is a row if it can be split to the width of the other rows and consists mostly of their
 * symbols.
 */
export function withHiddenRows(lines: readonly Line[], legend: Legend): Line[] {
  const known = lines.filter(({ kind }) => kind === "row");
  const rows = known.map(({ cells }) => cells);
  const floor = floorOf(rows, legend);
  const spacing = floor
    ? undefined
    : spacingIn(
        known.map(({ whole }) => whole),
        legend,
      );
  const rules = floor ? [] : lines.filter(({ text }) => RULE.test(text)).map(({ cells }) => cells);
  const widths = new Set(rows.concat(rules).map((cells) => cells.length));
  const symbols = new Set<string>();
  for (const row of rows) for (const { text } of row) symbols.add(text);
  const isSeen = (cell: Span): boolean => (isGap(cell) ? !floor : symbols.has(cell.text));
  const fits = (cells: MapRow): boolean => widths.has(cells.length) && mostly(cells, isSeen);
  // A line of dashes is more often a horizontal rule than a row of poison.
  const isSymbol = (cell: Span): boolean =>
    isSeen(cell) || (symbolOf(cell.text, legend) ?? ITEMS.poison) !== ITEMS.poison;

  const asRow = (line: Line): Line => {
    if (floor && line.kind === "row") return line;
    const cut = hasEmptyField(line)
      ? fieldsOf(line)
      : (spacing?.cut(line.whole) ?? charactersAndGapsOf(line));
    const cells = floor === "digit" ? line.cells : withoutEndGaps(cut);
    if (fits(cells) && (line.kind !== "numbers" || DRAWN_IN_DIGITS.test(line.text)))
      return { ...line, kind: "row", cells };
    if (line.kind !== "text") return line;
    // With its trailing spaces trimmed, a row may have any width.
    const isTrimmed = !floor && !/\d/.test(line.text) && mostly(cells, isSymbol);
    if (isTrimmed) return { ...line, kind: "row", cells };
    return fits(line.cells) ? { ...line, kind: "row" } : line;
  };
  const mayBeTitle = ({ kind, text }: Line): boolean =>
    kind === "text" && (WORD.test(text) || RULE.test(text));
  const found = lines.map((line) => (mayBeTitle(line) ? line : asRow(line)));

  // What reads as a title or a rule is a row only where it touches a map's inside, and is as wide.
  return found.map((line, at) => {
    if (!mayBeTitle(line)) return line;
    const isRule = RULE.test(line.text);
    const row: Line = isRule ? { ...line, kind: "row" } : asRow(line);
    const isInside = (other: Line | undefined, lower: Line | undefined): boolean =>
      other?.kind === "row" &&
      lower?.blanksAbove === 0 &&
      other.cells.length === row.cells.length &&
      !isWalled(other.cells, legend) &&
      (!isRule || mostly(other.cells, isGap));
    return isInside(found[at - 1], line) || isInside(found[at + 1], found[at + 1]) ? row : line;
  });
}
