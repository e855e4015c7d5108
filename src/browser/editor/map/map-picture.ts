import type { Rows } from "../../../editor/drawing/painting.js";
import { sizeOf } from "../../../editor/drawing/shapes.js";
import type { MapView } from "../../../editor/view.js";
import type { Cell } from "../../../engine/grid.js";
import { FLOOR, IMMUNE, WALL } from "../../../engine/stage/board.js";
import { BODY, DOORS, GATE, ITEM_KINDS, ITEMS } from "../../../engine/stage/design.js";
import { headingOf, type Pose } from "../../../engine/stage/drawn-snake.js";
import { drawSnake } from "../../board/actors.js";
import type { Pen } from "../../board/pen.js";
import { type CellRange, drawScenery } from "../../board/scenery.js";
import { angleOf, drawGate, drawHead, drawItem } from "../../board/sprites.js";

/** With more cells in sight, the terrain is drawn in flat colours, which keeps the brush quick. */
const MOST_DETAILED_CELLS = 5000;
const CENTRE: Cell = [0, 0];

/** A design's map, finished or not. */
export function drawMap(
  pen: Pen,
  map: Pick<MapView, "rows" | "snakes" | "snakeIsDefault">,
  range: CellRange,
): void {
  const { rows, snakes } = map;
  const { left, top, right, bottom } = range;
  const terrain = rows.map((row) => row.replaceAll(GATE, WALL).replace(/[^#X]/g, FLOOR));
  if ((right - left) * (bottom - top) > MOST_DETAILED_CELLS) drawFlat(pen, terrain, range);
  else drawScenery(pen, { ...sizeOf(rows), map: terrain }, range);

  pen.context.globalAlpha = map.snakeIsDefault ? 0.4 : 1;
  for (const pose of snakes) drawPose(pen, pose);
  pen.context.globalAlpha = 1;
  for (let y = top; y <= bottom; y++) {
    for (const { 0: symbol, index } of (rows[y] ?? "").slice(left, right + 1).matchAll(/[^.#X]/g)) {
      const isSnake = symbol === BODY || headingOf(symbol);
      if (!isSnake || snakes.length === 0) pen.at([left + index, y], () => drawSymbol(pen, symbol));
    }
  }
}

/** What stands on one cell, around [0, 0]. */
export function drawSymbol(pen: Pen, symbol: string): void {
  const heading = headingOf(symbol);
  const item = ITEM_KINDS.find((kind) => ITEMS[kind] === symbol);
  const door = DOORS.find((kind) => kind === symbol);
  if (heading) pen.at(CENTRE, () => drawHead(pen, false), 1, angleOf(heading));
  else if (item) drawItem(pen, item);
  else if (door) pen.ring(CENTRE, 0.3, 0.1, pen.colours.gate);
  else if (symbol === GATE) drawGate(pen);
  else if (symbol === BODY) pen.disc(CENTRE, 0.39, pen.colours.snake);
}

function drawPose(pen: Pen, { snake, heading }: Pose): void {
  const body = snake
    .slice(1)
    .map((to, index) => ({ from: snake[index] as Cell, to, fromTail: snake.length - 1 - index }));
  drawSnake(pen, body, heading, false);
}

function drawFlat({ context, colours }: Pen, terrain: Rows, { left, top, right, bottom }: CellRange): void {
  context.fillStyle = colours.floor;
  context.fillRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
  for (const [symbol, colour] of [
    [WALL, colours.wall],
    [IMMUNE, colours.immune],
  ] as const) {
    context.fillStyle = colour;
    for (let y = top; y <= bottom; y++) {
      for (const { 0: run, index } of (terrain[y] ?? "").matchAll(new RegExp(`${symbol}+`, "g")))
        context.fillRect(index - 0.5, y - 0.5, run.length, 1);
    }
  }
}
