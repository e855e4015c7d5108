import { indexOf } from "../../engine/stage/board.js";
import type { Stage } from "../../engine/stage/stage.js";
import { isPlaying } from "../../engine/world.js";
import { NONE } from "../int-map.js";
import { cellOf, type GraphNode, MoveGraph, type Sight } from "../move-graph.js";

const graphs = new WeakMap<Stage, MoveGraph>();

/**
 * The move graph together with the bodies of all living snakes. All outlooks of a stage share one graph, so only the
 * latest one is valid.
 */
export class Outlook {
  readonly graph: MoveGraph;
  /** For each cell, the first step in which no snake that lies there now is in the way. */
  readonly freeFrom: Int32Array;

  constructor(readonly sight: Sight) {
    const { stage, snakes } = sight;
    this.graph = graphs.get(stage) ?? new MoveGraph(stage);
    graphs.set(stage, this.graph);
    this.graph.look(sight);
    this.freeFrom = new Int32Array(stage.width * stage.height);
    for (const { snake } of snakes.filter(isPlaying))
      for (const [index, cell] of snake.entries()) this.freeFrom[indexOf(stage, cell)] = snake.length - index;
  }

  /**
   * Like the graph's `after`, but also returns `NONE` if a snake is in the way. Every tail is assumed to leave
   * `grown` steps late.
   */
  safelyAfter(move: GraphNode, step: number, grown = 0, pressedUntil = this.graph.pressedUntil): GraphNode {
    const pose = this.graph.after(move, step, pressedUntil);
    return pose === NONE || (this.freeFrom[cellOf(pose)] as number) > step - grown ? NONE : pose;
  }
}
