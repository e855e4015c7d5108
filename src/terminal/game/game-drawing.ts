import { LEAVE } from "../../app/game/actions.js";
import { type GameView, isForTwo, THINGS } from "../../app/view.js";
import { terminalText } from "../../text/commands/terminal.js";
import { thingText } from "../../text/menus.js";
import type { Text } from "../../text/text.js";
import { HALF } from "../board/cells.js";
import type { DrawContext } from "../draw-context.js";
import { drawActions, drawNotice } from "../footer.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN, paper } from "../tty/style.js";
import { textWidth, wrap } from "../tty/width.js";
import { boxOf, drawBoard } from "./board-drawing.js";
import { layOut, windowForWholeBoard } from "./layout.js";
import { drawPanels } from "./panels.js";

const FACT_GAP = "   ";

/**
 * Draws the game. With `mayAdvise`, it says what window size full cells need if this window is too small for them.
 * Returns whether that advice was shown.
 */
export function drawGame(
  context: DrawContext,
  view: GameView,
  notice: Text | undefined,
  mayAdvise: boolean,
): boolean {
  const { canvas, language } = context;
  const { grid, panel, frame, wanted } = layOut(context, view);
  drawBoard(context, grid, view);
  const board = boxOf(grid);
  const hintRow = frame.y + frame.height - 2;
  // In a narrow window the hint takes a second row, if neither the board nor a banner may need it.
  const wrapped = wrap(view.hint[language], canvas.width - frame.x);
  const mayWrap = wrapped.length === 2 && board.y + board.height < hintRow && !view.over;
  const hint = mayWrap ? wrapped : [view.hint[language]];
  const bottom = hintRow + 1 - hint.length;
  const below = board.y + board.height + 1;
  if (grid.size === HALF) drawColourLegend(context, { ...board, y: below, height: bottom - below }, view);
  const advice =
    mayAdvise && wanted && view.banner && !view.over
      ? terminalText.fullCellsNeed(wanted.width, wanted.height)
      : undefined;
  const advised = drawPanels(
    context,
    { ...panel, height: bottom - panel.y },
    view,
    grid.size === HALF,
    advice,
  );

  const name = view.name[language];
  const facts = view.facts.map((fact) => fact[language]);
  const room = frame.width - Math.min(textWidth(name), frame.width >> 1) - 2;
  // Facts that do not fit are dropped from the left, so the seed, which comes last, is always kept.
  while (facts.length > 1 && textWidth(facts.join(FACT_GAP)) > room) facts.shift();
  const factsAt = frame.x + frame.width - textWidth(facts.join(FACT_GAP));
  canvas.write(frame.x, frame.y, name, BOLD, factsAt - frame.x - 2);
  canvas.write(factsAt, frame.y, facts.join(FACT_GAP), DIM);

  for (const [index, line] of hint.entries()) canvas.write(frame.x, bottom + index, line, PLAIN);
  drawActions(context, frame.x, hintRow + 1, view.actions);
  if (notice) drawNotice(context, { y: hintRow, height: 2 }, notice, 2);
  return advised;
}

/** Half blocks have no shapes, so this explains their colours, in as many rows as are free. */
function drawColourLegend({ canvas, theme, language }: DrawContext, box: Box, view: GameView): void {
  // The panel of a match shows its snakes.
  const things = THINGS.filter((thing) => thing !== "snake" || !view.match);
  const tiles = { ...theme.things, snake: theme.body(view.board.snakes[0]?.look) };
  const columnWidth = 15;
  const columns = Math.floor(box.width / columnWidth);
  if (columns * box.height < things.length) return;
  things.forEach((thing, index) => {
    const x = box.x + (index % columns) * columnWidth;
    const y = box.y + Math.floor(index / columns);
    canvas.write(x, y, "  ", paper(tiles[thing].colour));
    canvas.write(x + 3, y, thingText[thing][language], DIM);
  });
}

/**
 * Asks for a larger window if the whole board does not fit, and returns whether it did so. The view cannot scroll,
 * because following one of two people would leave the other unable to see their snake.
 */
export function drawTooSmallForTwo(context: DrawContext, view: GameView): boolean {
  const { canvas, language } = context;
  const needed = isForTwo(view) && !view.over ? windowForWholeBoard(context, view) : undefined;
  if (!needed) return false;
  const lines = wrap(terminalText.tooSmallForTwo(needed.width, needed.height)[language], canvas.width - 4);
  for (const [index, line] of lines.entries()) canvas.write(2, 1 + index, line);
  drawActions(context, 2, lines.length + 2, [LEAVE]);
  return true;
}
