import type { Cell } from "../engine/grid.js";
import { indexOf } from "../engine/stage/board.js";
import { IntMap, NONE } from "./int-map.js";
import { cellOf, type GraphNode, TURNS, turned } from "./move-graph.js";
import type { SoloGraph } from "./solo-graph.js";

/**
 * The number of cells kept between head and tail, except in an emergency. A growth item may still appear and hold the
 * tail back.
 */
export const SLACK = 1;

/**
 * The shortest routes from the head: a breadth-first search that goes only as far as it is asked to.
 * It crosses the body where the tail will have left, and never crosses poison.
 */
export class RouteFinder {
  private readonly graph: SoloGraph;
  private readonly waitsForDoors: boolean;
  /** For each cell of the body, the first step in which the tail has left it, allowing for `SLACK`. */
  private readonly vacated: IntMap;
  /** For each cell, the earliest step in which the head can be there. */
  private readonly steps: IntMap;
  /** For each cell, the move that enters it. */
  private readonly via: Int32Array;
  /** For each cell, the last step in which a plate is still pressed if the snake takes the route to that cell. */
  private readonly pressedUntil: Int32Array;
  private readonly queue: Int32Array;
  private found = 0;
  private searched = 0;

  /** With `waitsForDoors` it goes through shut doors too, to tell where to wait. */
  constructor(graph: SoloGraph, waitsForDoors = false) {
    const area = graph.stage.width * graph.stage.height;
    this.graph = graph;
    this.waitsForDoors = waitsForDoors;
    this.vacated = new IntMap(area);
    this.steps = new IntMap(area);
    this.via = new Int32Array(area);
    this.pressedUntil = new Int32Array(area);
    this.queue = new Int32Array(area);
  }

  restart(): void {
    const { stage, game, head } = this.graph;
    this.vacated.clear();
    for (let at = 0; at < game.snake.length; at++) {
      this.vacated.set(indexOf(stage, game.snake[at] as Cell), game.snake.length - at + SLACK);
    }
    this.steps.clear();
    this.steps.set(cellOf(head), 0);
    this.pressedUntil[cellOf(head)] = this.graph.pressedUntil;
    this.queue[0] = head;
    this.found = 1;
    this.searched = 0;
  }

  /** The steps to a cell, or `NONE` if it takes more than the limit. */
  stepsTo(cell: number, limit: number): number {
    if (this.graph.fewestSteps(cell) <= limit) this.search(cell, limit);
    const steps = this.steps.get(cell);
    return steps <= limit ? steps : NONE;
  }

  /** Of the empty cells within this many steps, the one nearest to the aim; the head's if there is none. */
  nearestTo(aim: number, limit: number): number {
    const { graph } = this;
    this.search(cellOf(graph.head) === aim ? NONE : aim, limit);
    let nearest = cellOf(graph.head);
    let least = Number.POSITIVE_INFINITY;
    for (let at = 1; at < this.found; at++) {
      const cell = cellOf(this.queue[at] as GraphNode);
      if (this.steps.get(cell) > limit) break;
      const distance = graph.distance(cell, aim);
      if (distance >= least || graph.itemAt(cell, 1)) continue;
      nearest = cell;
      least = distance;
    }
    return nearest;
  }

  /** The moves to a cell that has been found. */
  routeTo(cell: number): GraphNode[] {
    const route: GraphNode[] = [];
    for (let at = cell; this.steps.get(at) > 0; at = cellOf(this.via[at] as GraphNode))
      route.push(this.via[at] as GraphNode);
    return route.reverse();
  }

  /** Goes on from where it last stopped, until it finds the goal or comes to the limit. */
  private search(goal: number, limit: number): void {
    const { graph, steps, vacated, via, pressedUntil, queue } = this;
    let { searched, found } = this;
    for (; searched < found && (goal === NONE || steps.get(goal) === NONE); searched++) {
      const from = queue[searched] as GraphNode;
      const step = steps.get(cellOf(from)) + 1;
      if (step > limit) break;
      if (graph.itemAt(cellOf(from), step - 1)?.kind === "poison") continue;
      const pressed = pressedUntil[cellOf(from)] as number;
      for (let turn = 0; turn < TURNS.length; turn++) {
        const move = turned(from, TURNS[turn] as number);
        const to = this.waitsForDoors ? graph.afterWaiting(move, step) : graph.after(move, step, pressed);
        if (to === NONE) continue;
        const cell = cellOf(to);
        if (steps.get(cell) !== NONE || vacated.get(cell) > step) continue;
        steps.set(cell, step);
        via[cell] = move;
        pressedUntil[cell] = graph.pressedAfter(cell, step, graph.game.snake.length, pressed);
        queue[found++] = to;
      }
    }
    this.searched = searched;
    this.found = found;
  }
}
