import { type GameView, THINGS } from "../../app/view.js";
import type { Board } from "../../engine/stage/board.js";
import { thingText } from "../../text/menus.js";
import type { Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { drawActions, drawNotice } from "../footer.js";
import { frameAround, MIN_PANEL_WIDTH, TEXT_ROWS } from "../frame.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN, paper } from "../tty/style.js";
import { textWidth } from "../tty/width.js";
import { drawBoard, drawBoardInHalfBlocks } from "./board-drawing.js";
import { drawPanels } from "./panels.js";

interface Layout {
  readonly inHalfBlocks: boolean;
  readonly board: Box;
  readonly panels: Box;
  /** Around everything. */
  readonly frame: Box;
}

export function drawGame(context: DrawContext, view: GameView, notice: Text | undefined): void {
  const { canvas, theme, language } = context;
  const { inHalfBlocks, board, panels, frame } = layOut(context, view.board.terrain);
  (inHalfBlocks ? drawBoardInHalfBlocks : drawBoard)(canvas, board, view, theme);
  if (inHalfBlocks)
    drawColourLegend(context, {
      ...board,
      y: board.y + board.height + 1,
      height: panels.height - board.height - 1,
    });
  drawPanels(context, panels, view);

  const facts = view.facts.map((fact) => fact[language]);
  // The seed comes last, and is the last to give way.
  while (facts.length > 1 && textWidth(facts.join("   ")) > frame.width - 16) facts.shift();
  const factsAt = frame.x + frame.width - textWidth(facts.join("   "));
  canvas.write(frame.x, frame.y, view.name[language], BOLD, factsAt - frame.x - 2);
  canvas.write(factsAt, frame.y, facts.join("   "), DIM);

  const hintRow = frame.y + frame.height - 2;
  canvas.write(frame.x, hintRow, view.hint[language], PLAIN);
  drawActions(context, frame.x, hintRow + 1, view.actions);
  if (notice) drawNotice(context, { y: hintRow, height: 2 }, notice, 2);
}

/** The whole board if it fits; else the whole board in half blocks; else as much as fits. */
function layOut({ canvas, theme }: DrawContext, stage: Board): Layout {
  const mostWidth = canvas.width - MIN_PANEL_WIDTH - 1;
  const mostHeight = canvas.height - TEXT_ROWS;
  const fitsWhole = stage.width * 2 <= mostWidth && stage.height <= mostHeight;
  const inHalfBlocks =
    !fitsWhole && theme.halfBlocks && stage.width <= mostWidth && stage.height <= mostHeight * 2;
  const width = inHalfBlocks ? stage.width : 2 * Math.min(stage.width, Math.floor(mostWidth / 2));
  const height = inHalfBlocks ? Math.ceil(stage.height / 2) : Math.min(stage.height, mostHeight);

  const { left, panel, frame } = frameAround(canvas, width, height);
  const y = panel.y + (height + 5 < panel.height ? 1 : 0);
  return { inHalfBlocks, board: { x: left, y, width, height }, panels: panel, frame };
}

/** Half blocks have no shapes, so their colours are spelt out, in as many rows as are free. */
function drawColourLegend({ canvas, theme, language }: DrawContext, box: Box): void {
  const columnWidth = 15;
  const columns = Math.floor(box.width / columnWidth);
  if (columns * box.height < THINGS.length) return;
  THINGS.forEach((thing, index) => {
    const x = box.x + (index % columns) * columnWidth;
    const y = box.y + Math.floor(index / columns);
    canvas.write(x, y, "  ", paper(theme.things[thing].colour));
    canvas.write(x + 3, y, thingText[thing][language], DIM);
  });
}
