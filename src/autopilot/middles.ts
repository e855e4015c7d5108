import { type Board, cellAt, findRegions, indexOf } from "../engine/board.js";

/** By floor cell: the cell at the centre of gravity of its region, which may be a wall. */
export function findMiddles(board: Board): Int32Array {
  const { of, sizes } = findRegions(board);
  const sums = sizes.map((size) => ({ x: 0, y: 0, size }));
  of.forEach((region, index) => {
    const sum = sums[region];
    if (!sum) return;
    const [x, y] = cellAt(board, index);
    sum.x += x;
    sum.y += y;
  });
  const middles = sums.map(({ x, y, size }) => indexOf(board, [Math.round(x / size), Math.round(y / size)]));
  return of.map((region) => middles[region] ?? region);
}
