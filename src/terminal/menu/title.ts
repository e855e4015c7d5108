import { type Guide, type MenuView, THINGS, type Thing } from "../../app/view.js";
import { guideText, meaningText, thingText } from "../../text/menus.js";
import { drawTile } from "../board/cells.js";
import type { DrawContext } from "../draw-context.js";
import { drawHeading } from "../lettering.js";
import type { Theme, Tile } from "../theme.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM } from "../tty/style.js";
import { textWidth } from "../tty/width.js";
import { drawLogo, drawStrip, fitsLogo, LOGO_ROWS, NAME } from "./logo.js";
import { drawRows, type RowPlace } from "./rows.js";

const FULL_WIDTH = 78;
const GUIDE_WIDTH = 40;
const GUIDE_ROWS = 11;
const MEANING_COLUMN = 15;
const LIST_WIDTH = 44;
const LEGEND_COLUMNS = 3;
const LEGEND_COLUMN_WIDTH = 13;

/**
 * Draws the game's name, the choices and how to play. In a narrow window the guide has only the symbols and the
 * warning.
 */
export function drawTitle(context: DrawContext, box: Box, view: MenuView, guide: Guide): RowPlace[] {
  const { canvas, language } = context;
  const { x, width } = box;
  const bottom = box.y + box.height;
  const [tagline = view.heading] = view.lines;
  const isTall = box.height >= LOGO_ROWS + GUIDE_ROWS + 3;
  let y: number;
  if (!isTall) y = drawStrip(context, box, view.heading);
  else if (fitsLogo(context, width)) y = drawLogo(context, box, NAME, tagline);
  else {
    y = drawStrip(context, { ...box, y: box.y + 1 }, view.heading);
    canvas.write(x + ((width - textWidth(tagline[language])) >> 1), y++, tagline[language], DIM);
  }
  if (isTall || width >= FULL_WIDTH) y++;

  if (width < FULL_WIDTH) {
    const legendRow = bottom - 1 - THINGS.length / LEGEND_COLUMNS;
    drawLegend(context, { ...box, y: legendRow }, guide);
    canvas.write(x, bottom - 1, guide.warning[language], BOLD);
    return drawRows(context, { x, y, width: Math.min(width - 1, LIST_WIDTH), height: legendRow - y }, view);
  }
  drawGuide(context, x + width - GUIDE_WIDTH, y, guide);
  return drawRows(context, { x, y, width: width - GUIDE_WIDTH - 3, height: GUIDE_ROWS }, view);
}

function symbolOf(theme: Theme, thing: Thing, look?: number): Tile {
  return thing === "snake" ? theme.head("right", look) : theme.things[thing];
}

function drawGuide(context: DrawContext, x: number, y: number, { lines, warning, look }: Guide): void {
  const { canvas, theme, language } = context;
  drawHeading(context, x, y, GUIDE_WIDTH, guideText.heading);
  THINGS.forEach((thing, index) => {
    const row = y + 1 + index;
    drawTile(canvas, x, row, symbolOf(theme, thing, look));
    canvas.write(x + 3, row, thingText[thing][language]);
    canvas.write(x + MEANING_COLUMN, row, meaningText[thing][language], DIM);
  });
  const below = y + 2 + THINGS.length;
  for (const [index, line] of lines.entries()) canvas.write(x, below + index, line[language]);
  canvas.write(x, below + lines.length, warning[language], BOLD);
}

function drawLegend({ canvas, theme, language }: DrawContext, box: Box, { look }: Guide): void {
  THINGS.forEach((thing, index) => {
    const x = box.x + (index % LEGEND_COLUMNS) * LEGEND_COLUMN_WIDTH;
    const y = box.y + Math.floor(index / LEGEND_COLUMNS);
    drawTile(canvas, x, y, symbolOf(theme, thing, look));
    canvas.write(x + 3, y, thingText[thing][language], DIM);
  });
}
