import type { Lesson } from "../../app/view.js";
import { expiryText, lessonText } from "../../text/lessons.js";
import { drawTiles } from "../board/cells.js";
import { ghostTiles } from "../board/snake-tiles.js";
import type { DrawContext } from "../draw-context.js";
import type { Theme, Tile } from "../theme.js";
import type { Box } from "../tty/canvas.js";
import { wrap } from "../tty/width.js";
import type { Panel } from "./panel.js";

/** A sample is two cells and a space wide. */
const SAMPLE_WIDTH = 5;

function samplesOf(theme: Theme): Record<Lesson, Tile[]> {
  const ghost = ghostTiles(theme, { facing: "right" });
  return {
    ghost: [ghost(1), ghost(0)],
    plates: [theme.plate(false), theme.door(false, null)],
    doors: [theme.door(true, null), theme.door(false, null)],
    expiry: [theme.pickup("growth", 3), theme.pickup("gate", 2)],
    wrap: [theme.body(), theme.head("right")],
    gates: [theme.things.gate, theme.things.gate],
    poison: [theme.floor, theme.things.poison],
  };
}

/** A thing as it looks on the board, and what it does. */
export function lessonPanel(
  context: DrawContext,
  { x, width }: Box,
  lesson: Lesson,
  isHalved: boolean,
): Panel {
  const { canvas, theme, language } = context;
  const expiry = isHalved ? expiryText.inHalfBlocks : expiryText.inFullCells;
  const text = lesson === "expiry" ? expiry : lessonText[lesson];
  // Half blocks show no shapes, so no sample is drawn beside the lesson.
  const indent = isHalved ? 0 : SAMPLE_WIDTH;
  return wrap(text[language], width - indent).map((line, row) => (y: number): void => {
    if (row === 0 && !isHalved) drawTiles(context, x, y, samplesOf(theme)[lesson]);
    canvas.write(x + indent, y, line);
  });
}
