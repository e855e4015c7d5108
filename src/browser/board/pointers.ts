import { clamp } from "../../app/clamp.js";
import type { BoardView } from "../../app/game/board-view.js";
import type { Cell } from "../../engine/grid.js";
import type { Pen, Point } from "./pen.js";
import { type CellRange, inRange } from "./scenery.js";
import { colourOf, drawHead } from "./snake.js";
import { drawChevron, drawGate, drawItem } from "./sprites.js";

/** Draws pointers at the edge of the view to the items, gates and other snakes that are outside it. */
export function pointOffScreen(pen: Pen, { items, gates, snakes }: BoardView, range: CellRange): void {
  const { left, top, right, bottom } = range;
  const used = new Set<string>();
  // Pointers are faint, so that they are not mistaken for the things themselves.
  pen.context.globalAlpha = 0.55;
  const pointTo = (at: Point, colour: string, draw: () => void): void => {
    if (inRange(range, at)) return;
    const [x, y] = at;
    let edge: Point = [clamp(x, left + 1.5, right - 1.5), clamp(y, top + 1.5, bottom - 1.5)];
    // Pointers to the same spot line up instead of hiding each other.
    while (used.has(String(edge))) edge = [edge[0] + (x < (left + right) / 2 ? 1 : -1), edge[1]];
    used.add(String(edge));
    pen.at(edge, draw, 0.6);
    pen.at(
      edge,
      () => pen.at([0, -0.6], () => drawChevron(pen, colour)),
      1,
      Math.atan2(x - edge[0], edge[1] - y),
    );
  };
  for (const { at, kind } of items) pointTo(at, pen.colours[kind], () => drawItem(pen, kind));
  for (const gate of gates?.at ?? []) pointTo(gate, pen.colours.gate, () => drawGate(pen));
  for (const { cells, look } of snakes)
    pointTo(cells[0] as Cell, colourOf(pen, look), () => drawHead(pen, look));
  pen.context.globalAlpha = 1;
}
