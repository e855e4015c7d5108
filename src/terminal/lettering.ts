import type { Stars } from "../app/view.js";
import type { Text } from "../text/text.js";
import type { DrawContext } from "./draw-context.js";
import type { Box } from "./tty/canvas.js";
import { DIM, type Style } from "./tty/style.js";
import { textWidth, wrap } from "./tty/width.js";

/** Up to this many stars are drawn one by one. More are shown as a number. */
const MOST_DRAWN = 3;

/** A heading, with a rule to the end of its width. */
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

/** Draws text so that its last column is just before `end`, and returns its first column. */
export function drawRightAligned(
  { canvas }: DrawContext,
  end: number,
  y: number,
  text: string,
  style: Style,
): number {
  const x = end - textWidth(text);
  canvas.write(x, y, text, style);
  return x;
}

/** Each star has a space after it, since many fonts draw one wider than a column. */
export function starsText({ theme: { glyphs } }: DrawContext, { earned, most }: Stars): string {
  if (most > MOST_DRAWN) return `${glyphs.star} ${earned}/${most}`;
  return Array.from({ length: most }, (_, index) => (index < earned ? glyphs.star : glyphs.noStar)).join(" ");
}

/** Draws stars in gold, or all in `style` if it is given, and returns the next free column. */
export function drawStars(context: DrawContext, x: number, y: number, stars: Stars, style?: Style): number {
  const { canvas, theme } = context;
  const chars = [...starsText(context, stars)];
  for (const [index, char] of chars.entries())
    canvas.put(x + index, y, char, style ?? (char === theme.glyphs.noStar ? DIM : theme.gold));
  return x + chars.length;
}

/** Wraps texts into lines. A text may contain line breaks of its own. */
export function wrapTexts(
  { language }: DrawContext,
  texts: readonly (Text | undefined)[],
  width: number,
): string[] {
  return texts.flatMap((text) => text?.[language].split("\n") ?? []).flatMap((line) => wrap(line, width));
}

/** Draws a progress bar that is filled to a fraction from 0 to 1. */
export function drawBar(
  { canvas, theme }: DrawContext,
  { x, y, width }: Omit<Box, "height">,
  share: number,
  style = theme.accent,
): void {
  for (let part = 0; part < width; part++) {
    const done = part < Math.floor(share * width);
    canvas.put(x + part, y, done ? theme.glyphs.done : theme.glyphs.toDo, done ? style : DIM);
  }
}
