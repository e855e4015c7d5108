import { MAX_SIDE, MIN_SIDE } from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { designText } from "../../../text/data/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { type Note, note } from "../../span.js";
import { StageError } from "../../stage/stage-error.js";
import { type CutMap, refuseTooMany } from "../cut-map.js";
import { type Legend, symbolOf } from "../symbols/legend.js";
import { withBlankRows } from "./blank-rows.js";
import { withHiddenRows } from "./hidden-rows.js";
import { type Block, blockOf, splitMaps } from "./map-blocks.js";
import { rectangleOf, rowsOf } from "./map-grid.js";
import { type Line, linesOf } from "./map-lines.js";
import { readMargins, type Size } from "./map-margins.js";
import type { MapRow } from "./map-row.js";

/** The maps in a text of rows, with the titles and numbers around them. */
export function cutPlainMaps(text: string, legend: Legend): CutMap[] {
  const lines = withHiddenRows(linesOf(text, legend), legend);
  const texts = text.split("\n");
  const isCells = ({ cells }: Line): boolean => cells.every((cell) => symbolOf(cell.text, legend));
  // Lines that are too short to be rows may still be a map, and then the error should be about its size.
  if (!lines.some(({ kind }) => kind === "row") && (lines.length < 2 || !lines.every(isCells))) {
    throw new StageError(plainMapText.noGrid);
  }
  const fileNotes: Note[] = [];
  const maps = splitMaps(lines, legend, fileNotes);
  refuseTooMany(maps.map(([first]) => first as Line));
  return shareMargins(maps.map((map) => blockOf(map, legend))).map((block, index) => {
    const notes = index === 0 ? fileNotes : [];
    if (maps.length > 1)
      notes.push(note(plainMapText.tookMap(index + 1, maps.length), block.grid[0] as Line));
    const rows = rowsIn(block, legend, notes);
    return cutBlock(block, withBlankRows(rows, block.grid, texts, legend, notes), legend, true, notes);
  });
}

/** A stage file's `map`, which is one map, and whose blank lines never count. */
export function cutStageMap(text: string, legend: Legend, wantsMission: boolean): CutMap {
  const block = blockOf(withHiddenRows(linesOf(text, legend), legend), legend);
  const notes: Note[] = [];
  const rows = rowsIn(block, legend, notes);
  return cutBlock(block, rows, legend, wantsMission, notes);
}

function rowsIn({ grid }: Block, legend: Legend, notes: Note[]): MapRow[] {
  const [wholes, cells] = [grid.map((line) => line.whole), grid.map((line) => line.cells)];
  return rowsOf(wholes, legend, notes, cells);
}

function cutBlock(
  { above, below }: Block,
  rows: readonly MapRow[],
  legend: Legend,
  wantsMission: boolean,
  notes: Note[],
): CutMap {
  if (rows.length === 0) throw new StageError(designText.badSize(0, 0, MIN_SIDE, MAX_SIDE));
  const cells = rectangleOf(rows, legend, notes);
  const sizeOf = (grid: readonly MapRow[]): Size => [commonestLength(grid), grid.length];
  const mission = readMargins([above, below], [sizeOf(cells), sizeOf(rows)], wantsMission, notes);
  return { cells, notes, settings: mission ? { mission } : {} };
}

/** Numbers between two maps may belong to either. Each map gets as many lines below it as the last map has. */
function shareMargins(blocks: readonly Block[]): Block[] {
  const numbersIn = (lines: readonly Line[]): Line[] => lines.filter(({ kind }) => kind === "numbers");
  const trailing = numbersIn(blocks.at(-1)?.below ?? []).length;
  const cuts = blocks.map(({ above }, index) =>
    index === 0 ? 0 : above.indexOf(numbersIn(above).slice(0, trailing).at(-1) as Line) + 1,
  );
  return blocks.map(({ above, grid, below }, index) => ({
    above: above.slice(cuts[index]),
    grid,
    below: below.concat(blocks[index + 1]?.above.slice(0, cuts[index + 1]) ?? []),
  }));
}
