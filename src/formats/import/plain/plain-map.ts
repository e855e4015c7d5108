import { type Goals, MAX_SIDE, MIN_SIDE } from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { designText } from "../../../text/design.js";
import { plainMapText } from "../../../text/plain-map.js";
import { type Note, note, type Span } from "../../span.js";
import { MAX_MAPS, StageError } from "../../stage/stage-error.js";
import { type Legend, symbolOf } from "./legend.js";
import { type Block, blockOf, splitMaps } from "./map-blocks.js";
import { type PlacedRows, readCells } from "./map-cells.js";
import { type Line, linesOf } from "./map-lines.js";
import { readMargins, type Size } from "./map-margins.js";
import { rowsOf } from "./map-row.js";

export interface PlainMap extends PlacedRows {
  readonly mission: Goals | null;
  readonly notes: readonly Note[];
}

/** The maps in a text of rows, with the titles and numbers around them. */
export function readPlainMaps(text: string, legend: Legend): PlainMap[] {
  const lines = linesOf(text, legend);
  const isCells = ({ cells }: Line): boolean => cells.every((cell) => symbolOf(cell.text, legend));
  // Lines too short for rows may still be a map, and its size is then the thing to report.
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
    return readBlock(block, legend, true, notes);
  });
}

export function readBlock(
  { above, grid, below }: Block,
  legend: Legend,
  wantsMission: boolean,
  notes: Note[],
): PlainMap {
  if (grid.length === 0) throw new StageError(designText.badSize(0, 0, MIN_SIDE, MAX_SIDE));
  const written = rowsOf(grid, legend);
  const { rows, placeOf } = readCells(written, legend, notes);
  const sizes: [Size, Size] = [
    [rows[0]?.length ?? 0, rows.length],
    [commonestLength(written), written.length],
  ];
  return { rows, placeOf, mission: readMargins([above, below], sizes, wantsMission, notes), notes };
}

export function refuseTooMany(mapStarts: readonly Span[]): void {
  const extra = mapStarts[MAX_MAPS];
  if (extra) throw new StageError(plainMapText.tooManyMaps(MAX_MAPS), extra);
}

/** Each map is followed by as many lines of numbers as the last one is, whose own cannot be in doubt. */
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
