import { NONE, type Outlook, TURNS, turned } from "./outlook.js";

/** How soon a head could be anywhere. */
export interface Flood {
  /** By cell, a gate's too: the step in which it is entered, or 0 if it was not reached. */
  readonly steps: Uint16Array;
  /** By cell: the direction of the first move on the way there. */
  readonly firstMoves: Uint8Array;
  /** Nearest first. */
  readonly cells: readonly number[];
}

/** In steps. A door that stays shut for longer is as good as a wall. */
const LONGEST_DELAY = 50;

/**
 * Breadth first, from these first moves, until `isEnough`. A pose that a door or `delayAt` holds up goes round the
 * queue until its step comes.
 */
export function flood(
  outlook: Outlook,
  moves: readonly number[],
  delayAt: (cell: number) => number,
  isEnough: (sofar: Flood, step: number) => boolean,
): Flood {
  const { freeFrom } = outlook;
  const steps = new Uint16Array(freeFrom.length);
  const firstMoves = new Uint8Array(freeFrom.length);
  const cells: number[] = [];
  const result = { steps, firstMoves, cells };
  let queue: number[] = [];

  const enter = (move: number, step: number, firstMove: number): void => {
    const pose = outlook.after(move, step);
    const cell = pose >> 2;
    if (pose === NONE || (freeFrom[cell] as number) > step) return;
    const gate = outlook.gateEntered(move);
    if (gate !== NONE && !steps[gate]) {
      steps[gate] = step;
      firstMoves[gate] = firstMove;
    }
    if (steps[cell]) return;
    const delay = delayAt(cell) + outlook.doorWait(cell, step);
    if (delay > LONGEST_DELAY) return;
    steps[cell] = step + delay;
    firstMoves[cell] = firstMove;
    cells.push(cell);
    queue.push(pose);
  };

  for (const move of moves) enter(move, 1, move & 3);
  for (let step = 2; queue.length > 0 && !isEnough(result, step); step++) {
    const poses = queue;
    queue = [];
    for (const pose of poses) {
      if ((steps[pose >> 2] as number) >= step) queue.push(pose);
      else for (const turn of TURNS) enter(turned(pose, turn), step, firstMoves[pose >> 2] as number);
    }
  }
  return result;
}
