import type { Game, GameState } from "../engine/game.js";
import { indexOf } from "../engine/stage/board.js";
import { headOf, type Item } from "../engine/world.js";
import { IntMap, NONE } from "./int-map.js";
import { cellOf, type GraphNode, MoveGraph } from "./move-graph.js";

/** The move graph as the autopilot needs it: from the head of its one snake, with the items on it. */
export class SoloGraph extends MoveGraph {
  game!: GameState;
  head: GraphNode = NONE;
  /** How many cells of the snake, from its head, are joined without a gate between them. */
  joined = 0;
  private readonly itemNumbers = new IntMap(this.stage.width * this.stage.height);

  override look(game: Game): void {
    const { snake, gates, items } = game;
    super.look(game);
    this.game = game;
    this.effort += snake.length + items.length;
    this.head = this.pose(headOf(game), game.heading);
    this.joined = gates?.inUse ? this.joinedCells(snake) : snake.length;
    this.itemNumbers.clear();
    for (const [number, item] of items.entries()) this.itemNumbers.set(indexOf(this.stage, item.at), number);
  }

  /**
   * A lower bound on the steps from the head to this cell. It lets the caller skip a search for something too far
   * away.
   */
  fewestSteps(cell: number): number {
    const head = cellOf(this.head);
    const direct = this.distance(head, cell);
    let toGate = direct;
    let fromGate = direct;
    for (const entrance of this.entrances) {
      toGate = Math.min(toGate, this.distance(head, cellOf(entrance)) + 1);
      fromGate = Math.min(fromGate, this.distance(cellOf(this.throughGates.get(entrance)), cell));
    }
    return toGate > this.gateSteps ? direct : Math.min(direct, toGate + fromGate);
  }

  itemAt(cell: number, step: number): Item | null {
    const number = this.itemNumbers.get(cell);
    if (number === NONE) return null;
    const item = this.game.items[number] as Item;
    return step <= this.stepsLeft(item) ? item : null;
  }
}
