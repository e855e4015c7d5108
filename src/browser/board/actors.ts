import { type BoardView, type SnakeView, WARNING_TICKS } from "../../app/play/board-view.js";
import { type Cell, neighbour, sameCell } from "../../engine/grid.js";
import type { TickEvent } from "../../engine/tick-event.js";
import { between, type Stretch } from "./glide.js";
import type { Colours, Pen, Point } from "./pen.js";
import { drawSnake } from "./snake.js";
import { angleOf, drawChevron, drawFatalMark, drawGate, drawItem } from "./sprites.js";

const SPARKS = 10;
const SPARK_COLOURS: Partial<Record<TickEvent["type"], keyof Colours>> = {
  died: "fatal",
  cleared: "growth",
  passed: "gate",
};

/** How far the picture has come since the latest tick. Both run from 0 to 1. */
export interface Moment {
  readonly glide: number;
  readonly response: number;
}

/** All that moves, from the floor upwards. */
export function drawActors(pen: Pen, board: BoardView, body: readonly Stretch[], moment: Moment): void {
  const { cells, facing, fatalCell } = board.snakes[0] as SnakeView;
  const head = cells[0] as Cell;
  drawItems(pen, board, moment);
  drawSnake(pen, body, angleOf(facing), 0, fatalCell !== null);
  drawGates(pen, board, moment);
  // A ring where the mark would hide the head.
  if (fatalCell && sameCell(fatalCell, head)) pen.ring(head, 0.62, 0.16, pen.colours.fatal);
  else if (fatalCell) pen.at(fatalCell, () => drawFatalMark(pen));
  if (moment.response < 1) drawResponses(pen, board, fatalCell ?? head, moment.response);
}

function drawItems(pen: Pen, { items, events }: BoardView, { glide, response }: Moment): void {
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

function drawGates(pen: Pen, { gates, tick, events, snakes }: BoardView, { glide, response }: Moment): void {
  const moved = events?.find((event) => event.type === "gates-moved");
  if (glide < 1) for (const gate of moved?.from ?? []) pen.at(gate, () => drawGate(pen), 1 - glide ** 4);
  for (const gate of gates?.at ?? []) {
    pen.at(gate, () => drawGate(pen), moved ? popIn(response) : 1, tick + glide);
    drawCountdown(pen, gate, 0.8, pen.colours.gate, gates?.ticksLeft ?? null);
  }
  const passage = snakes[0]?.passage;
  if (!passage) return;
  const exitCell = neighbour(passage.exit, passage.heading);
  for (const distance of [0.95, 1.35]) {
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

/** Sparks from where something happened. */
function drawResponses(pen: Pen, { events }: BoardView, centre: Cell, part: number): void {
  const outwards = 1 - (1 - part) ** 3;
  for (const event of events ?? []) {
    const name = event.type === "ate" ? event.item.kind : SPARK_COLOURS[event.type];
    if (!name) continue;
    const colour = pen.colours[name];
    const reach = event.type === "cleared" ? 5 : 1.3;
    for (let spark = 0; spark < SPARKS; spark++) {
      const distance = 0.4 + reach * outwards * (spark % 2 ? 0.65 : 1);
      pen.at(
        centre,
        () => pen.disc([0, distance], (0.1 + reach * 0.05) * (1 - part), colour),
        1,
        (spark * 2 * Math.PI) / SPARKS,
      );
    }
  }
}

/** Grows from nothing, a little too far, and settles, all in the first half of a response. */
function popIn(part: number): number {
  const left = Math.min(1, part * 2) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}
