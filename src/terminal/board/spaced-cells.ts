import type { Direction } from "../../engine/grid.js";
import type { DrawContext } from "../draw-context.js";
import { isInWall, type Theme, type Tile } from "../theme.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import type { Grid } from "./cells.js";
import type { TileAt } from "./ground.js";

/**
 * Draws large cells where there are no coloured half blocks. Each tile keeps its usual size, with a gap all round it,
 * so its symbol is in the middle of its cell. Walls and the snake's links bridge the gaps.
 */
export function drawSpacedCells({ canvas, theme }: DrawContext, grid: Grid, tileAt: TileAt): void {
  const { across, down } = grid;
  const tileOrNone = (x: number, y: number): Tile | undefined =>
    x >= 0 && y >= 0 && x < across && y < down ? tileAt(x, y) : undefined;
  // Whole numbers are cells, and halves are the gaps between them.
  for (let y = -0.5; y < down; y += 0.5) {
    for (let x = -0.5; x < across; x += 0.5) {
      const isCell = Number.isInteger(x) && Number.isInteger(y);
      const tile = isCell ? asBead(theme, tileAt(x, y)) : gapTile(theme, tileOrNone, x, y);
      const style = tile.patterned && !theme.coloured ? DIM : tile.style;
      const [column, row] = [grid.x + 4 * x + 1, grid.y + 2 * y + 1];
      // The gaps at the board's sides are one column wide.
      if (x >= 0) canvas.put(column, row, tile.text.charAt(0), style);
      if (x <= across - 1) canvas.put(column + 1, row, tile.text.charAt(1), style);
    }
  }
}

/** The links show where the body goes, so its cells need not be drawn as bends. */
function asBead(theme: Theme, tile: Tile): Tile {
  return tile.line ? theme.tile("()", tile.line.colour, theme.palette.floor, BOLD) : tile;
}

function gapTile(
  theme: Theme,
  tileAt: (x: number, y: number) => Tile | undefined,
  x: number,
  y: number,
): Tile {
  const { floor } = theme.palette;
  const [left, top, right, bottom] = [Math.floor(x), Math.floor(y), Math.ceil(x), Math.ceil(y)];
  const [first, last] = [tileAt(left, top), tileAt(right, bottom)];
  const linkFrom = (tile: Tile | undefined, side: Direction): Tile["links"] =>
    tile?.links?.sides.includes(side) ? tile.links : undefined;
  const level = top === bottom && (linkFrom(first, "right") ?? linkFrom(last, "left"));
  const upright = left === right && (linkFrom(first, "down") ?? linkFrom(last, "up"));
  const link = level || upright;
  if (link) return theme.tile(level ? "==" : "||", link.colour, floor, PLAIN);

  const around = [first, last, tileAt(right, top), tileAt(left, bottom)];
  const wall = around.every((tile) => tile && isInWall(tile))
    ? around.find((tile) => tile?.patterned)
    : undefined;
  return wall ?? theme.tile("  ", floor, floor, PLAIN);
}
