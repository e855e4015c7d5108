import { type Cell, DIRECTIONS, neighbour } from "../../engine/grid.js";
import { type Board, indexOf } from "../../engine/stage/board.js";
import { MAX_SIDE, MIN_SIDE, SYMBOLS, symbolAt } from "../../engine/stage/design.js";

export type Size = Pick<Board, "width" | "height">;

export const MIRRORS = ["off", "across", "down", "both", "turn"] as const;
export type Mirror = (typeof MIRRORS)[number];

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** Each cell shares a side with the next, so that a diagonal wall shows no gaps. */
export function line([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const cells: Cell[] = [];
  for (let x = 0, y = 0; x <= across && y <= down; ) {
    cells.push([fromX + x * Math.sign(toX - fromX), fromY + y * Math.sign(toY - fromY)]);
    if (y === down || (x < across && (2 * x + 1) * down <= (2 * y + 1) * across)) x++;
    else y++;
  }
  return cells;
}

export function rectangle(from: Cell, to: Cell): Cell[] {
  const corners: Cell[] = [
    [from[0], to[1]],
    [to[0], from[1]],
  ];
  return corners.flatMap((corner) => [...line(from, corner), ...line(corner, to)]);
}

export function block(from: Cell, to: Cell): Cell[] {
  return line(from, [from[0], to[1]]).flatMap((start) => line(start, [to[0], start[1]]));
}

/** The connected cells that have the same symbol as `start`, as in a flood fill. */
export function floodFill(rows: readonly string[], start: Cell): Cell[] {
  const board = { ...sizeOf(rows), map: rows };
  const symbol = symbolAt(rows, start);
  const cells = [start];
  const seen = new Set([indexOf(board, start)]);
  for (const cell of cells) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(cell, direction);
      if (symbolAt(rows, next) !== symbol || seen.has(indexOf(board, next))) continue;
      seen.add(indexOf(board, next));
      cells.push(next);
    }
  }
  return cells;
}

/** A cell and its mirror images. */
export function mirrored([x, y]: Cell, mirror: Mirror, { width, height }: Size): Cell[] {
  const [farX, farY] = [width - 1 - x, height - 1 - y];
  const cells: Cell[] = [[x, y]];
  if (mirror === "across" || mirror === "both") cells.push([farX, y]);
  if (mirror === "down" || mirror === "both") cells.push([x, farY]);
  if (mirror === "turn" || mirror === "both") cells.push([farX, farY]);
  return cells;
}

/** Whether the rows make a grid that the editor can show, finished or not. */
export function isDrawable(rows: readonly string[]): boolean {
  const { width, height } = sizeOf(rows);
  return (
    Math.min(width, height) >= MIN_SIDE &&
    Math.max(width, height) <= MAX_SIDE &&
    rows.every((row) => row.length === width && [...row].every((symbol) => SYMBOLS.includes(symbol)))
  );
}
