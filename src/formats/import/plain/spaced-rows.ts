// Many programs print a space after each symbol, so that the map looks square. If they also draw floor as a space, only
// the columns tell a separator from a cell of floor.
import { MIN_SIDE } from "../../../engine/stage/design.js";
import type { Span } from "../../span.js";
import { GAP, type Legend } from "../symbols/legend.js";
import { charactersAndGapsOf, isGap, type MapRow } from "./map-row.js";

/** Symbols stand one or two spaces apart. */
const STEPS = [2, 3];
/** This many symbols in a line show how a map is written, whether they touch or stand apart. */
const TELLING_RUN = 3;

export interface Spacing {
  /** A line's cells without the separators between them. */
  cut(line: Span): MapRow;
  /** The first symbol that stands where a separator should be. */
  readonly stray: Span | undefined;
}

/** How the lines of a map are spaced, or undefined if each of their characters is a cell. */
export function spacingIn(lines: readonly Span[], legend: Legend): Spacing | undefined {
  if (legend.has(GAP)) return undefined;
  const rows = lines.map((line) => charactersAndGapsOf(line));
  const outlines = rows.map((row) => row.map((cell) => (isGap(cell) ? " " : "x")).join(""));
  const startOfRun = (length: number, step: number): number | undefined => {
    const run = "x".padEnd(step).repeat(length).trimEnd();
    return outlines.map((outline) => outline.indexOf(run)).find((at) => at >= 0);
  };
  if (startOfRun(TELLING_RUN, 1) !== undefined) return undefined;

  for (const step of STEPS) {
    const wall = startOfRun(MIN_SIDE, step);
    const start = wall ?? startOfRun(TELLING_RUN, step);
    if (start === undefined) continue;
    const isCell = (_: Span, at: number): boolean => at % step === start % step;
    const stray = rows.flatMap((row) => row.filter((cell, at) => !isCell(cell, at) && !isGap(cell)))[0];
    // A few pillars may stand evenly apart by accident, but a whole wall does not.
    if (stray && wall === undefined) continue;
    const cut = (line: Span): MapRow => {
      const characters = charactersAndGapsOf(line);
      // A line that is too short to reach the first column is kept, since a row has at least one cell.
      return characters.some(isCell) ? characters.filter(isCell) : characters;
    };
    return { cut, stray };
  }
  return undefined;
}
