import {
  type Cell,
  DIRECTIONS,
  type Direction,
  directionTo,
  neighbour,
  opposite,
} from "../../../engine/grid.js";
import { FLOOR } from "../../../engine/stage/board.js";
import {
  BODY,
  DesignProblem,
  findSymbols,
  HEADS,
  MIN_LENGTH,
  symbolAt,
} from "../../../engine/stage/design.js";
import { readSnake } from "../../../engine/stage/drawn-snake.js";
import { designText } from "../../../text/design.js";
import { plainMapText } from "../../../text/plain-map.js";
import type { Place } from "../../../text/problem.js";
import { type Note, warning } from "../../span.js";
import { StageError } from "../../stage/stage-error.js";
import { BARE_HEAD } from "./legend.js";

/** A map while it is being read. */
export interface Drawing {
  readonly rows: string[];
  draw(cell: Cell, symbol: string): void;
  placeOf(cell: Cell): Place;
}

/**
 * Gives a head with no arrow its heading, away from its body. Many games mark only where the snake starts, so a
 * short one is grown. What makes no snake is left for the engine to report.
 */
export function turnHead(drawing: Drawing, notes: Note[]): void {
  const { rows, draw, placeOf } = drawing;
  const heads = findSymbols(rows, BARE_HEAD);
  for (const head of heads) draw(head, HEADS.left);
  const [head] = heads;
  if (!head || heads.length > 1) return;
  if (growBody(drawing, head)) notes.push(warning(plainMapText.grewSnake, placeOf(head)));
  const headings = DIRECTIONS.filter(
    (heading) => symbolAt(rows, neighbour(head, opposite(heading))) === BODY,
  );
  const whole = headings.filter((heading) => {
    draw(head, HEADS[heading]);
    return headings.length === 1 || isSnake(rows);
  });
  draw(head, HEADS[whole[0] ?? headings[0] ?? "left"]);
  if (whole.length > 1) throw new StageError(designText.tangledBody, placeOf(head));
}

function growBody({ rows, draw }: Drawing, head: Cell): boolean {
  const body = findSymbols(rows, BODY);
  if (body.length >= MIN_LENGTH - 1) return false;
  const isFloor = (cell: Cell): boolean => symbolAt(rows, cell) === FLOOR;
  const backs = body[0]
    ? DIRECTIONS.filter((side) => side === directionTo(head, body[0] as Cell))
    : DIRECTIONS.filter((side) => isFloor(neighbour(head, side)));
  const runAhead = (back: Direction): number => {
    let run = 0;
    for (let cell = neighbour(head, opposite(back)); isFloor(cell); cell = neighbour(cell, opposite(back)))
      run++;
    return run;
  };
  for (const back of backs.sort((a, b) => runAhead(b) - runAhead(a))) {
    const neck = neighbour(head, back);
    const tail = [back, ...DIRECTIONS].map((side) => neighbour(neck, side)).find(isFloor);
    if (!tail) continue;
    draw(neck, BODY);
    draw(tail, BODY);
    return true;
  }
  return false;
}

function isSnake(rows: readonly string[]): boolean {
  try {
    return readSnake(rows) !== null;
  } catch (error) {
    if (error instanceof DesignProblem) return false;
    throw error;
  }
}
