import { type Board, FLOOR, IMMUNE, terrainAt } from "../../engine/stage/board.js";
import type { Pen } from "./pen.js";
import { drawCross } from "./sprites.js";

const ROUNDING = 0.28;
const LIP = 0.14;

/** The cells in view: the first and the last of each axis. */
export interface CellRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function drawScenery(pen: Pen, board: Board, range: CellRange): void {
  const { context, colours } = pen;
  for (let y = range.top; y <= range.bottom; y++) {
    for (let x = range.left; x <= range.right; x++) {
      context.fillStyle = (x + y) % 2 ? colours["floor-alt"] : colours.floor;
      context.fillRect(x - 0.5, y - 0.5, 1, 1);
    }
  }
  drawWalls(pen, board, range);
}

/** Walls join up, and are rounded where they end. */
export function drawWalls(pen: Pen, board: Board, { left, top, right, bottom }: CellRange): void {
  const { context, colours } = pen;
  const open = (x: number, y: number): boolean => terrainAt(board, [x, y]) === FLOOR;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (open(x, y)) continue;
      const immune = terrainAt(board, [x, y]) === IMMUNE;
      const corner = (dx: number, dy: number): number => (open(x + dx, y) && open(x, y + dy) ? ROUNDING : 0);
      const block = (height: number, colour: string): void => {
        context.beginPath();
        context.roundRect(x - 0.5, y - 0.5, 1, height, [
          corner(-1, -1),
          corner(1, -1),
          corner(1, 1),
          corner(-1, 1),
        ]);
        context.fillStyle = colour;
        context.fill();
      };
      const hasLip = open(x, y + 1);
      if (hasLip) block(1, immune ? colours["immune-mark"] : colours["wall-edge"]);
      block(hasLip ? 1 - LIP : 1, immune ? colours.immune : colours.wall);
      if (immune) pen.at([x, y - (hasLip ? LIP / 2 : 0)], () => drawCross(pen, colours["immune-mark"]), 0.75);
    }
  }
}
