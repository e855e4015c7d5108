import type { Cell } from "../engine/grid.js";
import { indexOf } from "../engine/stage/board.js";
import { ITEM_RULES, MIN_LENGTH } from "../engine/stage/design.js";
import { IntMap, NONE } from "./int-map.js";
import { BACK, cellOf, type GraphNode, LEFT, RIGHT, STRAIGHT, turned } from "./move-graph.js";
import type { SoloGraph } from "./solo-graph.js";

/**
 * The search tries the turns in both of these orders. Always turning one way first follows the body round to the
 * tail.
 */
const HANDS = [
  [RIGHT, STRAIGHT, LEFT],
  [LEFT, STRAIGHT, RIGHT],
] as const;

/** Marks a cell from which the search found no way on. */
const BLIND = 2 ** 30;

/**
 * A stage with doors may have no loop that stays open. There a route counts as safe if the snake survives for its own
 * length plus one cycle of the doors. This is the most steps that a cycle counts for.
 */
const LONGEST_ROUND = 64;

/** The imagined snake after one of its moves. */
interface Moment {
  readonly pose: GraphNode;
  /** The head's index on the trail, which is the current body (with the tail at 0) followed by the imagined moves. */
  readonly place: number;
  readonly length: number;
  /** The first index on the trail after the latest gate or door. A loop through either would not stay open. */
  readonly joinedFrom: number;
  /** The step in which the head last entered a plate. It is 0 or less if that happened before the imagined moves. */
  readonly plateStep: number;
  readonly closesLoop: boolean;
  turnsTried: number;
}

/** What becomes of a snake that takes a route. */
export interface Forecast {
  /** Whether the snake can go on to a loop at least as long as itself, and so circle for ever. */
  readonly safe: boolean;
  /** The number of steps to that loop or, if there is none, the most steps that the snake was seen to survive. */
  readonly steps: number;
}

/** Plays routes out with an imagined snake, among the items and gates that are on the board now. */
export class SafetyCheck {
  private readonly graph: SoloGraph;
  /** For each cell, the latest index at which it appears on the trail. */
  private readonly places: IntMap;

  constructor(graph: SoloGraph) {
    this.graph = graph;
    this.places = new IntMap(graph.stage.width * graph.stage.height);
  }

  survives(route: readonly GraphNode[]): boolean {
    return this.follow(route, 0) !== null;
  }

  /** `slack` is the number of cells to keep between head and tail all the way. */
  forecast(route: readonly GraphNode[], slack: number): Forecast {
    let steps = 0;
    for (const hand of HANDS) {
      const end = this.follow(route, slack);
      if (!end) break;
      const forecast = this.seekLoop(end, hand, slack);
      if (forecast.safe) return forecast;
      steps = Math.max(steps, forecast.steps);
    }
    return { safe: false, steps };
  }

  private follow(route: readonly GraphNode[], slack: number): Moment | null {
    const { stage, game, head, joined } = this.graph;
    const { length } = game.snake;
    this.graph.effort += length;
    this.places.clear();
    for (let at = 0; at < length; at++)
      this.places.set(indexOf(stage, game.snake[at] as Cell), length - 1 - at);
    const door = stage.doors ? game.snake.findIndex((cell) => this.graph.isDoor(indexOf(stage, cell))) : NONE;
    const joinedFrom = Math.max(this.gatesLast() ? 0 : length - joined, door === NONE ? 0 : length - door);
    let moment: Moment | null = {
      pose: head,
      place: length - 1,
      length,
      joinedFrom,
      plateStep: this.graph.pressedUntil - length,
      closesLoop: false,
      turnsTried: 0,
    };
    for (const move of route) moment = moment && this.advance(moment, move, slack);
    return moment;
  }

  /**
   * Looks for a loop, depth first. It never returns to a cell that failed, so it takes linear time but may miss a
   * loop.
   */
  private seekLoop(start: Moment, hand: readonly number[], slack: number): Forecast {
    const trail = [start];
    const { doors } = this.graph.stage;
    const farEnough = doors
      ? start.place + start.length + Math.min(2 * doors.period, LONGEST_ROUND)
      : Number.POSITIVE_INFINITY;
    let steps = this.stepOf(start.place);
    while (trail.length > 0) {
      const moment = trail[trail.length - 1] as Moment;
      if (moment.turnsTried === hand.length) {
        this.places.set(cellOf(moment.pose), BLIND);
        trail.pop();
        continue;
      }
      const next = this.advance(moment, turned(moment.pose, hand[moment.turnsTried++] as number), slack);
      if (!next) continue;
      if (next.closesLoop || next.place > farEnough) return { safe: true, steps: this.stepOf(next.place) };
      steps = Math.max(steps, this.stepOf(next.place));
      trail.push(next);
    }
    return { safe: false, steps };
  }

  /** Null if the move is fatal. */
  private advance(from: Moment, move: GraphNode, slack: number): Moment | null {
    const { graph } = this;
    const place = from.place + 1;
    const step = this.stepOf(place);
    const pose =
      move === turned(from.pose, BACK) ? NONE : graph.after(move, step, from.plateStep + from.length);
    if (pose === NONE) return null;
    const before = this.places.get(cellOf(pose));
    if (before !== NONE && before > place - from.length - slack) return null;
    const eaten = before === NONE ? graph.itemAt(cellOf(pose), step) : null;
    const length = from.length + (eaten ? ITEM_RULES[eaten.kind].length : 0);
    if (length < MIN_LENGTH) return null;
    this.places.set(cellOf(pose), place);
    let { joinedFrom } = from;
    if (graph.isDoor(cellOf(pose))) joinedFrom = place + 1;
    else if (graph.leavesFloor(move) && !this.gatesLast()) joinedFrom = place;
    const plateStep = graph.isPlate(cellOf(pose)) ? step : from.plateStep;
    return { pose, place, length, joinedFrom, plateStep, closesLoop: before >= joinedFrom, turnsTried: 0 };
  }

  private gatesLast(): boolean {
    return this.graph.gateSteps === Number.POSITIVE_INFINITY;
  }

  private stepOf(place: number): number {
    return place + 1 - this.graph.game.snake.length;
  }
}
