import { clamp } from "../../app/clamp.js";
import type { BoardView, SnakeView } from "../../app/game/board-view.js";
import type { TurnsView } from "../../app/view.js";
import { type Cell, type Direction, neighbour, opposite } from "../../engine/grid.js";
import { CENTRE, type Pen } from "./pen.js";
import { angleOf, drawChevron, popIn } from "./sprites.js";

const GLIDE_MS = 130;
const QUICKEST_GLIDE_MS = 30;
const BUMP_MS = 170;
/** How far into a refused move the snake gets, in cells. */
const BUMP_REACH = 0.3;

/**
 * Returns how long a move's animation lasts. Under a held key each glide ends as the next begins, so the snake
 * never jumps.
 */
export function turnMs(turns: TurnsView | undefined, sinceLastMs: number): number {
  return turns?.bump ? BUMP_MS : clamp(sinceLastMs, QUICKEST_GLIDE_MS, GLIDE_MS);
}

/** The board to draw when a turn is `part` done, and how far its snake has glided. An undo is its move, run backwards. */
export function turnFrame(
  board: BoardView,
  { undone, bump }: TurnsView,
  part: number,
): { board: BoardView; glide: number } {
  if (part >= 1) return { board, glide: 1 };
  const eased = 1 - (1 - part) ** 2;
  const ghost = board.ghost && { ...board.ghost, trail: null };
  if (undone) return { board: { ...undone, ghost }, glide: 1 - eased };
  if (!bump) return { board, glide: eased };
  const snakes = board.snakes.map((snake) => lunging(snake, bump.direction));
  return { board: { ...board, snakes, ghost }, glide: BUMP_REACH * Math.sin(Math.PI * eased) };
}

/** Returns the snake as if a blocked move had been made, so that it can be seen to bump. */
function lunging(snake: SnakeView, direction: Direction): SnakeView {
  if (direction === opposite(snake.facing)) return snake;
  const trail = [neighbour(snake.cells[0] as Cell, direction), ...snake.cells];
  const crossings = new Map([...snake.crossings].map(([index, crossing]) => [index + 1, crossing]));
  return { ...snake, cells: trail.slice(0, -1), trail, crossings, facing: direction };
}

/** A ring around what refused a move, and a hint's arrow. */
export function drawTurnMarks(pen: Pen, { bump, hint }: TurnsView, response: number): void {
  const { colours } = pen;
  if (bump) pen.ring(bump.cell, 0.42 * Math.max(0, popIn(response)), 0.12, colours.fatal);
  if (!hint) return;
  const [x, y] = hint.cell;
  const [backX, backY] = neighbour([0, 0], opposite(hint.direction));
  const drawArrow = (): void => {
    pen.disc(CENTRE, 0.5, colours.ink);
    pen.disc(CENTRE, 0.44, colours.fatal);
    drawChevron(pen, colours.ink);
  };
  // The arrow is drawn near the head, so that it hides little of an item in that cell.
  pen.at([x + 0.2 * backX, y + 0.2 * backY], drawArrow, 0.7, angleOf(hint.direction));
}
