import { MAX_SIDE, MIN_SIDE } from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { type Note, warning } from "../../span.js";
import { GAP, type Legend } from "../symbols/legend.js";
import { spacingOf } from "./map-blocks.js";
import type { Line } from "./map-lines.js";
import { floorOf, isGap, isWalled, type MapRow } from "./map-row.js";

/** Where gaps are the floor, a row that is open from side to side is a blank line. `file` has every line's text. */
export function withBlankRows(
  rows: MapRow[],
  lines: readonly Line[],
  file: readonly string[],
  legend: Legend,
  notes: Note[],
): MapRow[] {
  if (floorOf(rows, legend) || !rows.some((row) => row.some(isGap))) return rows;
  const width = Math.min(commonestLength(rows), MAX_SIDE);
  const blanks = (count: number, line: number): MapRow[] =>
    Array(count).fill(Array(width).fill({ text: GAP, line, column: 1 }));
  // Beyond an open top or bottom, only a line that has kept its spaces is a row.
  const beyond = (y: number, step: number): MapRow[] => {
    const { line, whole } = lines.at(y) as Line;
    const isKept = (text = ""): boolean =>
      /^[,;]+$/.test(text)
        ? text.length === width - 1
        : text.length === whole.text.length && /^[\s,"']+$/.test(text);
    let count = 0;
    while (isKept(file[line - 1 + (count + 1) * step])) count++;
    return isWalled(rows.at(y) as MapRow, legend) ? [] : blanks(count, line + step);
  };

  const spacing = rows.length < MIN_SIDE ? 0 : spacingOf(lines);
  const parted = lines.slice(1).find(({ blanksAbove }) => blanksAbove > 0);
  const said = spacing > 0 ? plainMapText.skippedBlanks : plainMapText.blanksAsRows;
  if (parted) notes.push(warning(said, { line: parted.line - 1, column: 1 }));
  return lines
    .flatMap(({ line, blanksAbove }, y) => [
      ...(y === 0 ? beyond(0, -1) : blanks(Math.floor(blanksAbove / (spacing + 1)), line - 1)),
      rows[y] as MapRow,
    ])
    .concat(beyond(-1, 1));
}
