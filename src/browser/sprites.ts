// Each sprite is drawn around [0, 0], one cell across. No two share a shape, so colour is never needed.
import type { ItemKind } from "../engine/design.js";
import { DIRECTIONS, type Direction } from "../engine/grid.js";
import type { Brush, Point } from "./brush.js";

const CENTRE: Point = [0, 0];
const WHITE = "#fff";
const BURR: readonly Point[] = Array.from({ length: 16 }, (_, index) => {
  const radius = index % 2 ? 0.34 : 0.52;
  return [radius * Math.sin((index * Math.PI) / 8), radius * Math.cos((index * Math.PI) / 8)];
});

/** Sprites that point somewhere are drawn pointing up. */
export function angleOf(direction: Direction): number {
  return (DIRECTIONS.indexOf(direction) * Math.PI) / 2;
}

export function drawItem(brush: Brush, kind: ItemKind): void {
  const { colours } = brush;
  const sign = kind === "growth" ? colours.ink : WHITE;
  brush.disc([0, 0.08], 0.42, colours.shadow);
  if (kind === "growth") {
    brush.disc(CENTRE, 0.43, colours.growth);
    brush.line(
      [
        [0, -0.2],
        [0, 0.2],
      ],
      0.13,
      sign,
    );
  } else brush.polygon(BURR, colours.poison);
  brush.line(
    [
      [-0.2, 0],
      [0.2, 0],
    ],
    0.13,
    sign,
  );
}

export function drawGate(brush: Brush): void {
  const { colours } = brush;
  brush.disc(CENTRE, 0.62, colours.gate);
  brush.disc(CENTRE, 0.45, colours["gate-core"]);
  brush.ring(CENTRE, 0.24, 0.08, colours.gate, 0.7);
}

export function drawChevron(brush: Brush, colour: string): void {
  brush.line(
    [
      [-0.24, 0.12],
      [0, -0.14],
      [0.24, 0.12],
    ],
    0.15,
    colour,
  );
}

export function drawHead(brush: Brush, dead: boolean): void {
  const { colours } = brush;
  brush.disc(CENTRE, 0.48, dead ? colours["snake-dead"] : colours.snake);
  for (const x of [-0.22, 0.22]) {
    brush.disc([x, -0.1], 0.19, WHITE);
    if (dead) brush.at([x, -0.1], () => drawCross(brush, colours.ink), 0.4);
    else brush.disc([x * 0.92, -0.17], 0.1, colours.ink);
  }
}

export function drawFatalMark(brush: Brush): void {
  brush.disc(CENTRE, 0.42, brush.colours.fatal);
  brush.at(CENTRE, () => drawCross(brush, brush.colours.ink), 0.75);
}

export function drawCross(brush: Brush, colour: string): void {
  for (const side of [-0.22, 0.22])
    brush.line(
      [
        [side, -0.22],
        [-side, 0.22],
      ],
      0.15,
      colour,
    );
}
