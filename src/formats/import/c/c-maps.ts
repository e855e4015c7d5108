import { FLOOR } from "../../../engine/stage/board.js";
import { MIN_SIDE } from "../../../engine/stage/design.js";
import { commonestLength } from "../../../engine/stage/stage.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import { quoted } from "../../../text/text.js";
import { type Note, note, type Span, warning } from "../../span.js";
import { StageError } from "../../stage/stage-error.js";
import { type CutMap, refuseTooMany } from "../cut-map.js";
import { rectangleOf } from "../plain/map-grid.js";
import { isWall, isWalled, type MapRow, shareOf, startOf } from "../plain/map-row.js";
import { type Legend, meaningOf, symbolOf } from "../symbols/legend.js";
import type { Constants } from "./c-constants.js";
import { type Grid, gridsOf } from "./c-grids.js";
import { listsOf } from "./c-lists.js";

const MAP_NAME = /map|stage|level|board|field|maze|grid/i;
/** Games draw their title in large letters made of walls, which would otherwise pass for a map. */
export const BANNER_NAME = /title|logo|banner|game_?over|ascii_?art/i;
const MOST_NAMED_ARRAYS = 8;

/** How much an array looks like a map. Only those that look most like one are taken. */
const LIKENESS = { none: 0, small: 1, sized: 2, terrain: 3, map: 4 };
/**
 * Thresholds for the share of an array's cells that are floor or wall: above `map` it counts as a map, above `small`
 * an undersized one does too, and below `prose` an array of many letters is taken for text.
 */
const TERRAIN_SHARE = { map: 0.7, small: 0.8, prose: 0.5 };
const LETTERS_IN_PROSE = 0.4;

/** The maps in the array literals of C, C++ or a script. */
export function cutArrays(code: string, legend: Legend): CutMap[] {
  const constants: Constants = new Map();
  const grids = gridsOf(listsOf(code, legend, constants), legend);
  const likenesses = grids.map((grid) => likenessOf(grid, legend));
  const best = likenesses.reduce((most, likeness) => Math.max(most, likeness), LIKENESS.none);
  if (best === LIKENESS.none) throw new StageError(plainMapText.noArray);
  // The maps of one family are taken together, so that an error in one is reported and not silently skipped.
  const names = new Set(grids.filter((_, at) => likenesses[at] === best).map(familyOf));
  const isLarge = (at: number): boolean => (likenesses[at] as number) >= Math.min(best, LIKENESS.sized);
  const taken = grids.filter((grid, at) => names.has(familyOf(grid)) && isLarge(at));
  refuseTooMany(taken.map(({ rows }) => startOf(rows)));

  const others = grids.filter((grid, at) => !names.has(familyOf(grid)) && isLarge(at));
  const small = grids.filter((grid, at) => !isLarge(at) && isData(grid) && !names.has(familyOf(grid)));
  const fileNotes = [
    ...others
      .slice(0, MOST_NAMED_ARRAYS)
      .map(({ array }) => warning(plainMapText.skippedGrid(quoted(array.text)), array)),
    ...skippedArrays([...others.slice(MOST_NAMED_ARRAYS), ...small]),
    ...otherMeanings(constants, taken, legend),
  ];
  return taken.map(({ array, rows: written, notes }, index) => {
    const rows = rectangleOf(written, legend, notes);
    const took = note(
      plainMapText.tookArray(quoted(array.text || "{...}"), rows[0]?.length ?? 0, rows.length),
      array,
    );
    return { cells: rows, notes: [took, ...notes, ...(index === 0 ? fileNotes : [])] };
  });
}

/** `map1` and `map2` are of one family, as are the maps of one array. */
function familyOf({ array }: Grid): string {
  return array.text.replace(/\d/g, "");
}

function likenessOf({ array, rows }: Grid, legend: Legend): number {
  if (rows.length < 3) return LIKENESS.none;
  const isNamed = MAP_NAME.test(array.text);
  if (!isNamed && BANNER_NAME.test(array.text)) return LIKENESS.none;
  const cells = rows.flat();
  const isFloor = ({ text }: Span): boolean => text === " " || symbolOf(text, legend) === FLOOR;
  const terrain = shareOf(cells, (cell) => isFloor(cell) || isWall(cell, legend));
  // A row written as `{0}` says nothing of the width.
  const side = Math.min(rows.length, commonestLength(rows.filter((row) => row.length > 1)));
  if (side < MIN_SIDE) return side > 2 && terrain > TERRAIN_SHARE.small ? LIKENESS.small : LIKENESS.none;
  const isProse =
    shareOf(cells, ({ text }) => /^\p{L}$/u.test(text)) > LETTERS_IN_PROSE && terrain < TERRAIN_SHARE.prose;
  if (terrain < TERRAIN_SHARE.map || !cells.some(isFloor))
    return isProse && !isNamed ? LIKENESS.none : LIKENESS.sized;
  const isEnclosed = isWalled(rows[0] as MapRow, legend) && isWalled(rows.at(-1) as MapRow, legend);
  const hasWords = cells.some(({ text }) => /^\p{L}$/u.test(text) && !symbolOf(text, legend));
  return isNamed || (isEnclosed && !hasWords) ? LIKENESS.map : LIKENESS.terrain;
}

/** Whether it is a real array, and so worth a note. Calls and blocks of code have braces too. */
function isData({ array, rows }: Grid): boolean {
  return array.text !== "" && (array.sizes.length > 0 || (rows.length > 1 && commonestLength(rows) > 1));
}

function skippedArrays(grids: readonly Grid[]): Note[] {
  const names = [...new Set(grids.map(({ array }) => array.text))].map(quoted);
  const list =
    names.slice(0, MOST_NAMED_ARRAYS).join(", ") + (names.length > MOST_NAMED_ARRAYS ? ", ..." : "");
  return grids[0] ? [note(plainMapText.skippedArrays(list), grids[0].array)] : [];
}

/**
 * Warns about constants that contradict the usual digits. `#define GATE 5` suggests that a map's 5 is not a growth
 * item, but it could also be the number of a colour, so the map is not changed.
 */
function otherMeanings(constants: Constants, grids: readonly Grid[], legend: Legend): Note[] {
  const used = new Set(grids.flatMap(({ rows }) => rows.flat().map(({ text }) => text)));
  return [...constants].flatMap(([name, value]) => {
    const meaning = meaningOf(name);
    if (!meaning || legend.has(value.text) || !used.delete(value.text)) return [];
    if (symbolOf(value.text, legend) === symbolOf(meaning, legend) || value.text === " ") return [];
    return [
      warning(plainMapText.otherMeaning(quoted(name), quoted(value.text).slice(1, -1), meaning), value),
    ];
  });
}
