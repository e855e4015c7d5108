import type { Cell } from "../engine/grid.js";
import {
  type Board,
  cellAhead,
  cellsWhere,
  findRegions,
  type Regions,
  regionAt,
  terrainAt,
  WALL,
} from "../engine/stage/board.js";
import { exitCells, exitSides, findGateSites } from "../engine/stage/gate-sites.js";

/** The walls that are better drawn as immune walls. */
export function uselessWalls(board: Board, doors: readonly Cell[] = []): Cell[] {
  return blindWalls(board).concat(deadEndWalls(board, findRegions(board, doors)));
}

/** The walls that have no exit side, and so never become gates. */
export function blindWalls(board: Board): Cell[] {
  return cellsWhere(board, (cell) => terrainAt(board, cell) === WALL && exitSides(board, cell).length === 0);
}

/** The gate sites that can let a snake out where it has no room to turn round. */
export function deadEndWalls(board: Board, regions: Regions): Cell[] {
  const loops = regionsWithLoops(board, regions);
  return findGateSites(board).filter((site) =>
    exitCells(board, site).some((exit) => !loops[regionAt(board, regions, exit)]),
  );
}

/** For each region, whether it contains a loop. A connected region has none only if it has fewer links than cells. */
export function regionsWithLoops(board: Board, regions: Regions): boolean[] {
  const links = regions.sizes.map(() => 0);
  const regionOf = (cell: Cell): number => regionAt(board, regions, cell);
  for (const cell of cellsWhere(board, (cell) => regionOf(cell) >= 0)) {
    const region = regionOf(cell);
    for (const side of ["right", "down"] as const) {
      if (regionOf(cellAhead(board, cell, side)) === region) links[region] = (links[region] as number) + 1;
    }
  }
  return regions.sizes.map((size, region) => (links[region] as number) >= size);
}
