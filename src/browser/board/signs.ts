import { clamp } from "../../app/clamp.js";
import type { BoardView } from "../../app/game/board-view.js";
import type { Cell } from "../../engine/grid.js";
import { ITEM_RULES } from "../../engine/stage/design.js";
import { glidingSnake } from "./glide.js";
import { CENTRE, type Pen, type Point, WHITE } from "./pen.js";
import type { CellRange } from "./scenery.js";
import { colourOf, drawSnake } from "./snake.js";
import { angleOf, popIn } from "./sprites.js";

const SPARKS = 10;
/** With reduced motion, a sign is frozen at this point of its animation. */
const STILL_PART = 0.4;

/** Draws the signs that show what happened in one tick. `part` runs from 0 to 1, and is null with reduced motion. */
export function drawSigns(pen: Pen, board: BoardView, range: CellRange, part: number | null): void {
  const { colours, context } = pen;
  const time = part ?? STILL_PART;
  const eased = 1 - (1 - time) ** 3;
  const size = popIn(time * 2);
  const sparks = (at: Point, colour: string, reach = 1.3): void => {
    for (let spark = 0; part !== null && spark < SPARKS; spark++) {
      const distance = 0.55 + reach * eased * (spark % 2 ? 0.65 : 1);
      const draw = (): void => pen.disc([0, distance], (0.1 + reach * 0.05) * (1 - eased), colour);
      pen.at(at, draw, 1, (spark * 2 * Math.PI) / SPARKS);
    }
  };
  context.globalAlpha = Math.min(1, 3 * (1 - time));
  for (const event of board.events ?? []) {
    const snake = "seat" in event && board.snakes.find(({ seat }) => seat === event.seat);
    if (!snake) continue;
    const head = snake.cells[0] as Cell;
    // Signs drift off to the side, and leave the way ahead in sight.
    const aside = (side: number): Point => {
      const [x, y] = head;
      const far = side * (0.9 + 0.5 * eased);
      const upright = snake.facing === "up" || snake.facing === "down";
      return [
        clamp(upright ? x + far : x, range.left, range.right),
        clamp(upright ? y : y - far, range.top, range.bottom),
      ];
    };
    if (event.type === "ate") {
      const { kind } = event.item;
      const grows = ITEM_RULES[kind].length > 0;
      sparks(head, colours[kind]);
      pen.text(
        grows ? "+1" : "−1",
        aside(1),
        0.85 * size,
        WHITE,
        grows ? colours["growth-deep"] : colours.poison,
      );
    } else if (event.type === "passed") {
      for (const gate of [event.passage.entry, event.passage.exit])
        pen.ring(gate, 0.62 + 0.24 * eased, 0.2 * (1 - time), colours.gate);
      sparks(event.passage.exit, colours.gate);
    } else if (event.type === "goal-met")
      pen.at(aside(-1), () => drawCheck(pen, colourOf(pen, snake.look)), size);
    else if (event.type === "cleared") sparks(head, colours.growth, 5);
    else if (event.type === "died") sparks(snake.fatalCell ?? head, colours.fatal);
  }
  context.globalAlpha = 1;
}

/**
 * Fades dead snakes out, under the living ones. The engine removes a snake one tick after its death, which may be
 * too soon for players to see.
 */
export function drawFallen(pen: Pen, { snakes }: BoardView, range: CellRange, part: number | null): void {
  pen.context.globalAlpha = 0.4 * (1 - (part ?? STILL_PART));
  for (const snake of snakes)
    if (snake.fatalCell)
      drawSnake(pen, glidingSnake(snake, 1, range), angleOf(snake.facing), snake.look, true);
  pen.context.globalAlpha = 1;
}

function drawCheck(pen: Pen, colour: string): void {
  pen.box(CENTRE, 1.1, 1.1, 0.34, colour);
  pen.box(CENTRE, 0.9, 0.9, 0.25, WHITE);
  pen.line(
    [
      [-0.24, 0.02],
      [-0.07, 0.2],
      [0.25, -0.19],
    ],
    0.16,
    pen.colours.ink,
  );
}
