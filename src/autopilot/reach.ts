import { indexOf } from "../engine/board.js";
import type { Cell } from "../engine/grid.js";
import { Marks, NONE } from "./marks.js";
import { cellOf, type Pose, type Roads, TURNS, turned } from "./roads.js";

/**
 * The shortest routes from the head: a breadth-first search that goes only as far as it is asked to.
 * It crosses the body where the tail will have left, and never crosses poison.
 */
export class Reach {
  private readonly roads: Roads;
  /** By cell: the step in which the tail leaves it. */
  private readonly vacated: Marks;
  /** By cell: the step in which the head can be there. */
  private readonly steps: Marks;
  /** By cell: the move that gets there. */
  private readonly via: Int32Array;
  private readonly queue: Int32Array;
  private found = 0;
  private searched = 0;

  constructor(roads: Roads) {
    const area = roads.stage.width * roads.stage.height;
    this.roads = roads;
    this.vacated = new Marks(area);
    this.steps = new Marks(area);
    this.via = new Int32Array(area);
    this.queue = new Int32Array(area);
  }

  restart(): void {
    const { stage, game, head } = this.roads;
    this.vacated.clear();
    for (let at = 0; at < game.snake.length; at++) {
      this.vacated.set(indexOf(stage, game.snake[at] as Cell), game.snake.length - at);
    }
    this.steps.clear();
    this.steps.set(cellOf(head), 0);
    this.queue[0] = head;
    this.found = 1;
    this.searched = 0;
  }

  /** The steps to a cell, or `NONE` if it takes more than the limit. */
  stepsTo(cell: number, limit: number): number {
    while (this.steps.get(cell) === NONE && this.searchOn(limit));
    const steps = this.steps.get(cell);
    return steps <= limit ? steps : NONE;
  }

  /** The poses found so far, once all within this many steps are among them. */
  within(limit: number): Int32Array {
    while (this.searchOn(limit));
    return this.queue.subarray(0, this.found);
  }

  /** The moves to a cell that has been found. */
  routeTo(cell: number): Pose[] {
    const route: Pose[] = [];
    for (let at = cell; this.steps.get(at) > 0; at = cellOf(this.via[at] as Pose))
      route.push(this.via[at] as Pose);
    return route.reverse();
  }

  private searchOn(limit: number): boolean {
    if (this.searched === this.found) return false;
    const { roads, steps } = this;
    const from = this.queue[this.searched] as Pose;
    const step = steps.get(cellOf(from)) + 1;
    if (step > limit) return false;
    this.searched++;
    if (roads.itemAt(cellOf(from), step - 1)?.kind === "poison") return true;
    for (let turn = 0; turn < TURNS.length; turn++) {
      const move = turned(from, TURNS[turn] as number);
      const to = roads.after(move, step);
      if (to === NONE) continue;
      const cell = cellOf(to);
      if (steps.get(cell) !== NONE || this.vacated.get(cell) > step) continue;
      steps.set(cell, step);
      this.via[cell] = move;
      this.queue[this.found++] = to;
    }
    return true;
  }
}
