import type { Picture } from "../../app/view.js";
import { FLOOR, IMMUNE, WALL } from "../../engine/stage/board.js";
import { BODY, DOORS, GATE, ITEM_KINDS, ITEMS, PLATE } from "../../engine/stage/design.js";
import { headingOf, type Pose, posesOf } from "../../engine/stage/drawn-snake.js";
import { CENTRE, Pen, readColours } from "./pen.js";
import { type CellRange, drawFloor, drawScenery } from "./scenery.js";
import { bodyThrough, colourOf, drawHead, drawSnake } from "./snake.js";
import { angleOf, drawDoor, drawGate, drawItem, drawPlate } from "./sprites.js";

/** With more cells in sight than this, or with tiny cells, the map is drawn in flat colours, which is faster. */
const MOST_DETAILED_CELLS = 5000;

/** A design's map, finished or not. Where `snakes` is empty, their cells are drawn one by one. */
export function drawDesign(
  pen: Pen,
  { rows, edges, looks }: Picture,
  snakes: readonly Pose[],
  range: CellRange,
): void {
  const { context, colours } = pen;
  const { left, top, right, bottom } = range;
  const flat = pen.cellPixels < 3 || (right - left) * (bottom - top) > MOST_DETAILED_CELLS;
  const flatColours: Record<string, string> = {
    [WALL]: colours.wall,
    [IMMUNE]: colours.immune,
    [BODY]: colourOf(pen, 0),
    A: colours["door-bar"],
    B: colours.door,
    [PLATE]: colours["plate-lit"],
  };
  if (flat) drawFloor(pen, range);
  else {
    const map = rows.map((row) => row.replaceAll(GATE, WALL).replace(/[^#X]/g, FLOOR));
    drawScenery(pen, { width: rows[0]?.length ?? 0, height: rows.length, map, edges }, range);
  }
  for (let y = top; y <= bottom; y++) {
    const row = (rows[y] ?? "").slice(left, right + 1);
    for (const { 0: run, index } of row.matchAll(flat ? /([#XoABP])\1*|[^.]/g : /[^.#X]/g)) {
      const symbol = run.charAt(0);
      const colour = flat && flatColours[symbol];
      if (snakes.length > 0 && (symbol === BODY || headingOf(symbol))) continue;
      if (colour) {
        context.fillStyle = colour;
        context.fillRect(left + index - 0.5, y - 0.5, run.length, 1);
      } else pen.at([left + index, y], () => drawSymbol(pen, symbol));
    }
  }
  for (const [seat, { snake, heading }] of snakes.entries())
    drawSnake(pen, bodyThrough(snake), angleOf(heading), looks?.[seat] ?? seat);
}

/** Draws the thing that a map symbol stands for, around [0, 0]. Doors are drawn as they are when a game starts. */
function drawSymbol(pen: Pen, symbol: string): void {
  const heading = headingOf(symbol);
  const item = ITEM_KINDS.find((kind) => ITEMS[kind] === symbol);
  const door = (DOORS as readonly string[]).indexOf(symbol);
  if (heading) pen.at(CENTRE, () => drawHead(pen, 0), 1, angleOf(heading));
  else if (item) drawItem(pen, item);
  else if (door >= 0) drawDoor(pen, door);
  else if (symbol === PLATE) drawPlate(pen, 0);
  else if (symbol === GATE) drawGate(pen);
  else if (symbol === BODY) pen.disc(CENTRE, 0.39, colourOf(pen, 0));
}

/**
 * Draws the whole map in the middle of a square canvas. Each cell gets a whole number of pixels, and the browser
 * scales the canvas.
 */
export function drawThumbnail(canvas: HTMLCanvasElement, picture: Picture): void {
  const { rows } = picture;
  const [width, height] = [rows[0]?.length ?? 1, rows.length];
  const side = Math.max(width, height) + 1;
  const cell = Math.ceil(canvas.width / side);
  canvas.width = canvas.height = side * cell;
  const inset = (cells: number): number => Math.round(((cells - side) * cell) / 2);
  const pen = new Pen(canvas, readColours(), cell, [inset(width), inset(height)]);
  drawDesign(pen, picture, posesOf(rows) ?? [], { left: 0, top: 0, right: width - 1, bottom: height - 1 });
}
