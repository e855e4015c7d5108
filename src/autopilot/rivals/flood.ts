import { NONE } from "../int-map.js";
import { cellOf, type GraphNode, TURNS, turned } from "../move-graph.js";
import type { Outlook } from "./outlook.js";

/** The result of a flood fill from a snake's head: how soon the head could reach each cell. */
export interface Flood {
  /** For each cell, including gates, the step in which it is entered, or 0 if it was not reached. */
  readonly steps: Uint16Array;
  /** For each cell, the direction of the first move on the way there. */
  readonly firstMoves: Uint8Array;
  /** The cells that were reached, nearest first. */
  readonly cells: readonly number[];
}

/** A door that stays shut for more than this many steps is treated as a wall. */
const LONGEST_DELAY = 50;

/** All flood fills reuse this queue, because there are about a dozen of them in each tick. */
const queue: GraphNode[] = [];

/** The snake from whose head the flood fill starts. */
export interface Runner {
  readonly length: number;
  /** The steps that it would go out of its way to keep off a cell. */
  delayAt(cell: number): number;
}

/**
 * Searches breadth first from these first moves until `isEnough` returns true. A pose that has to wait for a door or
 * a delay is put back on the queue until its step comes.
 */
export function flood(
  { graph, freeFrom }: Outlook,
  runner: Runner,
  moves: readonly GraphNode[],
  isEnough: (sofar: Flood, step: number) => boolean,
): Flood {
  const area = freeFrom.length;
  // The two arrays share one buffer, because buffers are slow to allocate and to garbage-collect.
  const buffer = new ArrayBuffer(3 * area);
  const steps = new Uint16Array(buffer, 0, area);
  const firstMoves = new Uint8Array(buffer, 2 * area);
  /**
   * For each cell, the last step in which a plate is still pressed after the route there. Null on a stage without
   * plates.
   */
  const presses = graph.stage.plates.length > 0 ? new Int32Array(area) : null;
  const cells: number[] = [];
  const result = { steps, firstMoves, cells };
  let queued = 0;

  const enter = (move: GraphNode, step: number, firstMove: number, pressedUntil: number): void => {
    const pose = graph.afterWaiting(move, step);
    const cell = cellOf(pose);
    if (pose === NONE || (freeFrom[cell] as number) > step) return;
    const gate = graph.leavesFloor(move) ? graph.gateEntered(move) : NONE;
    if (gate !== NONE && !steps[gate]) {
      steps[gate] = step;
      firstMoves[gate] = firstMove;
    }
    if (steps[cell]) return;
    const delay = runner.delayAt(cell) + graph.doorWait(cell, step, pressedUntil);
    if (delay > LONGEST_DELAY) return;
    steps[cell] = step + delay;
    firstMoves[cell] = firstMove;
    if (presses) presses[cell] = graph.pressedAfter(cell, step + delay, runner.length, pressedUntil);
    cells.push(cell);
    queue[queued++] = pose;
  };

  for (const move of moves) enter(move, 1, move & 3, graph.pressedUntil);
  for (let step = 2, next = 0; next < queued && !isEnough(result, step); step++) {
    for (const end = queued; next < end; next++) {
      const pose = queue[next] as GraphNode;
      const cell = cellOf(pose);
      if ((steps[cell] as number) >= step) queue[queued++] = pose;
      else {
        const firstMove = firstMoves[cell] as number;
        const pressedUntil = presses?.[cell] ?? 0;
        for (let turn = 0; turn < TURNS.length; turn++) {
          const move = turned(pose, TURNS[turn] as number);
          // Most moves lead over the floor to a cell that has been reached already.
          const beside = graph.beside(cell, move & 3);
          if (beside === NONE || !steps[beside]) enter(move, step, firstMove, pressedUntil);
        }
      }
    }
  }
  return result;
}
