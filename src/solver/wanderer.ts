import { canBeCleared, MOVES, type PositionGraph } from "./position-graph.js";
import type { Work } from "./work.js";

/** How many moves ahead the wanderer sees, where depth is measured. */
export const SIGHT = 6;

/** The chance is known to within this share of itself. */
const PRECISION = 1e-9;
/** A wanderer may circle for very long before anything is decided. After this many steps in all, the count is given up. */
const MOST_STEPS = 200_000_000;
const STEPS_PER_WORK = 100;

/**
 * The chance that the wanderer clears the puzzle, or null if it takes too long to count. The wanderer takes a clear that
 * is in sight. Otherwise it picks evenly among the moves after which it sees no certain death.
 *
 * The chance of standing on each position is passed along the moves until next to none is left undecided. Only sums and
 * quotients are used, in a fixed order, so every machine gets the same bits.
 */
export function* clearChance(graph: PositionGraph, sight = SIGHT): Work<number | null> {
  if (!canBeCleared(graph)) return 0;
  const { size, next, movesToClear } = graph;
  const runs = yield* longestRuns(graph, sight);
  const open: number[] = [];
  const firstChoice = [0];
  const choices: number[] = [];
  const shares: number[] = [];
  // Two more slots gather the chance that has been decided.
  const [won, lost] = [size, size + 1];
  const slotOf = (position: number): number =>
    (movesToClear[position] as number) <= sight ? won : canBeCleared(graph, position) ? position : lost;
  for (let position = 0; position < size; position++) {
    if (slotOf(position) !== position) continue;
    const before = choices.length;
    for (let move = MOVES * position; move < MOVES * (position + 1); move++) {
      const target = next[move] as number;
      if (target >= 0 && (runs[target] as number) >= sight - 1) choices.push(slotOf(target));
    }
    open.push(position);
    firstChoice.push(choices.length);
    shares.push(1 / (choices.length - before));
  }
  if (!choices.includes(lost)) return 1;

  const chances = new Float64Array(size + 2);
  chances[slotOf(0)] = 1;
  for (let steps = 0; steps < MOST_STEPS; steps += open.length) {
    for (let at = 0; at < open.length; at++) {
      const position = open[at] as number;
      const share = (chances[position] as number) * (shares[at] as number);
      if (share === 0) continue;
      chances[position] = 0;
      for (let choice = firstChoice[at] as number; choice < (firstChoice[at + 1] as number); choice++)
        (chances[choices[choice] as number] as number) += share;
    }
    let undecided = 0;
    for (let at = 0; at < open.length; at++) undecided += chances[open[at] as number] as number;
    yield open.length / STEPS_PER_WORK;
    if (undecided <= PRECISION * (chances[won] as number)) return chances[won] as number;
  }
  return null;
}

/** By position: the longest run of legal moves that starts there, counted up to `most`. A clear is a run without end. */
export function* longestRuns({ size, next, movesToClear }: PositionGraph, most: number): Work<Int32Array> {
  const runs = new Int32Array(size);
  for (let length = 1; length <= most; length++) {
    for (let position = 0; position < size; position++) {
      let goesOn = movesToClear[position] !== Number.POSITIVE_INFINITY;
      for (let move = MOVES * position; !goesOn && move < MOVES * (position + 1); move++) {
        const target = next[move] as number;
        goesOn = target >= 0 && (runs[target] as number) >= length - 1;
      }
      if (goesOn) runs[position] = length;
    }
    yield size / STEPS_PER_WORK;
  }
  return runs;
}
