import { MIN_SIDE } from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { type Note, type Span, warning } from "../../span.js";
import { type Legend, symbolOf } from "../symbols/legend.js";
import type { Line } from "./map-lines.js";
import { isGap, isWall, isWalled, mostly } from "./map-row.js";

/** The lines of one map, and those around it. */
export interface Block {
  readonly above: readonly Line[];
  readonly grid: readonly Line[];
  readonly below: readonly Line[];
}

const isRow = (line: Line): boolean => line.kind === "row";

/** The fewest blank lines between two rows. Some files have a blank line after every row. */
export function spacingOf(rows: readonly Line[]): number {
  return rows.slice(1).reduce((least, { blanksAbove }) => Math.min(least, blanksAbove), Infinity);
}

/** Cuts a file's lines where one map ends and the next begins. Lines between two maps go with the later. */
export function splitMaps(lines: readonly Line[], legend: Legend, notes: Note[]): Line[][] {
  const rows = lines.flatMap((line, index) => (isRow(line) ? [{ line, index }] : []));
  const spacing = spacingOf(lines.filter(isRow));
  const maps: Line[][] = [];
  let firstLine = 0;
  let firstRow = 0;
  let doubt: Line | undefined;
  for (let y = MIN_SIDE; y <= rows.length - MIN_SIDE; y++) {
    const [top, last, next] = [rows[firstRow], rows[y - 1], rows[y]];
    if (!(top && last && next) || y - firstRow < MIN_SIDE) continue;
    const between = lines.slice(last.index + 1, next.index);
    const isApart = between.length > 0 || next.line.blanksAbove > spacing;
    const repeatsTop = last.line.text === top.line.text && next.line.text === top.line.text;
    const ends = isApart
      ? endsAtGap(top.line, last.line, between, next.line, legend)
      : repeatsTop && hasCorners(top.line, legend);
    if (ends) {
      maps.push(lines.slice(firstLine, last.index + 1));
      [firstLine, firstRow] = [last.index + 1, y];
    } else if (isApart || (repeatsTop && isWalled(top.line.cells, legend))) doubt ??= next.line;
  }
  if (doubt) notes.push(warning(plainMapText.oneMap, doubt));
  return [...maps, lines.slice(firstLine)];
}

/** Tells one map's rows from its titles and numbers. A doubtful line stays a row, so that it is reported. */
export function blockOf(lines: readonly Line[], legend: Legend): Block {
  if (!lines.some(isRow)) return { above: [], grid: lines, below: [] };
  const width = commonestLength(lines.filter(isRow).map((line) => line.cells));
  const upwards = [...lines].reverse();
  const top = edgeOf(lines, width, legend);
  const bottom = edgeOf(upwards, width, legend);
  const isClosed = (line: Line | undefined): boolean => {
    const { cells } = line as Line;
    return (
      mostly(cells, (cell) => !isGap(cell)) &&
      isWalled(
        cells.filter((cell) => !isGap(cell)),
        legend,
      )
    );
  };
  // A map that is walled at one end only may have a damaged wall just beyond the other.
  const reach = (outside: Line | undefined, edge?: Line, opposite?: Line): number =>
    outside && !isClosed(edge) && isClosed(opposite) && couldBeWall(outside, width, legend) ? 1 : 0;
  const start = top - reach(lines[top - 1], lines[top], upwards[bottom]);
  const end = lines.length - bottom + reach(upwards[bottom - 1], upwards[bottom], lines[top]);
  return { above: lines.slice(0, start), grid: lines.slice(start, end), below: lines.slice(end) };
}

function endsAtGap(top: Line, last: Line, between: readonly Line[], next: Line, legend: Legend): boolean {
  if ([last, next].every(({ cells }) => cells.length >= MIN_SIDE && isWalled(cells, legend))) return true;
  // Before its symbols are explained, a map's last wall is known by being like its first.
  const isUnknown = (cell: Span): boolean => !isGap(cell) && !symbolOf(cell.text, legend);
  if (last.text === top.text && mostly(top.cells, isUnknown)) return true;
  const isTitle = (line: Line): boolean => line.kind === "text" && line.cells.length !== last.cells.length;
  if (between.some(isTitle) && (isWalled(last.cells, legend) || !isWalled(top.cells, legend))) return true;
  // A row with gaps may have lost its trailing spaces, so a change of width there does not end a map.
  const isOpen = (line: Line): boolean => line.cells.some(isGap) || line.column !== top.column;
  if (between.length === 0 && [top, last, next].some(isOpen)) return false;
  if (last.whole.text.length === next.whole.text.length && [last, next].some(isOpen)) return false;
  return last.cells.length !== next.cells.length && last.text.length !== next.text.length;
}

/** A wall whose ends differ from its middle is the edge of a map, and not a wall that runs across it. */
function hasCorners({ cells }: Line, legend: Legend): boolean {
  return isWalled(cells, legend) && cells[0]?.text !== cells[cells.length >> 1]?.text;
}

/**
 * The index of the first row. In a walled map this skips lines of another width, such as a date, that only look like
 * rows.
 */
function edgeOf(lines: readonly Line[], width: number, legend: Legend): number {
  const sure = lines.findIndex(
    (line) => isRow(line) && (line.cells.length === width || isWalled(line.cells, legend)),
  );
  return isWalled((lines[sure] as Line).cells, legend) ? sure : lines.findIndex(isRow);
}

function couldBeWall({ cells, kind }: Line, width: number, legend: Legend): boolean {
  if (cells.length === width) return true;
  return (kind !== "numbers" || cells.length > 2) && mostly(cells, (cell) => isWall(cell, legend));
}
