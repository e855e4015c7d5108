import {
  type Cell,
  DIRECTIONS,
  type Direction,
  directionTo,
  neighbour,
  opposite,
} from "../../../engine/grid.js";
import { FLOOR, IMMUNE, WALL } from "../../../engine/stage/board.js";
import {
  BODY,
  DesignProblem,
  findSymbols,
  HEADS,
  MIN_LENGTH,
  symbolAt,
} from "../../../engine/stage/design.js";
import { readSnake } from "../../../engine/stage/drawn-snake.js";
import { designText } from "../../../text/data/design.js";
import { plainMapText } from "../../../text/data/plain-map.js";
import type { Place } from "../../../text/message.js";
import { type Note, note, warning } from "../../span.js";
import { StageError } from "../../stage/stage-error.js";
import { BARE_HEAD } from "./legend.js";

/** A map while it is being read. */
export interface Drawing {
  readonly rows: string[];
  draw(cell: Cell, symbol: string): void;
  placeOf(cell: Cell): Place;
}

/**
 * Gives a head that has no arrow a heading, away from its body. Many games mark only where the snake starts, so a
 * snake that is too short is lengthened, facing the `given` direction if there is one. A drawing that still makes no
 * snake is left for the engine to report.
 */
export function turnHead(drawing: Drawing, notes: Note[], given?: Direction): void {
  const { rows, draw, placeOf } = drawing;
  const heads = findSymbols(rows, BARE_HEAD);
  for (const head of heads) draw(head, HEADS.left);
  const [head] = heads;
  if (!head || heads.length > 1) return;
  const body = findSymbols(rows, BODY);
  const grown =
    body.length < MIN_LENGTH - 1 && grow(rows, head, body[0], given ? [opposite(given)] : DIRECTIONS);
  if (grown) {
    draw(head, FLOOR);
    draw(grown.neck, BODY);
    draw(grown.tail, BODY);
    draw(grown.head, HEADS[grown.heading]);
    if (grown.head !== head) notes.push((given ? note : warning)(plainMapText.movedHead, placeOf(head)));
    else if (!given) notes.push(warning(plainMapText.grewSnake, placeOf(head)));
    return;
  }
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

interface Grown {
  readonly head: Cell;
  readonly neck: Cell;
  readonly tail: Cell;
  readonly heading: Direction;
}

/**
 * Finds a snake with its head on the mark and the longest clear run ahead. If none is safe, the head is moved up to
 * two cells forward.
 */
function grow(
  rows: readonly string[],
  mark: Cell,
  body: Cell | undefined,
  backs: readonly Direction[],
): Grown | undefined {
  const isFree = (cell: Cell): boolean => [FLOOR, HEADS.left].includes(symbolAt(rows, cell) ?? "");
  const snakeAt = (head: Cell, heading: Direction): Grown[] => {
    const neck = neighbour(head, opposite(heading));
    const sides = [opposite(heading), ...DIRECTIONS].filter((side) => side !== heading);
    const tail = sides.map((side) => neighbour(neck, side)).find(isFree);
    const hasNeck = body ? directionTo(head, body) === opposite(heading) : isFree(neck);
    return tail && hasNeck && isFree(head) ? [{ head, neck, tail, heading }] : [];
  };
  const runOf = ({ head, heading }: Grown): number => {
    let run = 0;
    for (let cell = neighbour(head, heading); symbolAt(rows, cell) === FLOOR; cell = neighbour(cell, heading))
      run++;
    return run;
  };
  const step = (cell: Cell, heading: Direction, steps: number): Cell =>
    steps === 0 ? cell : step(neighbour(cell, heading), heading, steps - 1);
  const snakes = (body ? [0] : [0, 1, 2]).flatMap((steps) =>
    backs
      .map(opposite)
      .flatMap((heading) => snakeAt(step(mark, heading, steps), heading))
      .sort((a, b) => runOf(b) - runOf(a)),
  );
  const isSafe = ({ head, heading }: Grown): boolean =>
    ![WALL, IMMUNE].includes(symbolAt(rows, neighbour(head, heading)) ?? WALL);
  return snakes.find(isSafe) ?? snakes[0];
}

function isSnake(rows: readonly string[]): boolean {
  try {
    return readSnake(rows) !== null;
  } catch (error) {
    if (error instanceof DesignProblem) return false;
    throw error;
  }
}
