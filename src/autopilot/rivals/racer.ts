import { DIRECTIONS, type Direction } from "../../engine/grid.js";
import { indexOf } from "../../engine/stage/board.js";
import { MIN_LENGTH } from "../../engine/stage/design.js";
import { headOf, type Snake } from "../../engine/world.js";
import { NONE, type Outlook, TURNS, turned } from "./outlook.js";
import { type Target, targetsOf } from "./wants.js";

/** A move that does not crash at once, and what lies beyond it. */
export interface Option {
  readonly direction: Direction;
  readonly pose: number;
  /** By cell: the step in which the head could be there, or 0 if it was not reached. */
  readonly steps: Int32Array;
  /** The poses reached, nearest first. */
  readonly reached: readonly number[];
}

/** A search goes beyond so many cells only until it finds a target. */
const ENOUGH_CELLS = 600;
/** In steps: the detour that is worth making round unwanted poison, and the longest wait for a door. */
const POISON_DETOUR = 6;
const LONGEST_WAIT = 50;

/** One snake's part of the outlook: what it wants, and how soon each move gets it anywhere. */
export class Racer {
  readonly targets: readonly Target[];
  readonly options: Option[] = [];
  readonly length: number;
  /** The cells of the poison that it does not want. */
  private readonly poison: number[];

  constructor(
    readonly outlook: Outlook,
    readonly snake: Snake,
  ) {
    const { stage, items } = outlook.sight;
    this.length = snake.snake.length;
    this.targets = targetsOf(outlook, snake);
    this.poison = items
      .filter(({ kind }) => kind === "poison")
      .map(({ at }) => indexOf(stage, at))
      .filter((cell) => !this.targets.some((target) => target.cell === cell));
    const head = 4 * indexOf(stage, headOf(snake)) + DIRECTIONS.indexOf(snake.heading);
    for (const turn of TURNS) {
      const move = turned(head, turn);
      const pose = outlook.safelyAfter(move, 1);
      if (pose !== NONE && !this.isPoisonedAt(pose >> 2)) this.options.push(this.explore(move, pose));
    }
  }

  /** The step in which an option gets to a target, or infinity if it is too late or there is no way. */
  arrival({ steps }: Option, { cell, lastStep }: Target): number {
    const step = steps[cell] as number;
    return step > 0 && step <= lastStep ? step : Number.POSITIVE_INFINITY;
  }

  nearest(option: Option): number {
    return Math.min(...this.targets.map((target) => this.arrival(option, target)));
  }

  /** How many steps, up to `most`, it can go on from a pose, if the others only get out of the way. */
  survival(pose: number, most: number, path: number[] = []): number {
    const step = path.push(pose >> 2);
    let best = step;
    for (const turn of TURNS) {
      if (best >= most) break;
      const next = this.outlook.safelyAfter(turned(pose, turn), step + 1);
      if (next === NONE || path.includes(next >> 2, -this.length) || this.isPoisonedAt(next >> 2)) continue;
      best = Math.max(best, this.survival(next, most, path));
    }
    path.pop();
    return best;
  }

  private isPoisonedAt(cell: number): boolean {
    return this.length <= MIN_LENGTH && this.poison.includes(cell);
  }

  /** Breadth first. A pose that is held up, by a door or by poison, goes round the queue until its step comes. */
  private explore(firstMove: number, firstPose: number): Option {
    const { outlook, poison, length } = this;
    const steps = new Int32Array(outlook.freeFrom.length);
    const reached: number[] = [];
    let queue: number[] = [];
    const enter = (move: number, pose: number, step: number): void => {
      const cell = pose >> 2;
      const gate = outlook.gateEntered(move);
      if (gate !== NONE) steps[gate] ||= step;
      if (steps[cell]) return;
      const wait = poison.includes(cell) ? POISON_DETOUR : outlook.doorWait(cell, step);
      if (wait > LONGEST_WAIT || this.isPoisonedAt(cell)) return;
      steps[cell] = step + wait;
      reached.push(pose);
      queue.push(pose);
    };
    const option = { direction: DIRECTIONS[firstMove & 3] as Direction, pose: firstPose, steps, reached };
    enter(firstMove, firstPose, 1);
    for (let step = 2; queue.length > 0; step++) {
      const hasRoom = reached.length > Math.max(ENOUGH_CELLS, 2 * length);
      if (hasRoom && this.targets.every(({ lastStep }) => lastStep < step)) break;
      if (hasRoom && Number.isFinite(this.nearest(option))) break;
      const poses = queue;
      queue = [];
      for (const pose of poses) {
        if ((steps[pose >> 2] as number) >= step) queue.push(pose);
        else
          for (const turn of TURNS) {
            const move = turned(pose, turn);
            const next = outlook.after(move, step);
            if (next !== NONE && (outlook.freeFrom[next >> 2] as number) <= step) enter(move, next, step);
          }
      }
    }
    return option;
  }
}
