import { indexOf } from "../engine/stage/board.js";
import { NONE } from "./int-map.js";
import type { MoveGraph } from "./move-graph.js";

/** The centre of gravity of each region of the floor, worked out when the snake first waits there. */
export class RegionCentres {
  private readonly graph: MoveGraph;
  private readonly byCell: Int32Array;

  constructor(graph: MoveGraph) {
    this.graph = graph;
    this.byCell = new Int32Array(graph.stage.width * graph.stage.height).fill(NONE);
  }

  /** The middle of this cell's region, which may be a wall. */
  of(cell: number): number {
    if (this.byCell[cell] === NONE) this.survey(cell);
    return this.byCell[cell] as number;
  }

  private survey(start: number): void {
    const { graph, byCell } = this;
    const { width } = graph.stage;
    const region = [start];
    byCell[start] = start;
    let x = 0;
    let y = 0;
    for (const cell of region) {
      x += cell % width;
      y += Math.floor(cell / width);
      for (let side = 0; side < 4; side++) {
        const next = graph.beside(cell, side);
        if (next === NONE) continue;
        if (byCell[next] === NONE) region.push(next);
        byCell[next] = start;
      }
    }
    const middle = indexOf(graph.stage, [Math.round(x / region.length), Math.round(y / region.length)]);
    for (const cell of region) byCell[cell] = middle;
  }
}
