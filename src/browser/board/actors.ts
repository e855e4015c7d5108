import { happeningsOf } from "../../app/play/happening.js";
import { countdown, type GameView, WARNING_TICKS } from "../../app/view.js";
import { headOf } from "../../engine/game.js";
import { type Direction, neighbour } from "../../engine/grid.js";
import { onBoard } from "../../engine/stage/board.js";
import { between, type Stretch } from "./glide.js";
import type { Pen, Point } from "./pen.js";
import { angleOf, drawChevron, drawFatalMark, drawGate, drawHead, drawItem } from "./sprites.js";

const SPARKS = 10;
const TAPER_CELLS = 3;

/** How far the picture has come since the latest tick. Both run from 0 to 1. */
export interface Moment {
  readonly glide: number;
  readonly response: number;
}

/** All that moves, from the floor upwards. */
export function drawActors(pen: Pen, view: GameView, snake: readonly Stretch[], moment: Moment): void {
  const { game } = view;
  drawItems(pen, view, moment);
  drawSnake(pen, snake, view.facing, game.status === "dead");
  drawGates(pen, view, moment);
  if (game.fatalCell) {
    // A ring where the mark would hide the head.
    const cell = onBoard(game.stage, game.fatalCell) ? game.fatalCell : headOf(game);
    const onHead = game.cause === "poisoned" || cell !== game.fatalCell;
    if (onHead) pen.ring(cell, 0.62, 0.16, pen.colours.fatal);
    else pen.at(cell, () => drawFatalMark(pen));
  }
  if (moment.response < 1) drawResponses(pen, view, moment.response);
}

function drawItems(pen: Pen, { game, previous }: GameView, { glide, response }: Moment): void {
  for (const item of previous?.items ?? []) {
    if (glide < 1 && !game.items.includes(item))
      pen.at(item.at, () => drawItem(pen, item.kind), 1 - glide * glide);
  }
  for (const item of game.items) {
    const isNew = previous !== null && !previous.items.includes(item);
    const ticksLeft = countdown(item.expires, game.tick);
    const scale = (ticksLeft === null ? 1.05 : 0.8) * (isNew ? popIn(response) : 1);
    pen.at(item.at, () => drawItem(pen, item.kind), scale);
    drawCountdown(pen, item.at, 0.6, pen.colours[item.kind], ticksLeft);
  }
}

export function drawSnake(pen: Pen, snake: readonly Stretch[], facing: Direction, dead: boolean): void {
  const { colours } = pen;
  const pieces = snake.flatMap(tapered);
  const layer = (thickness: number, colour: string): void => {
    for (const { from, to, fromTail } of pieces) {
      pen.line([from, to], thickness * (0.4 + 0.38 * Math.min(1, fromTail / TAPER_CELLS)), colour);
    }
  };
  pen.at([0, 0.1], () => layer(1, colours.shadow));
  layer(1, dead ? colours["snake-dead"] : colours.snake);
  if (!dead) layer(0.3, colours["snake-spot"]);
  const [first] = snake;
  if (first) pen.at(first.from, () => drawHead(pen, dead), 1, angleOf(facing));
}

/** A line has one width, so the tail narrows in short pieces. */
function tapered(stretch: Stretch): Stretch[] {
  const { from, to, fromTail } = stretch;
  if (fromTail > TAPER_CELLS + 1) return [stretch];
  const length = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
  return [0, 0.25, 0.5, 0.75].map((part) => ({
    from: between(from, to, part),
    to: between(from, to, part + 0.25),
    fromTail: fromTail - part * length,
  }));
}

function drawGates(pen: Pen, { game, previous, passage }: GameView, { glide, response }: Moment): void {
  const { gates, tick } = game;
  const moved = previous !== null && previous.gates?.at !== gates?.at;
  if (moved && glide < 1)
    for (const gate of previous.gates?.at ?? []) pen.at(gate, () => drawGate(pen), 1 - glide ** 4);
  for (const gate of gates?.at ?? []) {
    pen.at(gate, () => drawGate(pen), moved ? popIn(response) : 1, tick + glide);
    drawCountdown(pen, gate, 0.8, pen.colours.gate, countdown(gates?.expires ?? null, tick));
  }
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
function drawResponses(pen: Pen, { game }: GameView, part: number): void {
  const { colours } = pen;
  const outwards = 1 - (1 - part) ** 3;
  for (const happening of happeningsOf(game)) {
    const colour =
      happening === "dead" ? colours.fatal : happening === "cleared" ? colours.growth : colours[happening];
    const reach = happening === "cleared" ? 5 : 1.3;
    const centre = game.fatalCell ?? headOf(game);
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
