import { FLOOR, IMMUNE } from "../engine/stage/board.js";
import { DEFAULT_OPTIONS, DOORS, GATE, ITEMS, MIN_LENGTH, PLATE } from "../engine/stage/design.js";
import type { Dice, Range } from "./dice.js";
import {
  cellsWith,
  type Frame,
  isDoor,
  isOnBorder,
  isOpen,
  type Layout,
  sidesOf,
  withSymbol,
} from "./layout.js";
import { isDoorway, isTidy } from "./tidiness.js";

/** A random change to a layout. It returns null if there is no room to make it. */
type Change = (layout: Layout, dice: Dice) => Layout | null;

const FIRST_LENGTH: Range = [MIN_LENGTH, 5];
/** A longer snake fills a small board, and leaves little to choose. */
const LONGEST_SNAKE = 6;
const DOOR_PERIOD: Range = [2, 5];
const PIECES = [...Object.values(ITEMS), GATE, ...DOORS, PLATE].join("");

/**
 * Places the snake, the kind's pieces and its least amount of food at random on an empty board. Returns null if the
 * result is not tidy.
 */
export function furnished(frame: Frame, cells: readonly string[], dice: Dice): Layout | null {
  const { pieces, food } = frame.kind;
  const symbols = dice.pick(pieces) + ITEMS.growth.repeat(food === "everywhere" ? 0 : food[0]);
  const bare = { frame, cells, snake: [], doorPeriod: DEFAULT_OPTIONS.doors.period };
  let layout = withSnake(bare, dice, dice.within(FIRST_LENGTH));
  for (const symbol of symbols) layout &&= withPiece(layout, dice, symbol);
  layout &&= changePeriod(layout, dice) ?? layout;
  return layout && isTidy(layout) ? layout : null;
}

/** Makes one small random change to the layout. Returns null if the result is not tidy. */
export function changed(layout: Layout, dice: Dice): Layout | null {
  const next = (dice.pick(CHANGES) as Change)(layout, dice);
  return next && isTidy(next) ? next : null;
}

function isFree({ cells, snake }: Layout, cell: number): boolean {
  return cells[cell] === FLOOR && !snake.includes(cell);
}

/** Nothing is put in a gap of the border, where it would hide that the edges wrap. */
function withPiece(layout: Layout, dice: Dice, symbol: string): Layout | null {
  const { frame, cells } = layout;
  const fits = (cell: number): boolean =>
    isFree(layout, cell) && !isOnBorder(frame, cell) && (!isDoor(symbol) || isDoorway(layout, cell));
  const places =
    symbol === GATE
      ? cellsWith(layout, IMMUNE).filter((cell) => sidesOf(frame, cell).some((side) => isOpen(cells[side])))
      : frame.inner.filter(fits);
  const place = dice.pick(places);
  return place === undefined ? null : withSymbol(layout, [place], symbol);
}

const movePiece: Change = (layout, dice) => {
  const from = dice.pick(cellsWith(layout, PIECES));
  if (from === undefined) return null;
  const symbol = layout.cells[from] as string;
  return withPiece(withSymbol(layout, [from], symbol === GATE ? IMMUNE : FLOOR), dice, symbol);
};

const addFood: Change = (layout, dice) => {
  const { food } = layout.frame.kind;
  const hasRoom = food !== "everywhere" && cellsWith(layout, ITEMS.growth).length < food[1];
  return hasRoom ? withPiece(layout, dice, ITEMS.growth) : null;
};

const removeFood: Change = (layout, dice) => {
  const { food } = layout.frame.kind;
  const items = cellsWith(layout, ITEMS.growth);
  const canSpare = food !== "everywhere" && items.length > food[0];
  return canSpare ? withSymbol(layout, [dice.pick(items) as number], FLOOR) : null;
};

const flipWall: Change = (layout, dice) => {
  const { frame, cells } = layout;
  const cell = dice.pick(frame.inner) as number;
  const twins = frame.twins[cell] as number[];
  if (twins.every((twin) => isFree(layout, twin))) return withSymbol(layout, twins, IMMUNE);
  // More floor means many more positions to count, so a wall is opened less often than one is built.
  return dice.below(3) === 0 && twins.every((twin) => cells[twin] === IMMUNE)
    ? withSymbol(layout, twins, FLOOR)
    : null;
};

const changePeriod: Change = (layout, dice) =>
  layout.cells.includes(PLATE) || cellsWith(layout, DOORS.join("")).length === 0
    ? null
    : { ...layout, doorPeriod: dice.within(DOOR_PERIOD) };

/** The new cell must not touch the rest of the snake, or the drawn map could be read in two ways. */
const growSnake: Change = (layout, dice) => {
  const { frame, snake } = layout;
  const tail = snake.at(-1) as number;
  const fits = (cell: number): boolean =>
    isFree(layout, cell) &&
    !isOnBorder(frame, cell) &&
    sidesOf(frame, cell).every((side) => side === tail || !snake.includes(side));
  const next = dice.pick(sidesOf(frame, tail).filter(fits));
  return next === undefined || snake.length >= LONGEST_SNAKE ? null : { ...layout, snake: [...snake, next] };
};

const turnSnake: Change = (layout) => ({ ...layout, snake: layout.snake.toReversed() });

const moveSnake: Change = (layout, dice) =>
  withSnake(layout, dice, Math.max(MIN_LENGTH, layout.snake.length + dice.within([-1, 1])));

function withSnake(layout: Layout, dice: Dice, length: number): Layout | null {
  const head = dice.pick(cellsWith(layout, FLOOR).filter((cell) => !isOnBorder(layout.frame, cell)));
  let placed: Layout | null = head === undefined ? null : { ...layout, snake: [head] };
  while (placed && placed.snake.length < length) placed = growSnake(placed, dice);
  return placed;
}

/**
 * A change that is listed more often is tried more often. Wall flips are listed most, because most of them give an
 * untidy board.
 */
const CHANGES: readonly Change[] = [
  ...Array(5).fill(movePiece),
  ...Array(8).fill(flipWall),
  ...[addFood, addFood, removeFood, changePeriod],
  ...[moveSnake, moveSnake, moveSnake, growSnake, growSnake, turnSnake],
];
