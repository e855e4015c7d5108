import type { Banner, Stars } from "../../app/view.js";
import { terminalText } from "../../text/commands/terminal.js";
import { drawCells, HALF } from "../board/cells.js";
import type { DrawContext } from "../draw-context.js";
import { drawRightAligned, drawStars } from "../lettering.js";
import type { Box } from "../tty/canvas.js";
import { BOLD, PLAIN } from "../tty/style.js";
import { textWidth, wrap } from "../tty/width.js";
import type { Panel } from "./panel.js";

/** A large star in half blocks, including the gap before the next star. */
const STAR = [
  ".....#.....",
  ".....#.....",
  "....###....",
  ".#########.",
  "..#######..",
  "...#####...",
  "...##.##...",
  "..##...##..",
];
const STAR_WIDTH = 11;
const STAR_ROWS = STAR.length / 2;

/** Lays out a banner. Its stars are drawn large if the banner still fits in the box that way. */
export function bannerPanel(context: DrawContext, box: Box, banner: Banner): Panel {
  const { canvas, theme, language } = context;
  const { x, width } = box;
  const { tone, title, lines, highlight, stars, look } = banner;
  const bar = look === undefined ? theme.bars[tone] : theme.lettering(look);
  const gained =
    stars && stars.earned > stars.before ? terminalText.newStars(stars.earned - stars.before)[language] : "";
  const titleRows = wrap(title[language], width - 2).map((line) => (y: number): void => {
    canvas.fill({ x, y, width, height: 1 }, bar);
    const end = canvas.write(x + 1, y, line, bar);
    if (end + 2 + textWidth(gained) < x + width) drawRightAligned(context, x + width - 1, y, gained, bar);
  });
  const lineRows = lines.flatMap((text) => {
    const style = text[language] === highlight?.[language] ? BOLD : PLAIN;
    return wrap(text[language], width).map((line) => (y: number) => canvas.write(x, y, line, style));
  });
  if (!stars) return [...titleRows, ...lineRows];
  const fitsLarge =
    width >= stars.most * STAR_WIDTH && titleRows.length + STAR_ROWS + lineRows.length <= box.height;
  const starRows =
    theme.halfBlocks && fitsLarge
      ? largeStars(context, box, stars)
      : [(y: number) => drawStars(context, x, y, stars)];
  return [...titleRows, ...starRows, ...lineRows];
}

function largeStars(context: DrawContext, { x, width }: Box, { earned, most }: Stars): Panel {
  const { floor, palette } = context.theme;
  const left = (width - most * STAR_WIDTH) >> 1;
  return Array.from(
    { length: STAR_ROWS },
    (_, row) => (y: number) =>
      drawCells(context, { x, y, across: width, down: 2, size: HALF }, (column, half) => {
        const star = Math.floor((column - left) / STAR_WIDTH);
        const isLit = star < most && STAR[2 * row + half]?.[(column - left) % STAR_WIDTH] === "#";
        return isLit
          ? { ...floor, colour: star < earned ? palette.gold : palette.floorDot, patterned: true }
          : floor;
      }),
  );
}
