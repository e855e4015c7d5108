import type { BoardView } from "../../app/game/board-view.js";
import type { MatchView } from "../../app/view.js";
import type { Cell } from "../../engine/grid.js";
import type { DrawContext } from "../draw-context.js";
import type { Box } from "../tty/canvas.js";
import { shorten, textWidth } from "../tty/width.js";

/** How far a tag may stand from its place, in rows, the nearest first. */
const SHIFTS = [0, -1, 1, -2, 2, -3, 3];

/** Draws the countdown in the middle and each player's name beside their snake, without covering any snake. */
export function drawNameTags(
  { canvas, theme, language }: DrawContext,
  box: Box,
  { snakes }: BoardView,
  { players, countdown }: MatchView,
  placeOf: (cell: Cell) => Box,
): void {
  const taken = snakes.flatMap(({ cells }) => cells.map(placeOf));
  const isFree = (tag: Box): boolean => contains(box, tag) && !taken.some((other) => overlap(tag, other));
  const drawTag = (
    words: string,
    style: number,
    columnsFor: (width: number) => number[],
    y: number,
  ): void => {
    const text = ` ${shorten(words, box.width - 2)} `;
    const width = textWidth(text);
    const places = SHIFTS.flatMap((shift) =>
      columnsFor(width).map((x) => ({ x, y: y + shift, width, height: 1 })),
    );
    const place = places.find(isFree);
    if (!place) return;
    taken.push(place);
    canvas.write(place.x, place.y, text, style);
  };
  const middle = (width: number): number => box.x + ((box.width - width) >> 1);

  for (const { look, cells } of snakes) {
    const player = players.find((each) => each.look === look);
    const head = placeOf(cells[0] as Cell);
    if (!player || !contains(box, head)) continue;
    const beside = (width: number): number[] => {
      const sides = [head.x + head.width + 1, head.x - width - 1];
      const above = Math.max(box.x, Math.min(head.x - (width >> 1), box.x + box.width - width));
      return [...(head.x < middle(0) ? sides : sides.reverse()), above];
    };
    drawTag((player.controls ?? player.name)[language], theme.lettering(look), beside, head.y);
  }
  drawTag(`  ${countdown}  `, theme.bars.notice, (width) => [middle(width)], box.y + (box.height >> 1));
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return (
    x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height
  );
}
