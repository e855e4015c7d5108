import { HEADS } from "../../../engine/stage/design.js";
import type { Span } from "../../span.js";
import type { CutMap } from "../cut-map.js";
import { floorOf } from "../plain/map-row.js";
import { GAP, type Legend, MEANINGS, type Meaning, symbolOf } from "./legend.js";

/** One symbol of a file's maps, and how many cells it fills in each part of them. */
export interface Tally {
  readonly first: Span;
  /** By the legend or by custom. */
  readonly usual: Meaning | undefined;
  count: number;
  inside: number;
  /** Corners are of the ring too. */
  ring: number;
  corners: number;
}

/** Every symbol, in the order that they first appear. */
export function tallySymbols(maps: readonly CutMap[], legend: Legend): Tally[] {
  const gapIsFloor = maps.some(({ cells }) => floorOf(cells, legend) !== "digit");
  const tallies = new Map<string, Tally>();
  const start = (first: Span): Tally => {
    const usual = meaningIn(first.text, legend) ?? (first.text === GAP && gapIsFloor ? "floor" : undefined);
    const tally: Tally = { first, usual, count: 0, inside: 0, ring: 0, corners: 0 };
    tallies.set(first.text, tally);
    return tally;
  };
  for (const { cells } of maps) {
    cells.forEach((row, y) => {
      row.forEach((cell, x) => {
        const tally = tallies.get(cell.text) ?? start(cell);
        const edges = Number(y === 0 || y === cells.length - 1) + Number(x === 0 || x === row.length - 1);
        tally.count++;
        tally[edges === 0 ? "inside" : "ring"]++;
        if (edges === 2) tally.corners++;
      });
    });
  }
  return [...tallies.values()];
}

function meaningIn(cell: string, legend: Legend): Meaning | undefined {
  const symbol = symbolOf(cell, legend);
  if (Object.values<string | undefined>(HEADS).includes(symbol)) return "head";
  return (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning] === symbol);
}
