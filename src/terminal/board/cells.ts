import type { Direction } from "../../engine/grid.js";
import type { DrawContext } from "../draw-context.js";
import type { Theme, Tile } from "../theme.js";
import type { Canvas } from "../tty/canvas.js";
import { ink, PLAIN, paper, paperOf, REVERSE } from "../tty/style.js";
import type { TileAt } from "./ground.js";

/** Cell sizes are measured in columns. A row is as tall as two columns are wide, so an odd size needs half blocks. */
export const HALF = 1;
export const FULL = 2;

/** A rectangle of equal cells, and its position on the screen. */
export interface Grid {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  readonly size: number;
  /** True for the large cells of a turn-based game, which have their symbols in the middle. */
  readonly centred?: boolean;
}

/** The rows of characters that a grid takes. A centred cell of two rows begins halfway down one, so it needs one more. */
export function rowsOf({ down, size, centred }: Pick<Grid, "down" | "size" | "centred">): number {
  return Math.ceil((down * size) / 2) + Number(centred === true && size % 4 === 0);
}

/** As much of a tile as half a character can show. */
type Half = Pick<Tile, "colour" | "fading" | "patterned">;

export function drawTile(canvas: Canvas, x: number, y: number, { text, style }: Tile): void {
  canvas.put(x, y, text.charAt(0), style);
  canvas.put(x + 1, y, text.charAt(1), style);
}

/** Draws a row of tiles at full size, and returns the next free column. */
export function drawTiles(context: DrawContext, x: number, y: number, tiles: readonly Tile[]): number {
  drawCells(context, { x, y, across: tiles.length, down: 1, size: FULL }, (index) => tiles[index] as Tile);
  return x + FULL * tiles.length;
}

export function drawCells({ canvas, theme }: DrawContext, grid: Grid, tileAt: TileAt): void {
  const { size, across, down } = grid;
  // Each row of characters is two rows of halves, which may be of one cell or of two.
  for (let half = 0; half < down * size; half += 2) {
    const [upperRow, lowerRow] = [Math.floor(half / size), Math.floor((half + 1) / size)];
    const [top, y] = [half % size, grid.y + half / 2];
    for (let cell = 0; cell < across; cell++) {
      const upper = tileAt(cell, upperRow);
      const lower = lowerRow === upperRow ? upper : lowerRow < down ? tileAt(cell, lowerRow) : null;
      const x = grid.x + cell * size;
      if (size === HALF) putHalves(canvas, x, y, upper, lower, theme);
      else if (lowerRow === upperRow && !isDrawnAsLine(upper, theme)) {
        const text = rowOfText(upper, size, top);
        for (let left = 0; left < size; left++) {
          const isGap = upper.line && size > FULL && text[left] === " ";
          canvas.put(x + left, y, text.charAt(left), isGap ? theme.floor.style : upper.style);
        }
      } else {
        for (let left = 0; left < size; left++) {
          const lowerHalf = lower && halfOf(lower, size, left, (top + 1) % size);
          putHalves(canvas, x + left, y, halfOf(upper, size, left, top), lowerHalf, theme);
        }
      }
    }
  }
}

/** Without colour a line is one smooth bar, so a snake that is to be counted is drawn as text. */
function isDrawnAsLine({ line, links }: Tile, theme: Theme): boolean {
  return line !== undefined && (links ? theme.halfBlocks : theme.blocks);
}

/** Returns one row of a cell's characters. The row begins `top` half rows below the top of the cell. */
function rowOfText({ text, patterned, line }: Tile, size: number, top: number): string {
  if (size === FULL) return text;
  const isEven = size % 2 === 0;
  if (patterned) return isEven ? text.repeat(size / 2) : " ".repeat(size);
  const joins = line?.joins ?? [];
  const middle = (size - 1) >> 1;
  if (top + 1 < middle || top > middle) return (joins.includes("down") ? " |" : "").padEnd(size);
  const [first = " ", second = " "] = text;
  const side = (way: Direction): string => (joins.includes(way) ? "=" : " ").repeat((size >> 1) - 1);
  return side("left") + (isEven ? text : first + (first === second ? first : " ") + second) + side("right");
}

/** A snake's line leaves its cell's right and lower edges in shadow, except where it goes on that way. */
function halfOf(
  { colour, line, links, style, patterned }: Tile,
  size: number,
  left: number,
  top: number,
): Half {
  if (!line) return { colour: paperOf(style) ?? colour, patterned };
  const [atRight, atBottom] = [left === size - 1, top === size - 1];
  const lit = atRight ? !atBottom && line.joins.includes("right") : !atBottom || line.joins.includes("down");
  const litColour = links && (atRight || atBottom) ? links.colour : line.colour;
  return { colour: lit ? litColour : line.shadow, patterned: true };
}

export function putHalves(
  canvas: Canvas,
  x: number,
  y: number,
  upper: Half,
  lower: Half | null,
  theme: Theme,
): void {
  const floor = theme.floor.colour;
  // Some fonts leave a gap above an upper half or a whole block, and none below a lower half.
  if (!theme.coloured) {
    const [isUpperLit, isLowerLit] = [upper.colour !== floor, lower !== null && lower.colour !== floor];
    canvas.put(x, y, isUpperLit === isLowerLit ? " " : "▄", isUpperLit ? REVERSE : PLAIN);
  } else if (upper.fading) canvas.put(x, y, "▘", ink(upper.colour) | (lower ? paper(lower.colour) : PLAIN));
  else if (!lower) canvas.put(x, y, "▄", ink(upper.colour) | REVERSE);
  else if (upper.colour === lower.colour) canvas.put(x, y, " ", paper(upper.colour));
  // The floor is the background wherever the snake moves, which saves changing it between cells.
  else if (lower.colour === floor && !upper.patterned)
    canvas.put(x, y, "▀", ink(upper.colour) | paper(floor));
  else canvas.put(x, y, lower.fading ? "▖" : "▄", ink(lower.colour) | paper(upper.colour));
}
