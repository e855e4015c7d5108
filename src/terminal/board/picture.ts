import type { Picture } from "../../app/view.js";
import { BODY, DOORS, GATE, ITEM_KINDS, ITEMS, PLATE } from "../../engine/stage/design.js";
import { headingOf, posesOf } from "../../engine/stage/drawn-snake.js";
import type { DrawContext } from "../draw-context.js";
import type { Theme, Tile } from "../theme.js";
import type { Box } from "../tty/canvas.js";
import { PLAIN } from "../tty/style.js";
import { drawCells, FULL, HALF } from "./cells.js";
import { groundTiles, type TileAt } from "./ground.js";

/** Draws a map as large as fits, centred at the top of the box, and returns the next free row. */
export function drawPicture(context: DrawContext, box: Box, picture: Picture): number {
  const [width, height] = [picture.rows[0]?.length ?? 0, picture.rows.length];
  const size = width * FULL <= box.width && height <= box.height ? FULL : HALF;
  // If the map is too large even in half blocks, each drawn cell stands for a square of `step` x `step` cells.
  const step = Math.ceil(Math.max(1, width / box.width, height / (2 * box.height)));
  const [across, down] = [Math.ceil(width / step), Math.ceil(height / step)];
  const grid = { x: box.x + ((box.width - across * size) >> 1), y: box.y, across, down, size };
  const tileAt = shrunk(pictureTiles(picture, context.theme, size), step, context.theme);
  if (size === FULL || context.theme.blocks) drawCells(context, grid, tileAt);
  else {
    for (let y = 0; y < down; y += 2) {
      for (let x = 0; x < across; x++) {
        const lower = y + 1 < down ? tileAt(x, y + 1) : context.theme.floor;
        const { text, style } = outline(tileAt(x, y), lower, context.theme);
        context.canvas.put(grid.x + x, grid.y + y / 2, text, style);
      }
    }
  }
  return box.y + Math.ceil((down * size) / 2);
}

function pictureTiles({ rows, edges, looks }: Picture, theme: Theme, size: number): TileAt {
  // Without colour, a half block could not tell an open edge, an open door or a plate from a wall.
  const showsFloorMarks = theme.coloured || size === FULL;
  const ground = groundTiles(rows, showsFloorMarks ? edges : "solid", theme);
  const drawn: Readonly<Record<string, Tile>> = {
    ...Object.fromEntries(ITEM_KINDS.map((kind) => [ITEMS[kind], theme.things[kind]])),
    [GATE]: theme.things.gate,
    [DOORS[0]]: showsFloorMarks ? theme.door(true, null) : theme.floor,
    [DOORS[1]]: theme.door(false, null),
    [PLATE]: showsFloorMarks || !theme.blocks ? theme.plate(false) : theme.floor,
  };
  const lookByCell = new Map(
    posesOf(rows)?.flatMap(({ snake }, seat) => snake.map((cell) => [String(cell), looks?.[seat] ?? seat])),
  );
  return (x, y) => {
    const symbol = rows[y]?.[x] ?? "";
    const heading = headingOf(symbol);
    if (!heading && symbol !== BODY) return drawn[symbol] ?? ground(x, y);
    const look = lookByCell.get(String([x, y]));
    return heading ? theme.head(heading, look) : theme.body(look);
  };
}

/** Shrinks a map by `step`. A square shows floor only if it holds nothing else, so that thin walls stay whole. */
function shrunk(tileAt: TileAt, step: number, { floor }: Theme): TileAt {
  return (x, y) => {
    for (let at = 0; at < step * step; at++) {
      const tile = tileAt(x * step + (at % step), y * step + Math.floor(at / step));
      if (tile !== floor) return tile;
    }
    return floor;
  };
}

/**
 * Shows two cells in one character without half blocks. A wall is `"` above, `m` below or `#` for both, and any
 * other thing shows its own symbol.
 */
function outline(upper: Tile, lower: Tile, theme: Theme): Tile {
  const thing = [upper, lower].find((tile) => !tile.patterned && tile !== theme.floor);
  if (thing)
    return { ...thing, text: thing.text === theme.things.snake.text ? "o" : thing.text.trim().charAt(0) };
  const text = upper.patterned ? (lower.patterned ? "#" : '"') : lower.patterned ? "m" : " ";
  return theme.tile(text, theme.palette.floor, theme.palette.ghostPattern, PLAIN);
}
