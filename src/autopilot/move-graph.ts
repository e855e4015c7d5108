import { isPlate } from "../engine/doors.js";
import type { Game } from "../engine/game.js";
import { passageAt } from "../engine/gates.js";
import { type Cell, DIRECTIONS, type Direction, neighbour, opposite } from "../engine/grid.js";
import { cellAhead, FLOOR, indexOf, onBoard, terrainAt } from "../engine/stage/board.js";
import { DOORS } from "../engine/stage/design.js";
import { openByClock, ticksUntilSwitch } from "../engine/stage/doors.js";
import type { Pair, Stage } from "../engine/stage/stage.js";
import { type Gates, type Item, isPlaying, type World } from "../engine/world.js";
import { IntMap, NONE } from "./int-map.js";

/** A cell's index and a direction, packed into one number: where a head is, or the move it makes from there. */
export type GraphNode = number;

export const cellOf = (pose: GraphNode): number => pose >> 2;
export const directionOf = (pose: GraphNode): Direction => DIRECTIONS[pose & 3] as Direction;
export const turned = (pose: GraphNode, quarters: number): GraphNode => (pose & ~3) | ((pose + quarters) & 3);

/** Quarter turns clockwise. */
export const STRAIGHT = 0;
export const RIGHT = 1;
export const BACK = 2;
export const LEFT = 3;
/** The turns that are not fatal in themselves. */
export const TURNS = [STRAIGHT, RIGHT, LEFT] as const;

/** The parts of a world that a player can see. The state of the random number generator is left out. */
export type Sight = Pick<World, "stage" | "tick" | "items" | "gates" | "snakes">;

/**
 * Predicts where each move leads in the coming ticks, as far as a player can tell. The autopilot, the rivals and the
 * solver all share this model of walls, edges, gates, doors and plates, and each deals with snakes' bodies itself.
 * Step 1 is the next tick.
 */
export class MoveGraph {
  readonly stage: Stage;
  /** The moves that enter a gate. */
  entrances: GraphNode[] = [];
  /** The last step in which the gates are sure to be there. */
  gateSteps = 0;
  /** The last step in which the snakes, as they lie now, still press a plate. It is 0 if they press none. */
  pressedUntil = 0;
  /**
   * Counts the moves examined and the snake cells visited since the graph was made, to measure work without a clock.
   */
  effort = 0;
  private tick = 0;
  private readonly doors: Int8Array;
  private readonly plates: ReadonlySet<number>;
  private readonly overFloor: Int32Array;
  protected readonly throughGates: IntMap;
  /** The cell of the gate that each of `entrances` enters. */
  private gatesEntered: number[] = [];
  private pair: Pair | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
    this.doors = doorsByCell(stage);
    this.plates = new Set(stage.plates.map((plate) => indexOf(stage, plate)));
    this.overFloor = floorMoves(stage, this.doors);
    this.throughGates = new IntMap(4 * stage.width * stage.height);
  }

  look(state: Game | Sight): void {
    const { tick, gates, items } = state;
    const snakes = "snakes" in state ? state.snakes.filter(isPlaying) : [state];
    this.tick = tick;
    if (gates?.at !== this.pair) this.joinGates(gates);
    this.gateSteps = gates ? Math.max(this.stepsLeft(gates), 1) : 0;
    this.pressedUntil = 0;
    for (const { snake } of snakes) {
      if (gates?.inUse) {
        // Gates in use stay until the tail is through them. Any poison eaten on the way makes that happen sooner.
        const poison = items.filter(({ kind }) => kind === "poison").length;
        this.gateSteps = Math.max(this.gateSteps, snake.length - this.joinedCells(snake) - poison);
      }
      const onPlate = this.plates.size > 0 ? snake.findIndex((cell) => isPlate(this.stage, cell)) : NONE;
      if (onPlate !== NONE) this.pressedUntil = Math.max(this.pressedUntil, snake.length - onPlate);
    }
  }

  pose(cell: Cell, direction: Direction): GraphNode {
    return 4 * indexOf(this.stage, cell) + DIRECTIONS.indexOf(direction);
  }

  /**
   * The head's pose after making this move in that step, or `NONE` for a wall or a door that is shut by then. A route
   * that has crossed a plate passes its own `pressedUntil`.
   */
  after(move: GraphNode, step: number, pressedUntil = this.pressedUntil): GraphNode {
    const pose = this.afterWaiting(move, step);
    return pose !== NONE && this.doorWait(cellOf(pose), step, pressedUntil) > 0 ? NONE : pose;
  }

  /** As `after`, for a snake that finds every door open. */
  afterWaiting(move: GraphNode, step: number): GraphNode {
    this.effort++;
    const pose = this.overFloor[move] as GraphNode;
    return pose === NONE && step <= this.gateSteps ? this.throughGates.get(move) : pose;
  }

  /**
   * How many steps a head that reaches this cell in this step must wait for the door to open. It is infinite for a
   * door that needs a plate.
   */
  doorWait(cell: number, step: number, pressedUntil: number): number {
    const { doors } = this.stage;
    if (!doors || !this.isDoor(cell)) return 0;
    const kind = DOORS[this.doors[cell] as number];
    if (this.plates.size > 0) {
      if (kind === "A") return Math.max(0, pressedUntil + 1 - step);
      return step <= pressedUntil ? 0 : Number.POSITIVE_INFINITY;
    }
    // Whether a door lets a move through depends on the tick that the move starts from.
    const tick = this.tick + step - 1;
    return kind === openByClock(doors, tick) ? 0 : ticksUntilSwitch(doors, tick);
  }

  /** A route's `pressedUntil`, once a snake of this length has entered the cell in that step. */
  pressedAfter(cell: number, step: number, length: number, pressedUntil: number): number {
    return this.isPlate(cell) ? Math.max(pressedUntil, step + length) : pressedUntil;
  }

  /** The floor or door on a side of a cell, counted as in `DIRECTIONS`, or `NONE`. */
  beside(cell: number, side: number): number {
    return cellOf(this.overFloor[4 * cell + side] as GraphNode);
  }

  isDoor(cell: number): boolean {
    return this.doors[cell] !== NONE;
  }

  isPlate(cell: number): boolean {
    return this.plates.size > 0 && this.plates.has(cell);
  }

  leavesFloor(move: GraphNode): boolean {
    return this.overFloor[move] === NONE;
  }

  /** The cell of the gate that one of the `entrances` enters. */
  gateEntered(entrance: GraphNode): number {
    return this.gatesEntered[this.entrances.indexOf(entrance)] as number;
  }

  /** The steps between two cells if there were no walls. */
  distance(a: number, b: number): number {
    const { width, height, edges } = this.stage;
    const across = Math.abs((a % width) - (b % width));
    const down = Math.abs(((a / width) | 0) - ((b / width) | 0));
    return edges === "wrap"
      ? Math.min(across, width - across) + Math.min(down, height - down)
      : across + down;
  }

  /** How many cells of a snake, from its head, are joined without a gate between them. */
  joinedCells(snake: readonly Cell[]): number {
    const indexAt = (at: number): number => indexOf(this.stage, snake[at] as Cell);
    const gap = snake.findIndex((_, at) => at > 0 && this.distance(indexAt(at), indexAt(at - 1)) !== 1);
    return gap === NONE ? snake.length : gap;
  }

  stepsLeft({ expires }: Item | Gates): number {
    return expires === null ? Number.POSITIVE_INFINITY : expires - this.tick;
  }

  private isWalkable(cell: Cell): boolean {
    const { stage } = this;
    return terrainAt(stage, cell) === FLOOR || (onBoard(stage, cell) && this.isDoor(indexOf(stage, cell)));
  }

  private joinGates(gates: Gates | null): void {
    this.pair = gates?.at;
    this.entrances = [];
    this.gatesEntered = [];
    this.throughGates.clear();
    for (const gate of gates?.at ?? []) {
      for (const side of DIRECTIONS) {
        const passage = passageAt(this.stage, gates, gate, opposite(side));
        const before = cellAhead(this.stage, gate, side);
        if (!passage || !this.isWalkable(before)) continue;
        const move = this.pose(before, opposite(side));
        this.entrances.push(move);
        this.gatesEntered.push(indexOf(this.stage, gate));
        this.throughGates.set(move, this.pose(neighbour(passage.exit, passage.heading), passage.heading));
      }
    }
  }
}

/**
 * For each move, the pose that it leads to when every door is open, or `NONE`. This works on cell indexes, because
 * [x, y] arrays are slow on the largest maps.
 */
function floorMoves(stage: Stage, doors: Int8Array): Int32Array {
  const { width } = stage;
  const wraps = stage.edges === "wrap";
  const terrain = stage.map.join("");
  const area = terrain.length;
  const moves = new Int32Array(4 * area).fill(NONE);
  const isWalkable = (cell: number): boolean => terrain[cell] === FLOOR || doors[cell] !== NONE;
  const join = (from: number, to: number, direction: number): void => {
    if (!isWalkable(to)) return;
    moves[4 * from + direction] = 4 * to + direction;
    moves[turned(4 * to + direction, BACK)] = turned(4 * from + direction, BACK);
  };
  const [right, down] = [DIRECTIONS.indexOf("right"), DIRECTIONS.indexOf("down")];
  for (let cell = 0; cell < area; cell++) {
    if (!isWalkable(cell)) continue;
    if ((cell + 1) % width > 0) join(cell, cell + 1, right);
    else if (wraps) join(cell, cell + 1 - width, right);
    if (wraps || cell + width < area) join(cell, (cell + width) % area, down);
  }
  return moves;
}

/** For each cell, the index in `DOORS` of its kind of door, or `NONE`. */
function doorsByCell(stage: Stage): Int8Array {
  const doors = new Int8Array(stage.width * stage.height).fill(NONE);
  for (const [number, kind] of DOORS.entries()) {
    for (const cell of stage.doors?.[kind] ?? []) doors[indexOf(stage, cell)] = number;
  }
  return doors;
}
