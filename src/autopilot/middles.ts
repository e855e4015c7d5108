import { indexOf } from "../engine/board.js";
import { NONE } from "./marks.js";
import { cellOf, type Roads } from "./roads.js";

/** The centre of gravity of each region of the floor, worked out when the snake first waits there. */
export class Middles {
  private readonly roads: Roads;
  private readonly byCell: Int32Array;

  constructor(roads: Roads) {
    this.roads = roads;
    this.byCell = new Int32Array(roads.stage.width * roads.stage.height).fill(NONE);
  }

  /** The middle of this cell's region, which may be a wall. */
  of(cell: number): number {
    if (this.byCell[cell] === NONE) this.survey(cell);
    return this.byCell[cell] as number;
  }

  private survey(start: number): void {
    const { roads, byCell } = this;
    const { width } = roads.stage;
    const region = [start];
    byCell[start] = start;
    let x = 0;
    let y = 0;
    for (const cell of region) {
      x += cell % width;
      y += Math.floor(cell / width);
      for (let move = 4 * cell; cellOf(move) === cell; move++) {
        if (roads.leavesFloor(move)) continue;
        const next = cellOf(roads.after(move, 1));
        if (byCell[next] === NONE) region.push(next);
        byCell[next] = start;
      }
    }
    const middle = indexOf(roads.stage, [Math.round(x / region.length), Math.round(y / region.length)]);
    for (const cell of region) byCell[cell] = middle;
  }
}
