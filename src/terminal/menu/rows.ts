import { clamp } from "../../app/clamp.js";
import type { MenuView, RowView, Section } from "../../app/view.js";
import { drawTiles } from "../board/cells.js";
import { sampleTiles } from "../board/snake-tiles.js";
import type { DrawContext } from "../draw-context.js";
import { drawHeading, drawRightAligned, drawStars, starsText } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { DIM, PLAIN } from "../tty/style.js";
import { shorten, textWidth } from "../tty/width.js";

/** A label keeps at least this many columns, however long its value is. */
const LEAST_LABEL_WIDTH = 16;
/** Beside stars, values get at least the width of a time, so that the stars stand still as records are set. */
const LEAST_VALUE_WIDTH = 7;

/** Where a row is on the screen. A click on or just after `lessAt` lowers its value. */
export interface RowPlace extends Box {
  readonly row: number;
  readonly lessAt?: number;
}

/** A row's index, a section's heading, or a gap. */
type Line = number | Section | null;

/** Draws as many rows as fit around the focused one. The column after the box shows whether there are more. */
export function drawRows(context: DrawContext, box: Box, view: MenuView): RowPlace[] {
  const { canvas, theme } = context;
  const { rows, focus } = view;
  const spaced = withSections(view);
  const tight = spaced.filter((line) => line !== null);
  const lines = !view.sections && spaced.length > box.height && tight.length <= box.height ? tight : spaced;
  const first = clamp(lines.indexOf(focus) - (box.height >> 1), 0, lines.length - box.height);
  const valueWidth = Math.max(
    LEAST_VALUE_WIDTH,
    ...rows.map(({ stars, value }) => (stars && value ? textWidth(value[context.language]) : 0)),
  );
  if (first > 0) canvas.put(box.x + box.width, box.y, theme.glyphs.up, DIM);
  if (first + box.height < lines.length)
    canvas.put(box.x + box.width, box.y + box.height - 1, theme.glyphs.down, DIM);
  return lines.slice(first, first + box.height).flatMap((line, index) => {
    const place = { ...box, y: box.y + index, height: 1 };
    if (typeof line === "number")
      return [
        {
          ...place,
          row: line,
          lessAt: drawRow(context, place, rows[line] as RowView, line === focus, valueWidth),
        },
      ];
    if (line) drawSection(context, place, line);
    return [];
  });
}

function withSections({ rows, sections }: MenuView): Line[] {
  return rows.flatMap(({ group }, index): Line[] => {
    if (index > 0 && group === rows[index - 1]?.group) return [index];
    const section = sections?.find((each) => each.group === group);
    return [...(index > 0 ? [null] : []), ...(section ? [section] : []), index];
  });
}

function drawSection(context: DrawContext, { x, y, width }: Box, { heading, stars }: Section): void {
  const starsWidth = stars ? textWidth(starsText(context, stars)) + 1 : 0;
  drawHeading(context, x, y, width - 1 - starsWidth, heading);
  if (stars) drawStars(context, x + width - starsWidth, y, stars);
}

/** Draws one row, and returns the column of the arrow that lowers its value, if it has one. */
function drawRow(
  context: DrawContext,
  box: Box,
  row: RowView,
  focused: boolean,
  valueWidth: number,
): number | undefined {
  const { canvas, theme, language } = context;
  const { x, y, width } = box;
  const { stars, look, adjustable } = row;
  const { left, right } = theme.glyphs;
  const style = focused ? theme.bars.calm : PLAIN;
  const label = row.label[language];
  canvas.fill(box, style);
  if (focused) canvas.put(x, y, right, style);

  const arrows = adjustable ? 4 : 0;
  const room = width - 4 - arrows - Math.min(textWidth(label), LEAST_LABEL_WIDTH);
  const value = shorten(row.value?.[language] ?? "", room);
  const end = x + width - 1;
  const valueAt = drawRightAligned(
    context,
    end,
    y,
    adjustable ? `${left} ${value} ${right}` : value,
    focused || adjustable ? style : DIM,
  );
  const starsAt = stars && end - valueWidth - 2 - textWidth(starsText(context, stars));
  if (stars && starsAt !== undefined) drawStars(context, starsAt, y, stars, focused ? style : undefined);
  const labelEnd = canvas.write(x + 2, y, label, style, (starsAt ?? valueAt) - x - 3);
  // The sample shows only the snake's head and first marking, which fill their cells.
  if (look !== undefined && labelEnd + 7 <= valueAt)
    drawTiles(context, labelEnd + 2, y, sampleTiles(theme, look).slice(1));
  return adjustable ? valueAt : undefined;
}
