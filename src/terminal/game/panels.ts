import type { Banner, GameView, PanelLine } from "../../app/view.js";
import { gameText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, DIM, PLAIN } from "../tty/style.js";
import { textWidth, wrap } from "../tty/width.js";

const LABEL_COLUMN = 15;
const LABELS_FROM_WIDTH = 28;
const BAR_LENGTH = 8;
const BARS_FROM_WIDTH = 31;

/** The score, the mission and any banner, in a column. They never cover the board or each other. */
export function drawPanels(context: DrawContext, box: Box, { score, mission, banner }: GameView): void {
  const bannerLines = banner?.lines.flatMap((line) => wrap(line[context.language], box.width)) ?? [];
  const needed = score.length + mission.length + 2 + (banner ? bannerLines.length + 1 : 0);
  const gap = needed + 2 <= box.height ? 1 : 0;
  let y = drawPanel(context, box, box.y, gameText.score, score) + gap;
  y = drawPanel(context, box, y, gameText.mission, mission) + gap;
  if (banner) drawBanner(context, { ...box, y, height: box.y + box.height - y }, banner, bannerLines);
}

export function drawHeading(
  { canvas, theme, language }: DrawContext,
  x: number,
  y: number,
  width: number,
  heading: Text,
): void {
  const end = canvas.write(x, y, heading[language], theme.accent, width);
  for (let column = end + 1; column < x + width; column++) canvas.put(column, y, theme.glyphs.rule, DIM);
}

/** Gives the row after it. */
function drawPanel(
  context: DrawContext,
  { x, width }: Box,
  top: number,
  heading: Text,
  lines: readonly PanelLine[],
): number {
  const { canvas, theme, language } = context;
  drawHeading(context, x, top, width, heading);
  lines.forEach(({ symbol, value, label, progress }, index) => {
    const y = top + 1 + index;
    const met = progress === 1;
    const mark = progress === undefined ? "" : met ? " (V)" : " ( )";
    const end = canvas.write(x, y, `${symbol}: ${value[language]}${mark}`, met ? theme.accent : PLAIN, width);
    const labelAt = Math.max(x + LABEL_COLUMN, end + 1);
    const room = x + width - labelAt - textWidth(label[language]);
    if (room >= 0 && width >= LABELS_FROM_WIDTH) canvas.write(labelAt, y, label[language], DIM);
    if (progress === undefined || room <= BAR_LENGTH || width < BARS_FROM_WIDTH) return;
    for (let part = 0; part < BAR_LENGTH; part++) {
      const done = part < Math.floor(progress * BAR_LENGTH);
      canvas.put(
        x + width - BAR_LENGTH + part,
        y,
        done ? theme.glyphs.done : theme.glyphs.toDo,
        done ? theme.accent : DIM,
      );
    }
  });
  return top + 1 + lines.length;
}

function drawBanner(
  { canvas, theme, language }: DrawContext,
  box: Box,
  { tone, title, highlight }: Banner,
  lines: readonly string[],
): void {
  canvas.fill({ ...box, height: 1 }, theme.bars[tone]);
  canvas.write(box.x + 1, box.y, title[language], theme.bars[tone], box.width - 1);
  for (const [index, line] of lines.slice(0, box.height - 1).entries()) {
    canvas.write(box.x, box.y + 1 + index, line, line === highlight?.[language] ? BOLD : PLAIN, box.width);
  }
}
