import type { Direction } from "../../engine/grid.js";
import type { DrawContext } from "../draw-context.js";
import { isInWall, type Theme, type Tile } from "../theme.js";
import { ink, onPaper, paperOf } from "../tty/style.js";
import { type Grid, putHalves } from "./cells.js";
import type { TileAt } from "./ground.js";
import { spritePixel } from "./sprites.js";

/**
 * Draws large cells as small pictures in half blocks, each with its symbol in the middle. `groundAt` gives what lies
 * under the snake and the items, which shows around them.
 */
export function drawSpriteCells(context: DrawContext, grid: Grid, tileAt: TileAt, groundAt: TileAt): void {
  const { canvas, theme } = context;
  const { palette } = theme;
  const { size, across, down } = grid;
  const middle = size / 2 - 1;
  // A symbol takes a whole row, so a cell that is two rows tall must begin halfway down a row.
  const shift = middle % 2;
  const pixels = Array.from({ length: down * size }, (): number[] => []);
  const symbols: { x: number; y: number; tile: Tile }[] = [];
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const [tile, ground] = [tileAt(x, y), groundAt(x, y)];
      const floor = (x + y) % 2 === 0 ? palette.floor : palette.floorAlt;
      const showsSide = y + 1 < down && !isInWall(tileAt(x, y + 1));
      for (let top = 0; top < size; top++) {
        const rock = showsSide && top === size - 1 ? palette.rockSide : palette.rock;
        for (let left = 0; left < size; left++) {
          const colour =
            tile === theme.rock
              ? rock
              : (colourAt(tile, size, left, top) ?? colourAt(ground, size, left, top) ?? floor);
          pixels[y * size + top]?.push(colour);
        }
      }
      if (hasSymbol(tile, theme)) symbols.push({ x: x * size + middle, y: y * size + middle, tile });
    }
  }

  for (let y = -shift; y < pixels.length; y += 2) {
    for (let x = 0; x < across * size; x++) {
      const [upper, lower] = [pixels[y]?.[x], pixels[y + 1]?.[x]];
      const [column, row] = [grid.x + x, grid.y + (y + shift) / 2];
      if (upper === undefined) canvas.put(column, row, "▄", ink(lower as number));
      else {
        const lowerHalf = lower === undefined ? null : { colour: lower };
        putHalves(canvas, column, row, { colour: upper, patterned: true }, lowerHalf, theme);
      }
    }
  }
  for (const { x, y, tile } of symbols) {
    const style = onPaper(tile.style, pixels[y]?.[x] as number);
    const text = tile.shape === "head" ? theme.glyphs.eyes : tile.text;
    canvas.write(grid.x + x, grid.y + (y + shift) / 2, text, style);
  }
}

function hasSymbol(tile: Tile, { floor, things, palette }: Theme): boolean {
  // Where the palette has no second colour to chequer the floor with, its dots are kept.
  if (tile === floor) return palette.floorAlt === palette.floor;
  return tile === things.immune || !(tile.patterned || tile.line);
}

/** The colour of one pixel of a tile, or undefined where the tile lets what is below show. */
function colourAt(tile: Tile, size: number, x: number, y: number): number | undefined {
  const { patterned, shape = patterned ? "block" : undefined, trim, links } = tile;
  const pixel = shape && spritePixel(shape, size, x, y);
  if (pixel === "+") return trim;
  if (pixel === "#") return tile.line?.colour ?? paperOf(tile.style);
  return links?.sides.some((side) => isOnLink(side, size, x, y)) ? links.colour : undefined;
}

/** A link is two pixels wide, and runs from the middle of a cell to one of its sides. */
function isOnLink(side: Direction, size: number, x: number, y: number): boolean {
  const [along, across] = side === "left" || side === "right" ? [x, y] : [y, x];
  const isInFirstHalf = along < size / 2;
  return Math.abs(across - (size - 1) / 2) < 1 && isInFirstHalf === (side === "left" || side === "up");
}
