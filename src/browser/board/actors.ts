import { type BoardView, WARNING_TICKS } from "../../app/game/board-view.js";
import { type Cell, neighbour, sameCell } from "../../engine/grid.js";
import { between, glidingSnake } from "./glide.js";
import { Pen, type Point } from "./pen.js";
import { type CellRange, inRange } from "./scenery.js";
import { drawBeadedSnake, drawGhost, drawSnake } from "./snake.js";
import {
  angleOf,
  drawChevron,
  drawDoor,
  drawFatalMark,
  drawGate,
  drawItem,
  drawNumberedDoor,
  drawPlate,
  drawRingedDoor,
  popIn,
} from "./sprites.js";

/** How far each animation has run since the latest tick, from 0 to 1. */
export interface AnimationProgress {
  readonly glide: number;
  readonly response: number;
  /** It stays at 1 unless the doors, and any plates, have just switched. */
  readonly doors: number;
}

const stamp = document.createElement("canvas");

/**
 * Draws everything that moves, lowest layer first. A turn-based game shows the snake's cells and the doors' moves
 * so that they can be counted.
 */
export function drawActors(
  pen: Pen,
  board: BoardView,
  range: CellRange,
  moment: AnimationProgress,
  byTurns: boolean,
): void {
  const { ghost, snakes, doors, plates } = board;
  if (plates) {
    const pressed = plates.pressed ? moment.doors : 1 - moment.doors;
    stampAll(pen, plates.at, range, (own) => drawPlate(own, pressed));
  }
  if (ghost) drawGhost(pen, glidingSnake(ghost, moment.glide, range), angleOf(ghost.facing));
  if (doors) {
    const { ticksLeft } = doors;
    const draw = (own: Pen, shut: number): void => {
      if (ticksLeft === null) drawDoor(own, shut);
      else if (byTurns) drawNumberedDoor(own, shut, ticksLeft);
      else drawRingedDoor(own, shut, ticksLeft / WARNING_TICKS);
    };
    stampAll(pen, doors.open, range, (own) => draw(own, 1 - moment.doors));
    stampAll(pen, doors.shut, range, (own) => draw(own, moment.doors));
  }
  drawItems(pen, board, moment);
  drawSnakes(pen, board, range, moment.glide, byTurns);
  drawGates(pen, board, moment);
  for (const { fatalCell } of snakes) {
    if (!fatalCell) continue;
    // A ring is drawn instead where the fatal mark would hide a head.
    if (snakes.some(({ cells }) => sameCell(fatalCell, cells[0] as Cell)))
      pen.ring(fatalCell, 0.62, 0.16, pen.colours.fatal);
    else pen.at(fatalCell, () => drawFatalMark(pen));
  }
}

function drawSnakes(
  pen: Pen,
  { snakes, terrain }: BoardView,
  range: CellRange,
  glide: number,
  byTurns: boolean,
): void {
  const { context } = pen;
  context.save();
  if (byTurns) {
    // Clipping stops a cell at a wrapping edge from also showing beyond the opposite edge, where it could be
    // counted twice.
    context.beginPath();
    context.rect(-0.5, -0.5, terrain.width, terrain.height);
    context.clip();
  }
  const drawBody = byTurns ? drawBeadedSnake : drawSnake;
  // A living head may already be where a dead tail lies.
  for (const snake of snakes.toSorted((a, b) => Number(!a.fatalCell) - Number(!b.fatalCell)))
    drawBody(
      pen,
      glidingSnake(snake, glide, range),
      angleOf(snake.facing),
      snake.look,
      snake.fatalCell !== null,
    );
  context.restore();
}

/** A stage may have hundreds of doors or plates, so one is drawn and copied. It may reach a little beyond its cell. */
function stampAll(pen: Pen, cells: readonly Cell[], range: CellRange, draw: (own: Pen) => void): void {
  const { colours, context, cellPixels } = pen;
  const margin = Math.ceil(cellPixels / 10);
  stamp.width = stamp.height = cellPixels + 2 * margin;
  draw(new Pen(stamp, colours, cellPixels, [-margin, -margin]));
  const side = stamp.width / cellPixels;
  for (const cell of cells)
    if (inRange(range, cell)) context.drawImage(stamp, cell[0] - side / 2, cell[1] - side / 2, side, side);
}

function drawItems(pen: Pen, { items, events }: BoardView, { glide, response }: AnimationProgress): void {
  for (const event of events ?? []) {
    if (glide < 1 && (event.type === "ate" || event.type === "expired"))
      pen.at(event.item.at, () => drawItem(pen, event.item.kind), 1 - glide * glide);
  }
  for (const { at, kind, ticksLeft } of items) {
    const isNew = events?.some((event) => event.type === "placed" && event.item.at === at);
    pen.at(at, () => drawItem(pen, kind), (ticksLeft === null ? 1.05 : 0.8) * (isNew ? popIn(response) : 1));
    drawCountdown(pen, at, 0.6, pen.colours[kind], ticksLeft);
  }
}

function drawGates(
  pen: Pen,
  { gates, items, plates, doors, tick, events, snakes, followed }: BoardView,
  { glide, response }: AnimationProgress,
): void {
  const moved = events?.find((event) => event.type === "gates-moved");
  if (glide < 1) for (const gate of moved?.from ?? []) pen.at(gate, () => drawGate(pen), 1 - glide ** 4);
  for (const gate of gates?.at ?? []) {
    pen.at(gate, () => drawGate(pen), moved ? popIn(response) : 1, tick + glide);
    drawCountdown(pen, gate, 0.8, pen.colours.gate, gates?.ticksLeft ?? null);
  }
  const passage = snakes.find(({ seat }) => seat === followed)?.passage;
  if (!passage) return;
  const exitCell = neighbour(passage.exit, passage.heading);
  const taken = [items.map(({ at }) => at), plates?.at, doors?.open, doors?.shut];
  // Anything on the exit cell must stay visible, so in that case a single arrow sits on the gate's rim.
  const distances = taken.some((cells) => cells?.some((cell) => sameCell(cell, exitCell)))
    ? [0.5]
    : [0.95, 1.35];
  for (const distance of distances) {
    pen.at(
      between(passage.exit, exitCell, distance),
      () => drawChevron(pen, pen.colours.gate),
      1.2,
      angleOf(passage.heading),
    );
  }
}

function drawCountdown(pen: Pen, at: Point, radius: number, colour: string, ticksLeft: number | null): void {
  if (ticksLeft !== null) pen.ring(at, radius, 0.11, colour, Math.max(0.2, ticksLeft) / WARNING_TICKS);
}
