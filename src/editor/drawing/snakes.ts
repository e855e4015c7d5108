import { anticlockwise, type Cell, clockwise, neighbour, opposite, sameCell } from "../../engine/grid.js";
import { FLOOR } from "../../engine/stage/board.js";
import {
  BODY,
  type Design,
  DesignProblem,
  findSymbols,
  HEADS,
  MAX_SNAKES,
  MIN_LENGTH,
  symbolAt,
} from "../../engine/stage/design.js";
import { ANY_HEAD, headingOf, posesOf } from "../../engine/stage/drawn-snake.js";
import { seatPlayers } from "../../engine/stage/seating.js";
import { buildStage } from "../../engine/stage/stage.js";
import { painted, type Rows } from "./painting.js";
import { floodFill } from "./shapes.js";

/**
 * The cells of each drawn snake, head first. If the snakes cannot be told apart, each head gets all the body
 * cells that connect to its neck.
 */
function drawnSnakes(rows: Rows): (readonly Cell[])[] {
  const heads = findSymbols(rows, ANY_HEAD);
  if (heads.length === 1) return [[...heads, ...findSymbols(rows, BODY)]];
  const loosely = (head: Cell): Cell[] => {
    const neck = neighbour(head, opposite(headingOf(symbolAt(rows, head)) ?? "right"));
    return heads.length <= MAX_SNAKES && symbolAt(rows, neck) === BODY
      ? [head, ...floodFill(rows, neck)]
      : [head];
  };
  return posesOf(rows)?.map(({ snake }) => snake) ?? heads.map(loosely);
}

/**
 * The map with `count` snakes drawn where a match would seat them. It is unchanged if that cannot be done.
 */
export function withSnakes(design: Design, count: number): Rows {
  const snakes = posesOf(design.rows)?.length;
  if (snakes === undefined || count === Math.max(1, snakes)) return design.rows;
  try {
    return seatPlayers(buildStage({ ...design, snakes: Math.max(1, snakes) }), count).design.rows;
  } catch (error) {
    if (error instanceof DesignProblem) return design.rows;
    throw error;
  }
}

/**
 * Erases the body of any snake whose head was painted over, since a headless body would only be an error to
 * fix.
 */
export function withoutOrphans(before: Rows, after: Rows): Rows {
  const lostHead = (row: string, y: number): boolean =>
    row !== after[y] && findSymbols([row], ANY_HEAD).some(([x]) => !headingOf(symbolAt(after, [x, y])));
  if (!before.some(lostHead)) return after;
  const headless = drawnSnakes(before).filter(([head]) => !headingOf(symbolAt(after, head as Cell)));
  const orphans = headless.flat().filter((cell) => symbolAt(after, cell) === BODY);
  return painted(after, orphans, FLOOR);
}

/**
 * Puts a head on a cell: a new snake's while fewer than `count` are drawn, or else the nearest one's. A head that is
 * there already turns. Null where no snake fits.
 */
export function withSnake(rows: Rows, head: Cell, count: number): Rows | null {
  const snakes = drawnSnakes(rows);
  const distance = ([at = head]: readonly Cell[]): number =>
    Math.abs(at[0] - head[0]) + Math.abs(at[1] - head[1]);
  const [nearest = []] = snakes.length < count ? [] : snakes.toSorted((a, b) => distance(a) - distance(b));
  const moved = snakes.find((snake) => snake.some((cell) => sameCell(cell, head))) ?? nearest;
  const old = count === 1 ? findSymbols(rows, ANY_HEAD + BODY) : moved;
  const bare = painted(rows, old, FLOOR);
  const turning = headingOf(symbolAt(rows, head));
  const first = turning ? clockwise(turning) : (headingOf(moved[0] && symbolAt(rows, moved[0])) ?? "right");
  const headings = [first, clockwise(first), opposite(first), anticlockwise(first)];
  for (const length of [Math.max(MIN_LENGTH, old.length), MIN_LENGTH]) {
    for (const heading of headings) {
      const snake = [head];
      while (snake.length < length) snake.push(neighbour(snake.at(-1) as Cell, opposite(heading)));
      if (snake.every((cell) => symbolAt(bare, cell) === FLOOR)) {
        return painted(painted(bare, snake, BODY), [head], HEADS[heading]);
      }
    }
  }
  return null;
}
