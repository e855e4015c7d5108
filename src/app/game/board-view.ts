import { isOpen, openDoors, shownDoors } from "../../engine/doors.js";
import { passageAt } from "../../engine/gates.js";
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  directionTo,
  neighbour,
  opposite,
  sameCell,
} from "../../engine/grid.js";
import { type Board, cellAhead, onBoard } from "../../engine/stage/board.js";
import type { ItemKind } from "../../engine/stage/design.js";
import { ticksUntilSwitch } from "../../engine/stage/doors.js";
import type { Pair } from "../../engine/stage/stage.js";
import type { TickEvent } from "../../engine/world.js";
import { headOf, isOver, type Passage, type Snake, type World } from "../../engine/world.js";

/** An item or a pair of gates shows a warning for this many ticks before it expires. */
export const WARNING_TICKS = 6;

/** What is to be drawn on the board. */
export interface BoardView {
  /** This stays the same object while the stage is the same, so a front end can cache its drawing. */
  readonly terrain: Board;
  readonly tick: number;
  /** What the tick did, if it was played just now; null at a start or after a seek. */
  readonly events: readonly TickEvent[] | null;
  /** A snake that died before this tick is left out. */
  readonly snakes: readonly SnakeView[];
  /** The seat to keep in view, where the board does not fit. */
  readonly followed: number;
  /** The snake of the game being raced. It is faint, and touches nothing. */
  readonly ghost?: SnakeView;
  /** `ticksLeft` is set only near expiry. For gates it stays at 0 while a snake holds them in place. */
  readonly items: readonly {
    readonly kind: ItemKind;
    readonly at: Cell;
    readonly ticksLeft: number | null;
  }[];
  readonly gates: { readonly at: Pair; readonly ticksLeft: number | null } | null;
  /**
   * Doors are at cells where the terrain has an immune wall. `ticksLeft` counts the moves before they switch.
   */
  readonly doors: {
    readonly open: readonly Cell[];
    readonly shut: readonly Cell[];
    readonly ticksLeft: number | null;
  } | null;
  /** All plates are `pressed` while a snake lies on any of them. */
  readonly plates: { readonly at: readonly Cell[]; readonly pressed: boolean } | null;
}

/** The snake goes into `entry` and out of `exit`: gates, or cells just beyond an edge. */
export interface Crossing extends Pick<Passage, "entry" | "exit"> {
  /** True if the snake crosses an edge of the board and not a gate. */
  readonly wraps: boolean;
}

export interface SnakeView {
  readonly seat: number;
  /** From 0 to 3: which of four snakes it looks like. A player keeps theirs when seats change. */
  readonly look: number;
  /** From head to tail. */
  readonly cells: readonly Cell[];
  /** If the snake has just moved, this lists its cells and then the cells that it left. */
  readonly trail: readonly Cell[] | null;
  /**
   * The gates and edges that the body crosses. Key `i` is the crossing from cell `i + 1` to cell `i`, in
   * `trail` or else in `cells`. The keys ascend.
   */
  readonly crossings: ReadonlyMap<number, Crossing>;
  /** Where the head points. A queued turn shows at once. */
  readonly facing: Direction;
  readonly turning: boolean;
  /** Where the gate that the head is lined up with leads. */
  readonly passage: Passage | null;
  /** For a dead snake, the cell that killed it, or its head if that cell is off the board. */
  readonly fatalCell: Cell | null;
}

/** `previous` is the world before a tick that was played just now. */
export function boardView(
  world: World,
  previous: World | null,
  turns: readonly (Direction | undefined)[] = [],
): BoardView {
  const { stage, tick, items, gates } = world;
  const ticksLeft = (expires: number | null): number | null =>
    expires !== null && expires - tick <= WARNING_TICKS ? Math.max(0, expires - tick) : null;
  return {
    terrain: stage,
    tick,
    followed: 0,
    events: previous && world.events,
    snakes: world.snakes.flatMap(({ status }, seat) =>
      status !== "dead" || world.events.some((event) => event.type === "died" && event.seat === seat)
        ? [snakeView(world, previous, seat, turns[seat])]
        : [],
    ),
    doors: doorsView(world),
    plates: platesView(world),
    items: items.map(({ kind, at, expires }) => ({ kind, at, ticksLeft: ticksLeft(expires) })),
    gates: gates && { at: gates.at, ticksLeft: ticksLeft(gates.expires) },
  };
}

/** A player by turns has no rhythm to go by, so doors on a clock always show their moves left, in up to two digits. */
export function turnBoardView(world: World, previous: World | null): BoardView {
  const board = boardView(world, previous);
  const { doors, plates } = world.stage;
  if (!board.doors || !doors || plates.length > 0 || isOver(world)) return board;
  const ticksLeft = ticksUntilSwitch(doors, world.tick);
  return { ...board, doors: { ...board.doors, ticksLeft: ticksLeft < 100 ? ticksLeft : null } };
}

function doorsView(world: World): BoardView["doors"] {
  const { doors, plates } = world.stage;
  if (!doors) return null;
  const open = shownDoors(world);
  const ticksLeft = ticksUntilSwitch(doors, world.tick);
  // With a short period the warning covers only half of it, because a warning that is always on tells
  // nothing.
  const isSoon = ticksLeft <= Math.min(WARNING_TICKS, Math.ceil(doors.period / 2));
  return {
    open: doors[open],
    shut: doors[open === "A" ? "B" : "A"],
    ticksLeft: isSoon && plates.length === 0 && !isOver(world) ? ticksLeft : null,
  };
}

function platesView(world: World): BoardView["plates"] {
  const { plates } = world.stage;
  return plates.length > 0 ? { at: plates, pressed: shownDoors(world) === "B" } : null;
}

export function snakeView(world: World, previous: World | null, seat: number, turn?: Direction): SnakeView {
  const snake = world.snakes[seat] as Snake;
  const { heading, fatalCell, cause, passedAt } = snake;
  // A crash adds a tick, though the snake did not move in it.
  const crashed = cause !== null && cause !== "poisoned" && cause !== "timeout";
  const before = crashed ? null : previous;
  const trail = before && [headOf(snake), ...(before.snakes[seat] as Snake).snake];
  const lastPass = passedAt === null ? -1 : world.tick - Number(crashed) - passedAt;
  // The gates may have moved in this tick, because a dead snake does not hold them in place.
  const pair = world.events.find((event) => event.type === "gates-moved")?.from ?? world.gates?.at;
  return {
    seat,
    look: seat,
    cells: snake.snake,
    trail,
    crossings: crossingsOf(world.stage, trail ?? snake.snake, pair, lastPass),
    facing: turn ?? heading,
    turning: turn !== undefined,
    passage: snake.status === "playing" ? passageAhead(world, headOf(snake), turn ?? heading) : null,
    fatalCell: fatalCell && (onBoard(world.stage, fatalCell) ? fatalCell : headOf(snake)),
  };
}

/**
 * A gap between two cells of a snake means that it crossed a gate or an edge. A gate can also lead to an
 * adjacent cell and leave no gap, so `lastPass` gives the index of the latest pass.
 */
function crossingsOf(
  board: Board,
  cells: readonly Cell[],
  pair: Pair | undefined,
  lastPass: number,
): SnakeView["crossings"] {
  const crossings = new Map<number, Crossing>();
  const wayTo = (from: Cell, to: Cell): Direction | undefined =>
    DIRECTIONS.find((direction) => sameCell(cellAhead(board, from, direction), to));
  for (let index = 0; index + 1 < cells.length; index++) {
    const [newer, older] = [cells[index] as Cell, cells[index + 1] as Cell];
    if (index !== lastPass && Math.abs(newer[0] - older[0]) + Math.abs(newer[1] - older[1]) === 1) continue;
    const across = index === lastPass ? undefined : wayTo(older, newer);
    if (across)
      crossings.set(index, {
        entry: neighbour(older, across),
        exit: neighbour(newer, opposite(across)),
        wraps: true,
      });
    else if (pair) {
      const [exit, entry] = directionTo(pair[0], newer) && wayTo(older, pair[1]) ? pair : [pair[1], pair[0]];
      // A gate may be entered from across an edge.
      crossings.set(index, { entry: neighbour(older, wayTo(older, entry) ?? "up"), exit, wraps: false });
    }
  }
  return crossings;
}

function passageAhead(world: World, head: Cell, facing: Direction): Passage | null {
  const { stage, gates } = world;
  if (!gates) return null;
  const open = openDoors(world);
  let cell = cellAhead(stage, head, facing);
  while (isOpen(stage, cell, open) && !sameCell(cell, head)) cell = cellAhead(stage, cell, facing);
  return passageAt(stage, gates, cell, facing);
}
