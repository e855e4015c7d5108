import { type Cell, type Direction, neighbour } from "../grid.js";

export const FLOOR = ".";
export const WALL = "#";
export const IMMUNE = "X";
export type Terrain = typeof FLOOR | typeof WALL | typeof IMMUNE;

export const EDGES = ["solid", "wrap"] as const;
export type Edges = (typeof EDGES)[number];

/** What never moves: one string of terrain for each row. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** A door is an immune wall here. */
  readonly map: readonly string[];
  readonly edges?: Edges;
}

export function onBoard(board: Board, cell: Cell): boolean {
  return cell[0] >= 0 && cell[1] >= 0 && cell[0] < board.width && cell[1] < board.height;
}

export function terrainAt(board: Board, cell: Cell): Terrain {
  return onBoard(board, cell) ? (board.map[cell[1]]?.[cell[0]] as Terrain) : IMMUNE;
}

/** The next cell that way, which is at the opposite edge where the edges wrap. */
export function cellAhead(board: Board, cell: Cell, direction: Direction): Cell {
  const next = neighbour(cell, direction);
  if (board.edges !== "wrap" || onBoard(board, next)) return next;
  return [(next[0] + board.width) % board.width, (next[1] + board.height) % board.height];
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
  /** For each cell index, the number of its region, or -1 for a wall. */
  readonly of: Int32Array;
  readonly sizes: readonly number[];
}

/** The number of a cell's region, or -1 for a wall or a cell off the board. */
export function regionAt(board: Board, regions: Regions, cell: Cell): number {
  return onBoard(board, cell) ? (regions.of[indexOf(board, cell)] as number) : -1;
}

/** Doors join the floor on either side, and are in its region. */
export function findRegions(board: Board, doors: readonly Cell[] = []): Regions {
  const { width, height } = board;
  const wraps = board.edges === "wrap";
  const terrain = [...board.map.join("")];
  for (const door of doors) terrain[indexOf(board, door)] = FLOOR;
  const of = new Int32Array(width * height).fill(-1);
  const sizes: number[] = [];
  const pending: number[] = [];
  const claim = (index: number): void => {
    if (terrain[index] !== FLOOR || of[index] !== -1) return;
    of[index] = sizes.length;
    pending.push(index);
  };
  for (let start = 0; start < of.length; start++) {
    claim(start);
    let size = 0;
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      size++;
      if (index % width > 0) claim(index - 1);
      else if (wraps) claim(index + width - 1);
      if (index % width < width - 1) claim(index + 1);
      else if (wraps) claim(index - width + 1);
      claim(wraps ? (index + of.length - width) % of.length : index - width);
      claim(wraps ? (index + width) % of.length : index + width);
    }
    if (size > 0) sizes.push(size);
  }
  return { of, sizes };
}
