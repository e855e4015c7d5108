import { clamp } from "../app/clamp.js";
import type { Box } from "./tty/canvas.js";

export const MIN_PANEL_WIDTH = 18;
export const PANEL_WIDTH = 34;
const PANEL_HEIGHT = 21;
/** The name above the board, and a line of advice and the keys below it. */
export const TEXT_ROWS = 3;
const TEXT_WIDTH = 78;

interface Framing {
  /** The board's first column. */
  readonly left: number;
  readonly panel: Box;
  /** The box that encloses the board, the panel and the lines of text. */
  readonly frame: Box;
}

/**
 * Centres a board of so many columns and rows, with a panel beside it. The game and the editor share it, so that a
 * test play changes little on the screen.
 */
export function frameAround(screen: Pick<Box, "width" | "height">, width: number, height: number): Framing {
  const mostHeight = screen.height - TEXT_ROWS;
  const frameWidth = Math.min(screen.width, Math.max(TEXT_WIDTH, width + 2 + PANEL_WIDTH));
  const panelWidth = clamp(frameWidth - width - 2, MIN_PANEL_WIDTH, PANEL_WIDTH);
  const panelHeight = clamp(PANEL_HEIGHT, height, mostHeight);
  const x = (screen.width - frameWidth) >> 1;
  const y = (mostHeight - panelHeight) >> 1;
  return {
    left: x + Math.max(0, (frameWidth - panelWidth - 2 - width) >> 1),
    panel: { x: x + frameWidth - panelWidth, y: y + 1, width: panelWidth, height: panelHeight },
    frame: { x, y, width: frameWidth, height: panelHeight + TEXT_ROWS },
  };
}
