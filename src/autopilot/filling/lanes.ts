import { NONE } from "../int-map.js";

/** The cell on a side of another, or `NONE` if that is no floor. Sides count clockwise from up. */
export type Beside = (cell: number, side: number) => number;

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

/**
 * One-way lanes over a whole floor. Small clockwise rings cover it, and where two run side by side a snake may
 * cross over. Every crossing has two ways in and two ways out, so a snake that lies along the lanes always has a
 * free way out or its own tail ahead: it cannot be trapped.
 */
export interface Lanes {
  /** For each cell, the next cell on its ring. */
  readonly along: Int32Array;
  /**
   * For each cell, the cell of a neighbouring ring that a snake may cross to, or a spare cell that can replace the
   * next one.
   */
  readonly across: Int32Array;
  /**
   * For each cell, its slot. That is the cell itself, except that a spare cell shares the slot of the ring corner
   * that it can replace. A snake uses only one cell of a slot at a time.
   */
  readonly slot: Int32Array;
  /** The longest snake that the lanes hold. */
  readonly capacity: number;
}

/** Null if this floor, listed row by row, is too ragged for lanes. */
export function layLanes(floor: readonly number[], area: number, beside: Beside): Lanes | null {
  const along = new Int32Array(area).fill(NONE);
  const across = new Int32Array(area).fill(NONE);
  const slot = along.map((_, cell) => cell);
  const isBare = (cell: number): boolean => cell !== NONE && along[cell] === NONE;
  const link = (...cells: number[]): void => {
    for (let at = 1; at < cells.length; at++) along[cells[at - 1] as number] = cells[at] as number;
  };
  /** The two cells to the left of a ring's step: beside its start, and beside its end. */
  const outside = (cell: number): [number, number] => {
    const next = along[cell] as number;
    let side = UP;
    while (beside(cell, side) !== next) side++;
    const left = (side + LEFT) % 4;
    return [beside(cell, left), beside(next, left)];
  };

  for (const cell of floor) {
    const [right, below] = [beside(cell, RIGHT), beside(cell, DOWN)];
    if (isBare(cell) && isBare(right) && isBare(below) && isBare(beside(right, DOWN)))
      link(cell, right, beside(right, DOWN), below, cell);
  }

  // A ring is extended to take in two uncovered cells beside it, as along the last row of a room of odd height.
  const ringed = floor.filter((cell) => !isBare(cell));
  for (const cell of ringed) {
    const [first, second] = outside(cell);
    if (!isBare(first) || !isBare(second)) continue;
    link(cell, first, second, along[cell] as number);
    ringed.push(first, second, cell);
  }

  for (const cell of ringed) {
    const [first, second] = outside(cell);
    if (first !== NONE && second !== NONE && along[second] === first) across[cell] = first;
  }

  // No loop on a grid covers an odd number of cells. A cell left over in the bend of a ring becomes a spare, which a
  // snake can use in place of that corner.
  let capacity = floor.length;
  for (const cell of ringed) {
    const corner = along[cell] as number;
    const [spare, next] = outside(cell);
    if (!isBare(spare) || next === NONE || next !== along[corner] || across[corner] !== NONE) continue;
    across[cell] = spare;
    along[spare] = next;
    slot[spare] = corner;
    capacity--;
  }

  const lanes = { along, across, slot, capacity };
  return countJoined(lanes, floor[0] as number) === floor.length ? lanes : null;
}

function countJoined({ along, across }: Lanes, start: number): number {
  const seen = new Uint8Array(along.length);
  const joined: number[] = [];
  const join = (cell: number): void => {
    if (cell === NONE || seen[cell]) return;
    seen[cell] = 1;
    joined.push(cell);
  };
  join(start);
  for (const cell of joined) {
    join(along[cell] as number);
    join(across[cell] as number);
  }
  return joined.length;
}
