import type { Text } from "../../text/text.js";
import { drawCells, drawTiles, HALF } from "../board/cells.js";
import { sampleTiles } from "../board/snake-tiles.js";
import type { DrawContext } from "../draw-context.js";
import type { Box } from "../tty/canvas.js";
import { textWidth } from "../tty/width.js";

// The game's name in half blocks. `#` has the snake's colour, `+` that of a growth item, and `*` is gold.
export const NAME = [
  ".#####.##..##..####..##..##.######...++++...++++..++...++.++++++",
  "##.....###.##.##..##.##.##..##......++.....++..++.+++.+++.++....",
  "##.....######.##..##.####...##......++.....++..++.+++++++.++....",
  ".####..######.######.###....#####...++.+++.++++++.++.+.++.+++++.",
  "....##.##.###.##..##.####...##......++..++.++..++.++...++.++....",
  "....##.##..##.##..##.##.##..##......++..++.++..++.++...++.++....",
  "#####..##..##.##..##.##..##.######...++++..++..++.++...++.++++++",
];
export const CUP = [
  "..+............*************............+..",
  ".+++......#....*.*********.*....#......+++.",
  "..+......###....*.*******.*....###......+..",
  "..........#......*********......#..........",
  "....................***....................",
  "....................***....................",
  "..................*******..................",
];
const LEAST_WIDTH = 70;
export const LOGO_ROWS = 7;
const STRIP_ROWS = 3;

export function fitsLogo({ theme }: DrawContext, width: number): boolean {
  return theme.blocks && width >= LEAST_WIDTH;
}

/** Draws a picture on a small board, with a snake that spells `words`. Returns the next free row. */
export function drawLogo(context: DrawContext, box: Box, drawing: readonly string[], words: Text): number {
  const { floor, things, palette } = context.theme;
  const { width } = box;
  const down = 2 * LOGO_ROWS;
  const [left, top] = [(width - (drawing[0]?.length ?? 0)) >> 1, 2];
  const colours: Readonly<Record<string, number>> = {
    "#": things.snake.colour,
    "+": things.growth.colour,
    "*": palette.gold,
  };
  drawCells(context, { x: box.x, y: box.y, across: width, down, size: HALF }, (x, y) => {
    const walls = Number(x === 0 || x === width - 1) + Number(y === 0 || y === down - 1);
    if (walls > 0) return walls === 2 ? things.immune : things.wall;
    const colour = colours[drawing[y - top]?.[x - left] ?? ""];
    return colour === undefined ? floor : { ...things.wall, colour };
  });
  drawSpellingSnake(context, { ...box, y: box.y + LOGO_ROWS - 2 }, words);
  return box.y + LOGO_ROWS;
}

/** Draws a strip of board with a snake that spells `words`. Returns the next free row. */
export function drawStrip(context: DrawContext, box: Box, words: Text): number {
  const { wall, immune } = context.theme.things;
  const walls = [immune, ...Array.from({ length: box.width / 2 - 2 }, () => wall), immune];
  for (const y of [box.y, box.y + STRIP_ROWS - 1]) drawTiles(context, box.x, y, walls);
  drawSpellingSnake(context, { ...box, y: box.y + 1 }, words);
  return box.y + STRIP_ROWS;
}

/** Draws a snake with `words` on its body, coming out of a gate and about to eat. */
function drawSpellingSnake(context: DrawContext, { x, y, width }: Box, words: Text): void {
  const { canvas, theme, language } = context;
  const { gate, growth, poison } = theme.things;
  const cells = width / 2;
  const letters = Math.ceil(textWidth(words[language]) / 2) + 1;
  const head = (cells + letters) >> 1;
  const tiles = Array.from({ length: cells }, () => theme.floor);
  tiles.splice(1, head, ...sampleTiles(theme, 0, head + 1).slice(1));
  if (head + 3 < cells) tiles[head + 3] = growth;
  if (head + 6 < cells - 4) tiles[cells - 4] = poison;
  drawTiles(context, x, y, tiles.with(0, gate).with(-1, gate));
  const lettersAt = x + 2 * (head - letters);
  canvas.fill({ x: lettersAt, y, width: 2 * letters, height: 1 }, theme.lettering());
  canvas.write(lettersAt + 1, y, words[language], theme.lettering());
}
