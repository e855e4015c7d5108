import { canBeCleared, MOVES, type PositionGraph } from "./position-graph.js";
import type { Work } from "./work.js";

/** How many moves ahead the wanderer sees, where depth is measured. */
export const SIGHT = 6;

/** The probability is computed to this relative precision. */
const PRECISION = 1e-9;
/** This precision is enough to steer a search, and is reached much sooner. */
export const ROUGH_PRECISION = 0.01;
/** A wanderer may circle for very long before anything is decided. After this many steps in all, the count is given up. */
const MOST_STEPS = 200_000_000;
const STEPS_PER_WORK = 100;
const STEPS_TO_PREPARE = 8;
const ROUNDS_PER_PAUSE = 4;

/**
 * The probability that the wanderer clears the puzzle, or null if computing it takes too long. The wanderer is a
 * model player who takes a clear that is within `sight` moves, and otherwise picks evenly among the moves after which
 * it sees no certain death. The probability of standing on each position is passed along the moves until almost none
 * is undecided. Only basic arithmetic is used, in a fixed order, so every machine gets exactly the same result.
 */
export function* clearProbability(
  graph: PositionGraph,
  sight = SIGHT,
  precision = PRECISION,
): Work<number | null> {
  if (!canBeCleared(graph)) return 0;
  const { size, next, movesToClear } = graph;
  const runs = longestRuns(graph, sight);
  const open: number[] = [];
  const firstChoice = [0];
  const choices: number[] = [];
  const shares: number[] = [];
  // Two extra slots collect the probabilities of having won and of having lost.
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
  yield (STEPS_TO_PREPARE * size) / STEPS_PER_WORK;
  if (!choices.includes(lost)) return 1;

  const chances = new Float64Array(size + 2);
  const passOn = (): void => {
    for (let at = 0; at < open.length; at++) {
      const position = open[at] as number;
      const share = (chances[position] as number) * (shares[at] as number);
      if (share === 0) continue;
      chances[position] = 0;
      for (let choice = firstChoice[at] as number; choice < (firstChoice[at + 1] as number); choice++)
        (chances[choices[choice] as number] as number) += share;
    }
  };
  chances[slotOf(0)] = 1;
  for (let steps = 0; steps < MOST_STEPS; steps += ROUNDS_PER_PAUSE * open.length) {
    for (let round = 0; round < ROUNDS_PER_PAUSE; round++) passOn();
    let undecided = 0;
    for (let at = 0; at < open.length; at++) undecided += chances[open[at] as number] as number;
    yield (ROUNDS_PER_PAUSE * open.length) / STEPS_PER_WORK;
    if (undecided <= precision * (chances[won] as number)) return chances[won] as number;
  }
  return null;
}

/**
 * For each position, the longest run of safe moves from it, counted up to `most`. A position that can be cleared
 * counts as `most`.
 */
export function longestRuns(graph: PositionGraph, most: number): number[] {
  const { size, next } = graph;
  const runs = new Array<number>(size).fill(most);
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    // Most moves lead to a later position, so going backwards settles nearly all of them in one round.
    for (let position = size - 1; position >= 0; position--) {
      if (canBeCleared(graph, position)) continue;
      let run = 0;
      for (let move = MOVES * position; move < MOVES * (position + 1); move++) {
        const target = next[move] as number;
        if (target >= 0) run = Math.max(run, (runs[target] as number) + 1);
      }
      if (run >= (runs[position] as number)) continue;
      runs[position] = run;
      hasChanged = true;
    }
  }
  return runs;
}
