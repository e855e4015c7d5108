import { keyName } from "../app/keys.js";
import type { Action } from "../app/view.js";
import { DIRECTIONS, isDirection } from "../engine/grid.js";
import { terminalText } from "../text/commands/terminal.js";
import { storedText } from "../text/data/stored.js";
import type { Text } from "../text/text.js";
import type { DrawContext } from "./draw-context.js";
import type { Box } from "./tty/canvas.js";
import { BOLD, DIM } from "./tty/style.js";
import { textWidth, wrap } from "./tty/width.js";

const GAP = 3;
const NARROW_GAP = 2;
const MAIN_KEYS = ["enter", "space"].map(keyName);

/**
 * Draws a line of keys and what they do. If they do not all fit, they are dropped from the left, but Enter, Space
 * and the last one, which leaves the screen, are dropped last.
 */
export function drawActions(
  { canvas, theme, language, unsaved }: DrawContext,
  x: number,
  y: number,
  actions: readonly Action[],
): void {
  const sign = unsaved ? ` ${storedText.unsaved[language]} ` : "";
  const signAt = canvas.width - textWidth(sign);
  const room = (unsaved ? signAt - 1 : canvas.width) - x;
  const nameOf = (key: string): string => (isDirection(key) ? theme.glyphs[key] : keyName(key));
  const hints = actions.map(({ keys, label }) => ({
    keys: keys.length === DIRECTIONS.length ? terminalText.arrows[language] : keys.map(nameOf).join(" "),
    label: label[language],
  }));
  const fits = (gap: number): boolean =>
    hints.reduce((sum, { keys, label }) => sum + textWidth(keys + label) + 1 + gap, -gap) <= room;
  while (hints.length > 1 && !fits(NARROW_GAP)) {
    const spare = hints.findIndex(({ keys }) => !MAIN_KEYS.includes(keys));
    hints.splice(spare === hints.length - 1 ? 0 : spare, 1);
  }
  const gap = fits(GAP) ? GAP : NARROW_GAP;
  let column = x;
  for (const { keys, label } of hints) {
    column = canvas.write(canvas.write(column, y, keys, BOLD) + 1, y, label, DIM) + gap;
  }
  canvas.write(signAt, y, sign, theme.bars.notice);
}

/** Draws a notice from the top of the given rows. A notice that needs more rows grows upwards. */
export function drawNotice(
  { canvas, theme, language }: DrawContext,
  rows: Pick<Box, "y" | "height">,
  notice: Text,
  mostLines: number,
): void {
  const lines = wrap(notice[language], canvas.width - 2).slice(0, mostLines);
  const top = rows.y - Math.max(0, lines.length - rows.height);
  canvas.fill({ x: 0, y: top, width: canvas.width, height: lines.length }, theme.bars.notice);
  for (const [index, line] of lines.entries()) canvas.write(1, top + index, line, theme.bars.notice);
}
