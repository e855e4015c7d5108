import type { Cell, Direction } from "../../engine/grid.js";
import { indexOf } from "../../engine/stage/board.js";
import { type ItemKind, MIN_LENGTH } from "../../engine/stage/design.js";
import { headOf, type Snake } from "../../engine/world.js";
import { NONE } from "../int-map.js";
import { cellOf, directionOf, type GraphNode, TURNS, turned } from "../move-graph.js";
import { type Flood, flood } from "./flood.js";
import type { Outlook } from "./outlook.js";
import { type Target, targetsOf } from "./wants.js";

/** A move that does not crash at once, and the cells that lie near beyond it. */
export interface Option extends Flood {
  readonly move: GraphNode;
  readonly direction: Direction;
  readonly pose: GraphNode;
  readonly cell: number;
}

/** Stands for "unreachable": it is more steps than any route takes. */
export const NEVER = 100_000;
/**
 * Each option's flood fill stops at this many cells, which covers an arena. Beyond that, all three options share one
 * search.
 */
const NEAR_CELLS = 600;
/** These are in steps: the detour worth making to avoid unwanted poison, and how far ahead an escape is looked for. */
const POISON_DETOUR = 6;
const FORESIGHT = 10;
const SHORTEST_COIL = 8;

/** What the rivals know about one snake in this tick: its targets, and how soon each of its moves reaches each cell. */
export class Racer {
  readonly length: number;
  readonly head: number;
  readonly tail: number;
  /** The cell that going straight on leads to, or `NONE` for a wall or a shut door. */
  readonly ahead: number;
  readonly targets: readonly Target[];
  readonly options: Option[] = [];
  private readonly growth: number[];
  /** The cells of the poison that it does not need. */
  private readonly poison: number[];
  private far: Flood | undefined;
  private nearest: number | undefined;

  constructor(
    private readonly outlook: Outlook,
    readonly snake: Snake,
  ) {
    const { stage, items } = outlook.sight;
    const cellsOf = (wanted: ItemKind): number[] =>
      items.filter(({ kind }) => kind === wanted).map(({ at }) => indexOf(stage, at));
    this.length = snake.snake.length;
    this.head = indexOf(stage, headOf(snake));
    this.tail = indexOf(stage, snake.snake.at(-1) as Cell);
    this.targets = targetsOf(outlook, snake);
    this.growth = cellsOf("growth");
    this.poison = cellsOf("poison").filter((cell) => !this.wants(cell));
    const straight = outlook.graph.pose(headOf(snake), snake.heading);
    this.ahead = cellOf(outlook.graph.after(straight, 1));
    for (const turn of TURNS) {
      const move = turned(straight, turn);
      const pose = outlook.safelyAfter(move, 1);
      if (pose === NONE || this.delayAt(cellOf(pose)) === NEVER) continue;
      const { steps, firstMoves, cells } = flood(outlook, this, [move], hasNearCells);
      const direction = directionOf(move);
      this.options.push({ steps, firstMoves, cells, move, direction, pose, cell: cellOf(pose) });
    }
  }

  wants(cell: number): boolean {
    return this.targets.some((target) => target.cell === cell);
  }

  /** Whether it is long enough to ring an item, and its head is just behind its tail. */
  get isCoiled(): boolean {
    return this.length >= SHORTEST_COIL && this.options.some(({ steps }) => (steps[this.tail] || NEVER) <= 2);
  }

  /** The step in which an option gets to a target, or `NEVER` if it is too late or there is no way. */
  arrival(option: Option, { cell, lastStep }: Target): number {
    let step = option.steps[cell];
    if (!step && option.cells.length >= NEAR_CELLS) {
      this.far ??= this.floodToTargets();
      if (this.far.firstMoves[cell] === (option.move & 3)) step = this.far.steps[cell];
    }
    return step && step <= lastStep ? step : NEVER;
  }

  /** The step in which it could get to its nearest target. */
  get nextArrival(): number {
    this.nearest ??= this.soonest(this.targets);
    return this.nearest;
  }

  /** The step in which any of these options gets to any of these targets. */
  soonest(targets: readonly Target[], options: readonly Option[] = this.options): number {
    let soonest = NEVER;
    for (const option of options)
      for (const target of targets) soonest = Math.min(soonest, this.arrival(option, target));
    return soonest;
  }

  /** Whether it may hold this cell after the next tick: with its head, or with a tail that stays as it grows. */
  mayHold(cell: number): boolean {
    const isTail = cell === this.tail;
    return this.options.some(
      (option) => option.cell === cell || (isTail && this.growth.includes(option.cell)),
    );
  }

  /**
   * Returns 0 if the snake can keep moving and has either its tail to follow or plenty of room. Otherwise, the sooner
   * it would be stuck, the higher the number.
   */
  trapRisk({ pose, cells, steps }: Option): number {
    const ample = Math.min(3 * this.length, NEAR_CELLS);
    const shortOfRoom = steps[this.tail] ? 0 : Math.max(0, 1 - cells.length / ample);
    return FORESIGHT - this.survival(pose, FORESIGHT) + shortOfRoom;
  }

  /** How many steps, up to `most`, it can go on from a pose, if the others only get out of the way. */
  survival(
    pose: GraphNode,
    most: number,
    path: number[] = [],
    grown = 0,
    pressedUntil = this.outlook.graph.pressedUntil,
  ): number {
    const step = path.push(cellOf(pose));
    const growth = grown + Number(this.growth.includes(cellOf(pose)));
    const pressed = this.outlook.graph.pressedAfter(cellOf(pose), step, this.length + growth, pressedUntil);
    let best = step;
    for (const turn of TURNS) {
      if (best >= most) break;
      const next = this.outlook.safelyAfter(turned(pose, turn), step + 1, growth, pressed);
      if (next === NONE || this.delayAt(cellOf(next)) === NEVER) continue;
      if (!path.includes(cellOf(next), 1 - this.length - growth))
        best = Math.max(best, this.survival(next, most, path, growth, pressed));
    }
    path.pop();
    return best;
  }

  delayAt(cell: number): number {
    if (!this.poison.includes(cell)) return 0;
    return this.length > MIN_LENGTH ? POISON_DETOUR : NEVER;
  }

  private floodToTargets(): Flood {
    const moves = this.options.map(({ move }) => move);
    return flood(this.outlook, this, moves, ({ steps }, step) =>
      this.targets.every(({ cell, lastStep }) => steps[cell] || lastStep < step),
    );
  }
}

function hasNearCells({ cells }: Flood): boolean {
  return cells.length >= NEAR_CELLS;
}

/**
 * Scores how close an option is to the floor as a whole, and so to wherever the next item appears. A typical score on
 * an arena is 15.
 */
export function openness({ cells, steps }: Option): number {
  const count = Math.min(cells.length, NEAR_CELLS);
  let sum = 0;
  for (let at = 0; at < count; at++) sum += 1 / (10 + (steps[cells[at] as number] as number));
  return sum;
}
