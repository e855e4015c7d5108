import type { GameView } from "../../app/view.js";
import { FULL, type Grid, HALF, rowsOf } from "../board/cells.js";
import { SPRITE_SIZES } from "../board/sprites.js";
import type { DrawContext } from "../draw-context.js";
import { frameAround, MIN_PANEL_WIDTH, PANEL_WIDTH, TEXT_ROWS } from "../frame.js";
import type { Box } from "../tty/canvas.js";

/**
 * Most stages are this many cells wide and high. A smaller stage gets cells of the same size, so that in real-time
 * play the snake crosses the screen at the same speed.
 */
const USUAL_SIDE = 21;
const LARGE_SIZES = [6, 5, 4, 3];
/** Without half blocks, a cell's height must be a whole number of rows. */
const LARGE_SIZES_IN_TEXT = [4];
/** In a turn-based game the panel drops its progress bars, but not its labels, if that makes room for larger cells. */
const PANEL_WIDTH_BY_TURNS = 30;

export interface Layout {
  readonly grid: Grid;
  readonly panel: Box;
  /** The box that encloses the whole game. */
  readonly frame: Box;
  /** The window that full cells would need, if this one is smaller. */
  readonly wanted?: Pick<Box, "width" | "height">;
}

/**
 * Fits the whole board in the largest cells possible, down to half blocks. If even those do not fit, it shows as
 * many full cells as there is room for.
 */
export function layOut({ canvas, theme }: DrawContext, { board, stepwise }: GameView): Layout {
  const { width, height } = board.terrain;
  const leastSide = stepwise ? 0 : USUAL_SIDE;
  const mostWidth = canvas.width - MIN_PANEL_WIDTH - 1;
  const mostHeight = canvas.height - TEXT_ROWS;
  const fits = (size: number): boolean => width * size <= mostWidth && height * size <= mostHeight * 2;
  const panelWidth = stepwise ? PANEL_WIDTH_BY_TURNS : PANEL_WIDTH;
  const largeSizes = stepwise ? SPRITE_SIZES : LARGE_SIZES;
  const large = (theme.halfBlocks ? largeSizes : LARGE_SIZES_IN_TEXT).find(
    (size) =>
      Math.max(width, leastSide) * size + 2 + panelWidth <= canvas.width &&
      rowsOf({ down: Math.max(height, leastSide), size, centred: stepwise }) <= mostHeight,
  );
  const size = large ?? (!fits(FULL) && theme.halfBlocks && fits(HALF) ? HALF : FULL);
  const across = Math.min(width, Math.floor(mostWidth / size));
  const down = Math.min(height, Math.floor((mostHeight * 2) / size));
  const centred = stepwise === true && large !== undefined;
  const rows = rowsOf({ down, size, centred });

  const { left, panel, frame } = frameAround(canvas, across * size, rows);
  const y = panel.y + (rows + 5 < panel.height ? 1 : 0);
  const wanted = {
    width: Math.max(canvas.width, width * FULL + MIN_PANEL_WIDTH + 1),
    height: Math.max(canvas.height, height + TEXT_ROWS),
  };
  return {
    grid: { x: left, y, across, down, size, centred },
    panel,
    frame,
    wanted: fits(FULL) ? undefined : wanted,
  };
}

/** Returns the smallest window that shows the whole board, if this window does not. */
export function windowForWholeBoard({ canvas, theme }: DrawContext, { board }: GameView): Layout["wanted"] {
  const size = theme.halfBlocks ? HALF : FULL;
  const width = Math.max(canvas.width, board.terrain.width * size + MIN_PANEL_WIDTH + 1);
  const height = Math.max(canvas.height, Math.ceil((board.terrain.height * size) / 2) + TEXT_ROWS);
  return width > canvas.width || height > canvas.height ? { width, height } : undefined;
}
