// Each sprite is drawn around [0, 0], one cell across. No two share a shape, so colour is never needed.

import { DIRECTIONS, type Direction } from "../../engine/grid.js";
import type { ItemKind } from "../../engine/stage/design.js";
import { CENTRE, type Pen, type Point, WHITE } from "./pen.js";

const BURR: readonly Point[] = Array.from({ length: 16 }, (_, index) => {
  const radius = index % 2 ? 0.34 : 0.52;
  return [radius * Math.sin((index * Math.PI) / 8), radius * Math.cos((index * Math.PI) / 8)];
});

/** Sprites that point somewhere are drawn pointing up. */
export function angleOf(direction: Direction): number {
  return (DIRECTIONS.indexOf(direction) * Math.PI) / 2;
}

const ACROSS: readonly Point[] = [
  [-0.2, 0],
  [0.2, 0],
];
const UPRIGHT: readonly Point[] = [
  [0, -0.2],
  [0, 0.2],
];

const ITEM_SPRITES: Readonly<Record<ItemKind, (pen: Pen) => void>> = {
  growth(pen: Pen): void {
    pen.disc(CENTRE, 0.43, pen.colours.growth);
    for (const stroke of [ACROSS, UPRIGHT]) pen.line(stroke, 0.13, pen.colours.ink);
  },
  poison(pen: Pen): void {
    pen.polygon(BURR, pen.colours.poison);
    pen.line(ACROSS, 0.13, WHITE);
  },
};

export function drawItem(pen: Pen, kind: ItemKind): void {
  pen.disc([0, 0.08], 0.42, pen.colours.shadow);
  ITEM_SPRITES[kind](pen);
}

export function drawGate(pen: Pen): void {
  const { colours } = pen;
  pen.disc(CENTRE, 0.62, colours.gate);
  pen.disc(CENTRE, 0.45, colours["gate-core"]);
  pen.ring(CENTRE, 0.24, 0.08, colours.gate, 0.7);
}

export function drawChevron(pen: Pen, colour: string): void {
  pen.line(
    [
      [-0.24, 0.12],
      [0, -0.14],
      [0.24, 0.12],
    ],
    0.15,
    colour,
  );
}

/** Bars that come down between four posts, as `shut` runs from 0 to 1. */
export function drawDoor(pen: Pen, shut: number): void {
  drawBlankDoor(pen, shut);
  for (const x of [-0.26, 0, 0.26])
    pen.box([x, (shut - 1) * 0.48], 0.12, 0.7 * shut, 0.06, pen.colours["door-bar"]);
}

/** A door that is about to switch. Its ring shrinks as `timeLeft` runs from 1 to 0. */
export function drawRingedDoor(pen: Pen, shut: number, timeLeft: number): void {
  drawBlankDoor(pen, shut);
  pen.ring(CENTRE, 0.24, 0.13, doorInk(pen, shut), timeLeft);
}

/** A door that shows for how many more moves it stays as it is. */
export function drawNumberedDoor(pen: Pen, shut: number, movesLeft: number): void {
  drawBlankDoor(pen, shut);
  pen.text(String(movesLeft), [0, 0.04], movesLeft < 10 ? 0.68 : 0.5, doorInk(pen, shut));
}

function drawBlankDoor(pen: Pen, shut: number): void {
  const { colours, context } = pen;
  context.globalAlpha = 0.14;
  pen.box(CENTRE, 0.92, 0.92, 0, colours.door);
  context.globalAlpha = 1;
  for (const x of [-0.39, 0.39])
    for (const y of [-0.39, 0.39]) pen.box([x, y], 0.14, 0.14, 0.04, colours.door);
  pen.box([0, (shut - 1) * 0.48], 0.96, 0.96 * shut, 0.1, colours.door);
}

function doorInk({ colours }: Pen, shut: number): string {
  return shut > 0.5 ? colours["door-bar"] : colours.door;
}

/** A button in the doors' colours. As `pressed` runs from 0 to 1 it sinks, and its frame lights up around a snake. */
export function drawPlate(pen: Pen, pressed: number): void {
  const { colours, context } = pen;
  const frame = 0.92 + 0.2 * pressed;
  pen.box(CENTRE, frame, frame, 0.2, colours.door);
  pen.box(CENTRE, frame - 0.14, frame - 0.14, 0.14, colours.floor);
  context.globalAlpha = pressed;
  pen.box(CENTRE, frame - 0.14, frame - 0.14, 0.14, colours["plate-lit"]);
  context.globalAlpha = 1;
  const rise = 0.06 * (1 - pressed);
  pen.disc([0, rise], 0.27, colours["plate-side"]);
  pen.disc([0, -rise], 0.27, colours.plate);
}

export function drawFatalMark(pen: Pen): void {
  pen.disc(CENTRE, 0.42, pen.colours.fatal);
  pen.at(CENTRE, () => drawCross(pen, pen.colours.ink), 0.75);
}

export function drawCross(pen: Pen, colour: string): void {
  for (const side of [-0.22, 0.22])
    pen.line(
      [
        [side, -0.22],
        [-side, 0.22],
      ],
      0.15,
      colour,
    );
}

/** Returns a scale that grows from 0, overshoots and settles at 1, all in the first half of the animation. */
export function popIn(part: number): number {
  const left = Math.min(1, part * 2) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}
