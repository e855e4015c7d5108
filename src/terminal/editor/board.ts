import { BRUSHES, type Brush } from "../../app/editor-view.js";
import type { DialogView } from "../../editor/dialogs/dialog-editor.js";
import { BRUSH_SYMBOLS } from "../../editor/drawing/painting.js";
import type { Cell } from "../../engine/grid.js";
import { FLOOR } from "../../engine/stage/board.js";
import { MAX_SIDE, symbolAt } from "../../engine/stage/design.js";
import { headingOf } from "../../engine/stage/drawn-snake.js";
import { drawTile } from "../board/cells.js";
import { groundTiles } from "../board/ground.js";
import type { DrawContext } from "../draw-context.js";
import type { Theme, Tile } from "../theme.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, ink, paper, REVERSE, type Style } from "../tty/style.js";

export function brushTile(theme: Theme, brush: Brush): Tile {
  if (brush === "floor") return theme.floor;
  if (brush === "plate") return theme.plate(false);
  if (brush === "doorA" || brush === "doorB") return theme.door(brush === "doorA", null);
  return brush === "snake" ? theme.head("right") : theme.things[brush === "body" ? "snake" : brush];
}

/** Draws the part of the map that starts at the given cell, with the cursor and the marks of the check's findings. */
export function drawMap({ canvas, theme }: DrawContext, box: Box, [left, top]: Cell, view: DialogView): void {
  const { rows } = view.map;
  const tiles = new Map(BRUSHES.map((brush) => [BRUSH_SYMBOLS[brush], brushTile(theme, brush)]));
  const ground = groundTiles(rows, view.map.edges, theme, theme.things.immune);
  const tileAt = (cell: Cell): Tile => {
    const symbol = symbolAt(rows, cell) ?? FLOOR;
    const heading = headingOf(symbol);
    if (symbol === FLOOR) return ground(...cell);
    return heading ? theme.head(heading) : (tiles.get(symbol) as Tile);
  };
  const [width, height] = [box.width / 2, box.height];
  const shown = new Map<number, Tile>();
  const mark = (cell: Cell, change: (tile: Tile) => Tile): void => {
    const [x, y] = [cell[0] - left, cell[1] - top];
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const tile = change(shown.get(y * MAX_SIDE + x) ?? tileAt(cell));
    shown.set(y * MAX_SIDE + x, tile);
    drawTile(canvas, box.x + 2 * x, box.y + y, tile);
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) drawTile(canvas, box.x + 2 * x, box.y + y, tileAt([left + x, top + y]));
  }

  const [middleX, middleY] = [left + (width >> 1), top + (height >> 1)];
  const pointOn = (cell: Cell, arrow: string): void =>
    mark(cell, (tile) => ({ ...tile, text: arrow + arrow, style: BOLD }));
  if (left > 0) pointOn([left, middleY], theme.glyphs.left);
  if (top > 0) pointOn([middleX, top], theme.glyphs.up);
  if (left + width < view.map.width) pointOn([left + width - 1, middleY], theme.glyphs.right);
  if (top + height < view.map.height) pointOn([middleX, top + height - 1], theme.glyphs.down);
  drawMarks(theme, view, mark);
}

function drawMarks(
  theme: Theme,
  { map, form }: DialogView,
  mark: (cell: Cell, change: (tile: Tile) => Tile) => void,
): void {
  const { coloured } = theme;
  const amber = theme.fatal.colour;
  const inked = (tile: Tile, text: string, colour: number, plain: Style): Tile => ({
    ...tile,
    text,
    style: coloured ? paper(tile.colour) | ink(colour) | BOLD : plain,
  });
  // An amber mark is hard to see on the lighter tiles, so they are darkened under it.
  const darkened = (tile: Tile): Tile => ({ ...tile, colour: theme.floor.colour });
  for (const { snake, heading } of map.snakeIsDefault ? map.snakes : []) {
    snake.forEach((cell, index) => {
      const { text } = index === 0 ? theme.head(heading) : theme.things.snake;
      mark(cell, (tile) => inked(tile, text, theme.things.snake.colour, DIM));
    });
  }
  for (const { kind, cells } of map.findings) {
    for (const cell of cells) {
      mark(cell, (tile) =>
        kind === "error"
          ? { ...tile, text: "!!", style: theme.bars.bad }
          : inked(darkened(tile), `${tile.text.charAt(0)}!`, amber, BOLD),
      );
    }
  }
  if (form) return;
  for (const image of map.cursorImages) mark(image, (tile) => inked(darkened(tile), "::", amber, BOLD));
  mark(map.cursor, (tile) =>
    coloured
      ? { ...tile, style: theme.fatal.style | BOLD }
      : { ...tile, text: `@${tile.text.charAt(1)}`, style: REVERSE | BOLD },
  );
}
