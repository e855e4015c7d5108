import { MAX_SIDE, MIN_SIDE } from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { type Note, type Span, warning } from "../../span.js";
import { rowsOf } from "../plain/map-grid.js";
import { isWall, type MapRow, shareOf, WALLED_SHARE } from "../plain/map-row.js";
import type { Legend } from "../symbols/legend.js";
import type { List } from "./c-lists.js";

/** An array of rows, which may or may not be a map. */
export interface Grid {
  readonly array: List;
  readonly rows: readonly MapRow[];
  readonly notes: Note[];
}

/** Every array in a tree of lists, cut into rows, in the order of the file. */
export function gridsOf(list: List, legend: Legend): Grid[] {
  const grid = (rows: readonly MapRow[]): Grid => ({ array: list, rows, notes: [] });
  const own =
    list.strings.length > 0 ? [stringGrid(list, list.strings, legend)] : flatGrids(list, legend).map(grid);
  const groups: List[][] = [];
  for (const inner of list.lists) {
    const last = groups.at(-1);
    if (last?.[0]?.text === inner.text && isRow(last[0]) && isRow(inner)) last.push(inner);
    else groups.push([inner]);
  }
  // Numbers outside the braces of the rows are collected too, or they would be lost silently.
  const strays = groups.length === 1 && list.sizes.length === 2 && list.lists.every(isRow) ? list.cells : [];
  const inner = groups.flatMap((group) =>
    group.length > 1 ? [nestedGrid(list, group, strays, legend)] : gridsOf(group[0] as List, legend),
  );
  return own.concat(inner);
}

function isRow(list: List): boolean {
  const isFlatMap =
    list.cells.length >= MIN_SIDE ** 2 && (list.sizes.length > 1 || isLaidOut(linesOf(list.cells)));
  return list.lists.length === 0 && list.strings.length <= 1 && list.sizes.length < 2 && !isFlatMap;
}

function stringGrid(array: List, strings: readonly Span[], legend: Legend): Grid {
  const notes: Note[] = [];
  return { array, rows: rowsOf(strings, legend, notes), notes };
}

function nestedGrid(around: List, lists: readonly List[], strays: MapRow, legend: Legend): Grid {
  const first = lists[0] as List;
  const array = first.text === around.text ? around : first;
  const strings = lists.flatMap((list) => list.strings);
  if (strings.length === lists.length) return stringGrid(array, strings, legend);
  const zeroAt = ({ line, column }: Span): Span => ({ text: "0", line, column });
  const written = lists.map((list) => (list.cells.length > 0 ? list.cells : [zeroAt(list)]));
  const [height = Number.NaN, declared = Number.NaN] = array === around ? around.sizes : [];
  const width = written.reduce((most, row) => Math.max(most, row.length), 0);
  const notes: Note[] = [];
  // `{0}` and `{1, 1}` are meant to be filled with zeros. A row that is nearly whole has more likely lost a cell.
  const isFilled = (row: MapRow): boolean => width <= declared && row.length <= width / 2;
  const filled = Math.max(width, written.length) <= MAX_SIDE ? written.find(isFilled) : undefined;
  if (filled) notes.push(warning(plainMapText.zeroFilled(width), filled[0] as Span));
  if (declared > 0 && height > 0 && (declared !== width || height !== written.length)) {
    notes.push(warning(plainMapText.declaredSize(declared, height), array));
  }
  const fill = (row: MapRow): MapRow =>
    row.concat(Array(width - row.length).fill(zeroAt(row.at(-1) as Span)));
  const rows: MapRow[] = filled ? written.map((row) => (isFilled(row) ? fill(row) : row)) : written;
  return { array, rows: rows.concat(linesOf(strays)), notes };
}

/** The grids of a list with no inner braces: cut by its declared sizes, or else as its lines lie. */
function flatGrids({ cells, sizes }: List, legend: Legend): MapRow[][] {
  if (cells.length === 0) return [];
  const lines = linesOf(cells);
  const [height = 0, width = 0] = sizes.length > 1 ? sizes.slice(-2) : [];
  const cuts = [width, height]
    .filter((side) => side > 0 && cells.length % side === 0)
    .map((side) => cut(cells, side));
  const hasSides = (rows: readonly MapRow[]): boolean =>
    shareOf(rows, (row) => isWall(row[0] as Span, legend) && isWall(row.at(-1) as Span, legend)) >
    WALLED_SHARE;
  // `[WIDTH * HEIGHT]` is written in either order, and the walls tell which.
  const declared =
    cuts.find(hasSides) ?? (cells.length % width === 0 && !hasSides(lines) ? cuts[0] : undefined);
  const rows = declared ?? (lines.length < MIN_SIDE && width > 0 ? cut(cells, width) : lines);
  return sizes.length > 2 && height > 0 ? cut(rows, height) : [rows];
}

function linesOf(cells: MapRow): MapRow[] {
  const lines: Span[][] = [];
  for (const cell of cells) {
    const last = lines.at(-1);
    if (last?.[0]?.line === cell.line) last.push(cell);
    else lines.push([cell]);
  }
  return lines;
}

function isLaidOut(lines: readonly MapRow[]): boolean {
  return lines.length >= MIN_SIDE && commonestLength(lines) >= MIN_SIDE;
}

function cut<T>(things: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(things.length / size) }, (_, at) =>
    things.slice(at * size, (at + 1) * size),
  );
}
