import { clamp } from "../../app/clamp.js";
import { type Guide, type MenuView, type RowView, THINGS } from "../../app/view.js";
import { guideText, meaningText, thingText } from "../../text/menus.js";
import type { Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { drawActions, drawNotice } from "../footer.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import { shorten, textWidth } from "../tty/width.js";
import { drawTile } from "./board-drawing.js";
import { drawHeading } from "./panels.js";

const FULL_WIDTH = 78;
const FULL_HEIGHT = 24;
const GUIDE_WIDTH = 39;
const LIST_WIDTH = 60;

export function drawMenu(context: DrawContext, view: MenuView, notice: Text | undefined): void {
  const { canvas, language } = context;
  const width = Math.min(FULL_WIDTH, canvas.width - (canvas.width % 2));
  const height = Math.min(FULL_HEIGHT, canvas.height);
  const x = Math.floor((canvas.width - width) / 2);
  const y = Math.floor((canvas.height - height) / 2);

  const top = view.kind === "list" ? y + 1 : y + 4;
  if (view.kind === "list") drawHeading(context, x, y, width, view.heading);
  else drawLogo(context, x, y, width, view.heading[language]);
  for (const line of view.lines)
    canvas.write(x + 2, top - (view.kind === "list" ? 0 : 1), line[language], DIM, width - 2);

  const body = { x, y: top + 1, width: Math.min(width - 1, LIST_WIDTH), height: y + height - 3 - (top + 1) };
  const guide = width === FULL_WIDTH ? view.guide : undefined;
  drawRows(context, guide ? { ...body, width: width - GUIDE_WIDTH - 2 } : body, view);
  if (guide) drawGuide(context, x + width - GUIDE_WIDTH, body.y, guide);

  const detailRow = y + height - 2;
  canvas.write(x, detailRow, (view.guide && !guide ? view.guide.warning : view.detail)?.[language] ?? "");
  drawActions(context, x, detailRow + 1, view.actions);
  if (notice) drawNotice(context, { y: detailRow, height: 1 }, notice, 4);
}

/** A strip of board, on which the snake spells the heading. */
function drawLogo(
  { canvas, theme }: DrawContext,
  x: number,
  y: number,
  width: number,
  heading: string,
): void {
  const { wall, immune, gate, snake, growth, poison } = theme.things;
  const cells = width / 2;
  const letters = Math.ceil(textWidth(heading) / 2) + 1;
  const head = Math.floor((cells + letters) / 2);
  const special = new Map([
    [head, theme.head("right")],
    [head + 3, growth],
    [cells - 4, poison],
    [0, gate],
    [cells - 1, gate],
  ]);
  for (let cell = 0; cell < cells; cell++) {
    const edge = cell === 0 || cell === cells - 1 ? immune : wall;
    drawTile(canvas, x + 2 * cell, y, edge);
    drawTile(canvas, x + 2 * cell, y + 1, special.get(cell) ?? (cell < head ? snake : theme.floor));
    drawTile(canvas, x + 2 * cell, y + 2, edge);
  }
  canvas.fill({ x: x + 2 * (head - letters), y: y + 1, width: 2 * letters, height: 1 }, theme.lettering);
  canvas.write(x + 2 * (head - letters) + 1, y + 1, heading, theme.lettering);
}

function drawRows(context: DrawContext, box: Box, { rows, focus }: MenuView): void {
  const spaced = rows.flatMap((row, index) =>
    index > 0 && row.group !== rows[index - 1]?.group ? [null, row] : [row],
  );
  const lines = spaced.length <= box.height ? spaced : rows;
  const first = clamp(
    lines.indexOf(rows[focus] as RowView) - Math.floor(box.height / 2),
    0,
    lines.length - box.height,
  );
  lines.slice(first, first + box.height).forEach((row, index) => {
    if (row) drawRow(context, { ...box, y: box.y + index, height: 1 }, row, row === rows[focus]);
  });
  const { canvas, theme } = context;
  if (first > 0) canvas.put(box.x + box.width, box.y, theme.glyphs.up, DIM);
  if (first + box.height < lines.length)
    canvas.put(box.x + box.width, box.y + box.height - 1, theme.glyphs.down, DIM);
}

function drawRow({ canvas, theme, language }: DrawContext, box: Box, row: RowView, focused: boolean): void {
  const style = focused ? theme.bars.calm : PLAIN;
  const { left, right } = theme.glyphs;
  canvas.fill(box, style);
  if (focused) canvas.put(box.x, box.y, right, style);
  const labelEnd = canvas.write(
    box.x + 2,
    box.y,
    row.label[language],
    style,
    box.width - (row.value ? 20 : 2),
  );
  if (!row.value) return;
  const room = box.x + box.width - labelEnd - 2;
  const value = row.adjustable
    ? `${left} ${shorten(row.value[language], room - 4)} ${right}`
    : shorten(row.value[language], room);
  canvas.write(box.x + box.width - 1 - textWidth(value), box.y, value, style);
}

function drawGuide(context: DrawContext, x: number, y: number, { lines, warning }: Guide): void {
  const { canvas, theme, language } = context;
  drawHeading(context, x, y, GUIDE_WIDTH, guideText.heading);
  THINGS.forEach((thing, index) => {
    const row = y + 2 + index;
    drawTile(canvas, x, row, thing === "snake" ? theme.head("right") : theme.things[thing]);
    canvas.write(x + 3, row, thingText[thing][language]);
    canvas.write(x + 15, row, meaningText[thing][language], DIM);
  });
  const below = y + 3 + THINGS.length;
  for (const [index, line] of lines.entries()) canvas.write(x, below + index, line[language]);
  canvas.write(x, below + lines.length + 1, warning[language], BOLD);
}
