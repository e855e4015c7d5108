import type { Cell } from "../../engine/grid.js";
import { indexOf } from "../../engine/stage/board.js";
import { type ItemKind, MIN_LENGTH, totalItems } from "../../engine/stage/design.js";
import { hashBelow } from "../hash.js";
import { IntMap, NONE } from "../int-map.js";
import { cellOf, type GraphNode, TURNS, turned } from "../move-graph.js";
import { goalsOf } from "../needs.js";
import { SLACK } from "../route-finder.js";
import type { SafetyCheck } from "../safety-check.js";
import type { SoloGraph } from "../solo-graph.js";
import { type Lanes, layLanes } from "./lanes.js";

const NEVER = Number.POSITIVE_INFINITY;
/** A search returns this when it reaches its step limit with cells still to try. */
const TOO_FAR = -2;
/**
 * The body may cut off part of the floor if the tail reopens it within this many steps. The number was tuned on rooms
 * of 8 x 8 to 19 x 19.
 */
const SOON = 8;
/** How far the search for a way back goes before it tries from the other side. */
const FIRST_LIMIT = 24;
/**
 * The pilot prefers the longer way in one tick out of this many, so that no lap repeats for ever. With no item in
 * reach, it does so in one tick out of two.
 */
const DETOUR_ONE_IN = 256;

/** Returns null unless the mission is to fill at least half of the floor, and lanes can be laid on that floor. */
export function lanePilotFor(graph: SoloGraph): LanePilot | null {
  const { stage } = graph;
  const goals = goalsOf(stage);
  const { length, growth, gates } = goals;
  const floor = stage.floor.indexes;
  const fills = 2 * Math.max(length, stage.start.snake.length + growth) >= floor.length;
  if (!fills || totalItems(goals) > growth || gates > 0 || stage.items.growth === 0) return null;
  const lanes = layLanes(floor, stage.width * stage.height, (cell, side) => {
    const next = graph.beside(cell, side);
    return next !== NONE && graph.isDoor(next) ? NONE : next;
  });
  return lanes && new LanePilot(graph, lanes);
}

/** Fills a floor by keeping to its lanes. At a crossing it takes the way to the nearest growth that cuts no floor off. */
export class LanePilot {
  private readonly graph: SoloGraph;
  private readonly lanes: Lanes;
  /** For each slot (see `Lanes.slot`), the step in which the tail leaves it. */
  private readonly vacated: IntMap;
  /** For each cell, the step in which the search reached it. */
  private readonly steps: IntMap;
  private readonly queue: Int32Array;
  /** For each entry of the queue, the first cell of the route to it. */
  private readonly firstSteps: Int32Array;

  constructor(graph: SoloGraph, lanes: Lanes) {
    const area = lanes.along.length;
    this.graph = graph;
    this.lanes = lanes;
    this.vacated = new IntMap(area);
    this.steps = new IntMap(area);
    this.queue = new Int32Array(area);
    this.firstSteps = new Int32Array(area);
  }

  /** Undefined if no move along a lane is safe: the snake is not in lane yet, or too short for the poison there. */
  move(safety: SafetyCheck): GraphNode | undefined {
    const { graph } = this;
    const isSafe = this.placeSnake() && graph.game.snake.length > MIN_LENGTH;
    const moves = TURNS.map((turn) => turned(graph.head, turn));
    return this.waysOn()
      .flatMap((cell) => moves.filter((move) => cellOf(graph.after(move, 1)) === cell))
      .find((move) => isSafe || safety.forecast([move], SLACK).safe);
  }

  /** Notes where the snake lies, and says whether all of it is in lane. */
  private placeSnake(): boolean {
    const { stage, game } = this.graph;
    const { along, across, slot } = this.lanes;
    this.vacated.clear();
    let inLane = true;
    let ahead = NONE;
    for (let at = 0; at < game.snake.length; at++) {
      const cell = indexOf(stage, game.snake[at] as Cell);
      if (ahead !== NONE && along[cell] !== ahead && across[cell] !== ahead) inLane = false;
      if (this.vacated.get(slot[cell] as number) !== NONE) inLane = false;
      else this.vacated.set(slot[cell] as number, game.snake.length - at);
      ahead = cell;
    }
    return inLane;
  }

  /** The cells that the lanes let the head take, the better first. */
  private waysOn(): number[] {
    const { graph, lanes } = this;
    const head = cellOf(graph.head);
    const ways = [lanes.along[head], lanes.across[head]] as [number, number];
    const open = ways.filter((cell) => this.canEnter(cell, 1));
    if (open.length < 2) return open;
    const best = this.wayToGrowth(ways);
    const isDetour = hashBelow(graph.game.tick, best === NONE ? 2 : DETOUR_ONE_IN) === 0;
    if ((best === ways[1]) !== isDetour) ways.reverse();
    return this.leadsBack(...ways) && !this.holds(ways[0], 1, "poison") ? ways : ways.reverse();
  }

  private canEnter(cell: number, step: number): boolean {
    if (cell === NONE) return false;
    const vacated = this.vacated.get(this.lanes.slot[cell] as number);
    if (vacated !== step) return vacated < step;
    // Eating an item on a spare cell would keep the tail in that same slot and trap the snake, so that item is eaten
    // last.
    return !this.holds(cell, step, "growth") || this.graph.game.snake.length >= this.lanes.capacity;
  }

  private holds(cell: number, step: number, kind: ItemKind): boolean {
    return this.graph.itemAt(cell, step)?.kind === kind;
  }

  private wayToGrowth(ways: readonly number[]): number {
    const { graph } = this;
    let limit = 0;
    for (const item of graph.game.items) {
      const steps = graph.stepsLeft(item);
      if (item.kind === "growth" && graph.fewestSteps(indexOf(graph.stage, item.at)) <= steps)
        limit = Math.max(limit, steps);
    }
    const way = this.search(ways, limit, NEVER, (cell, step) => this.holds(cell, step, "growth"));
    return way === TOO_FAR ? NONE : way;
  }

  /**
   * Whether the branch that is not taken can still be reached afterwards. This is the bridge test of Fleury's
   * algorithm for walking every edge of a graph. The test fails if that branch leads only back here, and not on to
   * the tail. Searching from both branches in turn avoids exploring the whole of the larger side.
   */
  private leadsBack(taken: number, other: number): boolean {
    const { slot } = this.lanes;
    if (slot[taken] === slot[other]) return true;
    const isTail = (cell: number): boolean => this.vacated.get(slot[cell] as number) !== NONE;
    for (let limit = FIRST_LIMIT; ; limit *= 2) {
      let way = this.search([taken], limit, SOON, (cell) => cell === other);
      if (way === TOO_FAR) way = this.search([other], limit, SOON, isTail, taken);
      if (way !== TOO_FAR) return way !== NONE;
    }
  }

  /**
   * Returns whichever of `firsts` leads along the lanes to a goal soonest, `NONE` if none does, or `TOO_FAR`. The
   * search may cross the body where the tail will have left by then, and by step `wait` at the latest.
   */
  private search(
    firsts: readonly number[],
    limit: number,
    wait: number,
    isGoal: (cell: number, step: number) => boolean,
    barred: number = NONE,
  ): number {
    const { graph, steps, queue, firstSteps, lanes } = this;
    steps.clear();
    if (barred !== NONE) steps.set(barred, 0);
    for (const cell of firsts) steps.set(cell, 1);
    queue.set(firsts);
    firstSteps.set(firsts);
    for (let searched = 0, found = firsts.length; searched < found; searched++) {
      const cell = queue[searched] as number;
      const step = steps.get(cell);
      if (step > limit) return TOO_FAR;
      if (isGoal(cell, step)) return firstSteps[searched] as number;
      graph.effort += 2;
      for (let way = 0; way < 2; way++) {
        const next = (way === 0 ? lanes.along : lanes.across)[cell] as number;
        if (!this.canEnter(next, Math.min(step + 1, wait)) || steps.get(next) !== NONE) continue;
        steps.set(next, step + 1);
        firstSteps[found] = firstSteps[searched] as number;
        queue[found++] = next;
      }
    }
    return NONE;
  }
}
