import { clamp } from "../../app/clamp.js";
import type { GameView } from "../../app/view.js";
import type { Cell } from "../../engine/grid.js";
import { boardTiles } from "../board/board-tiles.js";
import { drawCells, type Grid, HALF, rowsOf } from "../board/cells.js";
import { drawNameTags } from "../board/name-tags.js";
import { withPointers } from "../board/pointers.js";
import { drawSpacedCells } from "../board/spaced-cells.js";
import { drawSpriteCells } from "../board/sprite-cells.js";
import { withTurnMarks } from "../board/turn-marks.js";
import type { DrawContext } from "../draw-context.js";
import type { Box } from "../tty/canvas.js";

/** Draws the board. If the grid has fewer cells than the board, the view follows a snake's head. */
export function drawBoard(context: DrawContext, grid: Grid, view: GameView): void {
  const { theme } = context;
  const { board, match } = view;
  const { terrain, snakes, followed } = board;
  const { across, down, size } = grid;
  const head = (snakes.find(({ seat }) => seat === followed) ?? snakes[0])?.cells[0] ?? [0, 0];
  const left = clamp(head[0] - (across >> 1), 0, terrain.width - across);
  const top = clamp(head[1] - (down >> 1), 0, terrain.height - down);
  const isWhole = across === terrain.width && down === terrain.height;
  const shown = { x: left, y: top, width: across, height: down };
  const tileAt = withTurnMarks(boardTiles(view, theme, shown, size === HALF), view.turns, theme);
  if (!grid.centred)
    drawCells(context, grid, isWhole ? tileAt : withPointers(tileAt, shown, head, board, theme));
  else if (!theme.halfBlocks) drawSpacedCells(context, grid, tileAt);
  else {
    const emptied = { ...view, board: { ...board, snakes: [], items: [] } };
    drawSpriteCells(
      context,
      grid,
      tileAt,
      withTurnMarks(boardTiles(emptied, theme, shown, false), view.turns, theme),
    );
  }

  const placeOf = ([x, y]: Cell): Box => ({
    x: grid.x + (x - left) * size,
    y: grid.y + Math.floor(((y - top) * size) / 2),
    width: size,
    height: Math.ceil(size / 2),
  });
  if (match?.countdown) drawNameTags(context, boxOf(grid), board, match, placeOf);
}

export function boxOf(grid: Grid): Box {
  return { x: grid.x, y: grid.y, width: grid.across * grid.size, height: rowsOf(grid) };
}
