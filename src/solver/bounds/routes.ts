import { NONE } from "../../autopilot/int-map.js";
import { type GraphNode, MoveGraph, TURNS, turned } from "../../autopilot/move-graph.js";
import type { Game } from "../../engine/game.js";
import { type Cell, DIRECTIONS } from "../../engine/grid.js";
import { cellAt, indexOf } from "../../engine/stage/board.js";
import type { Pair } from "../../engine/stage/stage.js";
import { headOf } from "../../engine/world.js";
import type { Work } from "../work.js";

/**
 * The distance of an unreachable pose. It is longer than any real route, and a sum of a hundred still fits in 32
 * bits.
 */
export const NO_ROUTE = 2 ** 24;
const POSES_PER_WORK = 40;

/** For each pose, the fewest moves to some goal. */
export type Distances = Int32Array;

/** Something that counts toward a mission, done in one particular way: an item entered from one side, or a gate. */
export interface Stop {
  /** Where the head is afterwards. */
  readonly pose: GraphNode;
  readonly distances: Distances;
}

/**
 * Shortest routes for a head that has no body and finds every door open. No real snake is quicker, so they give lower
 * bounds. The head still cannot reverse, so a dead end traps it as it would a real snake.
 */
export class Routes {
  private readonly graph: MoveGraph;
  /**
   * The moves that lead to each pose form a linked list. The first array holds each list's start, and the second its
   * links.
   */
  private readonly firstMoveTo: Int32Array;
  private readonly nextMoveAlike: Int32Array;
  private readonly queue: Int32Array;

  /** Null where the gates may yet appear at any of several sites, so that no distance is sure. */
  static of(game: Game): Routes | null {
    const { stage, gates } = game;
    const sites = stage.sites.indexes;
    if (stage.gates === "none") return new Routes(game, null);
    if (gates?.expires === null) return new Routes(game, gates.at);
    if (sites.length > 2) return null;
    return new Routes(game, [cellAt(stage, sites[0] as number), cellAt(stage, sites[1] as number)]);
  }

  private constructor(game: Game, pair: Pair | null) {
    const poses = 4 * game.stage.width * game.stage.height;
    this.graph = new MoveGraph(game.stage);
    this.graph.look({ ...game, gates: pair && { at: pair, expires: null, inUse: false } });
    this.firstMoveTo = new Int32Array(poses).fill(NONE);
    this.nextMoveAlike = new Int32Array(poses);
    this.queue = new Int32Array(poses);
    for (let move = 0; move < poses; move++) {
      const pose = this.graph.afterWaiting(move, 1);
      if (pose === NONE) continue;
      this.nextMoveAlike[move] = this.firstMoveTo[pose] as number;
      this.firstMoveTo[pose] = move;
    }
  }

  poseOf(game: Game): GraphNode {
    return this.graph.pose(headOf(game), game.heading);
  }

  /** The poses in which a head can come onto a cell. */
  arrivalsAt(cell: Cell): GraphNode[] {
    const first = 4 * indexOf(this.graph.stage, cell);
    return DIRECTIONS.map((_, side) => first + side).filter((pose) => this.firstMoveTo[pose] !== NONE);
  }

  /** Returns one stop for each way into a gate. */
  *gateStops(): Work<Stop[]> {
    const stops: Stop[] = [];
    for (const move of this.graph.entrances) {
      const distances = yield* this.distancesTo(
        TURNS.map((turn) => turned(move, turn)),
        1,
      );
      stops.push({ pose: this.graph.afterWaiting(move, 1), distances });
    }
    return stops;
  }

  /** The distances to the nearest of the `goals`, plus `extra` moves. The search runs backwards from the goals. */
  *distancesTo(goals: readonly GraphNode[], extra = 0): Work<Distances> {
    yield this.queue.length / POSES_PER_WORK;
    const { queue, firstMoveTo, nextMoveAlike } = this;
    const distances = new Int32Array(queue.length).fill(NO_ROUTE);
    for (const goal of goals) distances[goal] = extra;
    queue.set(goals);
    for (let read = 0, written = goals.length; read < written; read++) {
      const pose = queue[read] as GraphNode;
      for (
        let move = firstMoveTo[pose] as GraphNode;
        move !== NONE;
        move = nextMoveAlike[move] as GraphNode
      ) {
        for (let at = 0; at < TURNS.length; at++) {
          const before = turned(move, TURNS[at] as number);
          if (distances[before] !== NO_ROUTE) continue;
          distances[before] = (distances[pose] as number) + 1;
          queue[written++] = before;
        }
      }
    }
    return distances;
  }
}
