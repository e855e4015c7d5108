import type { Cell, Direction } from "../../engine/grid.js";
import { type Board, cellAhead, FLOOR, IMMUNE, terrainAt } from "../../engine/stage/board.js";
import type { Pen, Point } from "./pen.js";
import { angleOf, drawChevron, drawCross } from "./sprites.js";

const ROUNDING = 0.28;
const LIP = 0.14;

/** The cells in view: the first and the last of each axis. */
export interface CellRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function inRange({ left, top, right, bottom }: CellRange, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function drawScenery(pen: Pen, board: Board, range: CellRange): void {
  const { context, colours } = pen;
  const { width, height, map } = board;
  const { left, top, right, bottom } = range;
  const wraps = board.edges === "wrap";
  const hasBareEdge = map.some((row, y) =>
    (y % (height - 1) ? `${row[0]}${row.at(-1)}` : row).includes(FLOOR),
  );
  // A rail shows that the edge is deadly.
  if (hasBareEdge && !wraps)
    pen.box([(width - 1) / 2, (height - 1) / 2], width + 0.4, height + 0.4, ROUNDING + 0.2, colours.immune);
  context.save();
  context.beginPath();
  context.roundRect(-0.5, -0.5, width, height, ROUNDING);
  context.clip();
  drawFloor(pen, range);
  context.fillStyle = colours["floor-alt"];
  for (let y = top; y <= bottom; y++) {
    for (let x = left + ((left + y + 1) % 2); x <= right; x += 2) context.fillRect(x - 0.5, y - 0.5, 1, 1);
  }
  drawWalls(pen, board, range);
  context.restore();
  if (!wraps) return;
  for (let x = left; x <= right; x++) {
    drawWayOut(pen, board, [x, 0], "up");
    drawWayOut(pen, board, [x, height - 1], "down");
  }
  for (let y = top; y <= bottom; y++) {
    drawWayOut(pen, board, [0, y], "left");
    drawWayOut(pen, board, [width - 1, y], "right");
  }
}

export function drawFloor(pen: Pen, { left, top, right, bottom }: CellRange): void {
  pen.box([(left + right) / 2, (top + bottom) / 2], right - left + 1, bottom - top + 1, 0, pen.colours.floor);
}

/** Beyond an edge that wraps: an arrow where the floor goes on, or a slice of the wall that is in the way. */
function drawWayOut(pen: Pen, board: Board, cell: Cell, side: Direction): void {
  if (terrainAt(board, cell) !== FLOOR) return;
  const { colours } = pen;
  const beyond = terrainAt(board, cellAhead(board, cell, side));
  const draw = (): void => {
    if (beyond === FLOOR) pen.at([0, -0.7], () => drawChevron(pen, colours.ghost), 0.7);
    else pen.box([0, -0.65], 1, 0.3, 0, beyond === IMMUNE ? colours.immune : colours.wall);
  };
  pen.at(cell, draw, 1, angleOf(side));
}

/** Walls join up, and are rounded where they end. */
export function drawWalls(pen: Pen, board: Board, { left, top, right, bottom }: CellRange): void {
  const { colours } = pen;
  const open = (x: number, y: number): boolean => terrainAt(board, [x, y]) === FLOOR;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (open(x, y)) continue;
      const immune = terrainAt(board, [x, y]) === IMMUNE;
      const corner = (dx: number, dy: number): number => (open(x + dx, y) && open(x, y + dy) ? ROUNDING : 0);
      const block = (height: number, colour: string): void => {
        pen.box(
          [x, y + (height - 1) / 2],
          1,
          height,
          [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
          colour,
        );
      };
      const hasLip = open(x, y + 1);
      if (hasLip) block(1, immune ? colours["immune-mark"] : colours["wall-edge"]);
      block(hasLip ? 1 - LIP : 1, immune ? colours.immune : colours.wall);
      if (immune) pen.at([x, y - (hasLip ? LIP / 2 : 0)], () => drawCross(pen, colours["immune-mark"]), 0.75);
    }
  }
}
