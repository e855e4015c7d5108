import { type Cell, DIRECTIONS, neighbour } from "./grid.js";

export const FLOOR = ".";
export const WALL = "#";
export const IMMUNE = "X";
export type Terrain = typeof FLOOR | typeof WALL | typeof IMMUNE;

/** What never moves: one string of terrain for each row. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly map: readonly string[];
}

export function onBoard(board: Board, cell: Cell): boolean {
  return cell[0] >= 0 && cell[1] >= 0 && cell[0] < board.width && cell[1] < board.height;
}

export function terrainAt(board: Board, cell: Cell): Terrain {
  return onBoard(board, cell) ? (board.map[cell[1]]?.[cell[0]] as Terrain) : IMMUNE;
}

/** A cell's number, counting row by row. */
export function indexOf(board: Board, cell: Cell): number {
  return cell[1] * board.width + cell[0];
}

export function cellAt(board: Board, index: number): Cell {
  return [index % board.width, Math.floor(index / board.width)];
}

/** The cells that pass a test, row by row. */
export function cellsWhere(board: Board, test: (cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      if (test([x, y])) cells.push([x, y]);
    }
  }
  return cells;
}

/** The pieces that walls cut the floor into. */
export interface Regions {
  /** By cell index: the region's number, or -1 for a wall. */
  readonly of: Int32Array;
  readonly sizes: readonly number[];
}

export function findRegions(board: Board): Regions {
  const of = new Int32Array(board.width * board.height).fill(-1);
  const sizes: number[] = [];
  const pending: Cell[] = [];
  const claim = (cell: Cell): void => {
    if (terrainAt(board, cell) !== FLOOR || of[indexOf(board, cell)] !== -1) return;
    of[indexOf(board, cell)] = sizes.length;
    pending.push(cell);
  };
  for (let index = 0; index < of.length; index++) {
    if (of[index] === -1) claim(cellAt(board, index));
    let size = 0;
    for (let cell = pending.pop(); cell; cell = pending.pop()) {
      size++;
      for (const direction of DIRECTIONS) claim(neighbour(cell, direction));
    }
    if (size > 0) sizes.push(size);
  }
  return { of, sizes };
}
