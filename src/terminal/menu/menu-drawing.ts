import type { MenuView } from "../../app/view.js";
import type { Text } from "../../text/text.js";
import { drawPicture } from "../board/picture.js";
import type { DrawContext } from "../draw-context.js";
import { drawActions, drawNotice } from "../footer.js";
import { drawHeading, drawStars, starsText, wrapTexts } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import { textWidth } from "../tty/width.js";
import { drawLineEditor, type LineEditor } from "./line-editor.js";
import { CUP, drawLogo, drawStrip, fitsLogo } from "./logo.js";
import { drawRows, type RowPlace } from "./rows.js";
import { drawTitle } from "./title.js";

const USUAL = { width: 78, height: 24 };
/** A list with pictures grows until the largest built-in map shows in full cells. */
const WITH_PICTURES = { width: 112, height: 40 };
const DETAIL_ROWS = 2;
const MOST_DETAIL_ROWS = 4;
const LIST_WIDTH = 60;
const LIST_BESIDE_PICTURE = 45;
const LEAST_PICTURE_WIDTH = 21;

/** Draws a menu, and returns the position of each visible row. */
export function drawMenu(
  context: DrawContext,
  view: MenuView,
  notice: Text | undefined,
  editor: LineEditor | undefined,
): RowPlace[] {
  const { canvas } = context;
  const hasPictures = view.picture !== undefined || view.rows.some(({ picture }) => picture);
  const most = hasPictures ? WITH_PICTURES : USUAL;
  const margin = canvas.width > USUAL.width ? 2 : 0;
  const width = Math.min(most.width, canvas.width - margin - (canvas.width % 2));
  const height = Math.min(most.height, canvas.height);
  const [x, y] = [(canvas.width - width) >> 1, (canvas.height - height) >> 1];

  const detail = wrapTexts(context, [view.detail], width).slice(0, MOST_DETAIL_ROWS);
  const keysRow = y + height - 1;
  const body = { x, y, width, height: height - 1 - DETAIL_ROWS - Number(width < USUAL.width) };
  const places = view.guide
    ? drawTitle(context, body, view, view.guide)
    : drawList(context, body, view, hasPictures);
  if (view.prompt && editor)
    drawLineEditor(context, { x, y: keysRow - 2, width, height: 2 }, view.prompt.label, editor);
  else {
    const top = keysRow - detail.length;
    canvas.fill({ x, y: top, width, height: detail.length });
    for (const [index, line] of detail.entries()) canvas.write(x, top + index, line);
  }
  drawActions(context, x, keysRow, view.actions);
  if (notice) drawNotice(context, { y: keysRow - 1, height: 1 }, notice, MOST_DETAIL_ROWS);
  return places;
}

function drawList(context: DrawContext, box: Box, view: MenuView, hasPictures: boolean): RowPlace[] {
  const top = (view.kind === "victory" ? drawVictoryHead : drawListHead)(context, box, view) + 1;
  // A row is left free above the detail, where there are enough.
  const height = box.y + box.height - top - Number(box.height >= USUAL.height - 3);
  const pictureWidth = box.width - LIST_BESIDE_PICTURE - 3;
  const showsPicture = hasPictures && pictureWidth >= LEAST_PICTURE_WIDTH;
  if (showsPicture)
    drawFocused(context, { x: box.x + box.width - pictureWidth, y: top, width: pictureWidth, height }, view);
  const width = showsPicture ? LIST_BESIDE_PICTURE : Math.min(box.width - 1, LIST_WIDTH);
  const x = view.kind === "victory" ? box.x + ((box.width - width) >> 1) : box.x;
  return drawRows(context, { x, y: top, width, height }, view);
}

/** Draws the heading and the lines above a list, and returns the next free row. */
function drawListHead(
  context: DrawContext,
  { x, y, width }: Box,
  { heading, stars, lines }: MenuView,
): number {
  const starsWidth = stars ? textWidth(starsText(context, stars)) : 0;
  drawHeading(context, x, y, width - (stars ? starsWidth + 1 : 0), heading);
  if (stars) drawStars(context, x + width - starsWidth, y, stars);
  const wrapped = wrapTexts(context, lines, width).slice(0, MOST_DETAIL_ROWS);
  for (const [index, line] of wrapped.entries())
    context.canvas.write(x, y + 1 + index, line, index === 0 ? PLAIN : DIM);
  return y + 1 + wrapped.length;
}

function drawVictoryHead(context: DrawContext, box: Box, { heading, stars, lines }: MenuView): number {
  const centred = (text: string): number => box.x + ((box.width - textWidth(text)) >> 1);
  const isRoomy = box.height >= USUAL.height - 3 && fitsLogo(context, box.width);
  let y = isRoomy ? drawLogo(context, box, CUP, heading) : drawStrip(context, box, heading);
  for (const line of wrapTexts(context, lines, box.width))
    context.canvas.write(centred(line), y++, line, BOLD);
  if (stars) drawStars(context, centred(starsText(context, stars)), y++, stars);
  return y;
}

/** Draws the picture of the focused row, or else the menu's own, and under it the note on that row's section. */
function drawFocused(context: DrawContext, box: Box, view: MenuView): void {
  const row = view.rows[view.focus];
  const picture = row?.picture ?? view.picture;
  const top = picture ? drawPicture(context, box, picture) + 1 : box.y;
  const note = view.sections?.find(({ group }) => group === row?.group)?.note;
  const lines = note?.en === view.detail?.en ? [] : wrapTexts(context, [note], box.width);
  if (top + lines.length > box.y + box.height) return;
  for (const [index, line] of lines.entries())
    context.canvas.write(box.x + ((box.width - textWidth(line)) >> 1), top + index, line, DIM);
}
