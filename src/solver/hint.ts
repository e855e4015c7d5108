import type { Game } from "../engine/game.js";
import type { Direction } from "../engine/grid.js";
import { moveAfter } from "../formats/replay/moves.js";
import { Proof } from "./solver.js";
import { Task, until, type Work } from "./work.js";

export type Hint =
  /** The next move of a shortest clear or, on a stage too large to prove that, of the shortest one found. */
  | { readonly kind: "move"; readonly direction: Direction; readonly movesLeft: number }
  /** The game is lost, and could last be won so many moves ago. */
  | { readonly kind: "back"; readonly moves: number }
  | { readonly kind: "impossible" }
  | { readonly kind: "unknown" };

/** After the first amount of work (about a second), any solution is accepted. After the second, the search gives up. */
const WORK_FOR_SHORTEST = 600_000;
const MOST_WORK = 3_000_000;
const UNKNOWN: Hint = { kind: "unknown" };

/** Finds a hint for the last game of a history, which runs from the start, a move at a time. */
export class HintSearch extends Task<Hint> {
  private readonly proof: Proof;

  constructor(history: readonly Game[]) {
    const proof = new Proof(history.at(-1) as Game);
    super(findHint(history, proof));
    this.proof = proof;
  }

  /** All the moves of the clear whose first move is the hint. Null for any other hint. */
  get clear(): string | null {
    return this.hint.kind === "move" ? this.proof.solution.moves : null;
  }

  get hint(): Hint {
    return this.result ?? UNKNOWN;
  }
}

/** `clear` holds the moves that are still to be made. */
export function hintOfClear(clear: string): Hint {
  return { kind: "move", direction: moveAfter(clear, 0) as Direction, movesLeft: clear.length };
}

function* findHint(history: readonly Game[], proof: Proof): Work<Hint> {
  const hasClear = (): boolean => proof.bestTick < Number.POSITIVE_INFINITY;
  yield* until(proof.run(history[0]), (spent) => spent > (hasClear() ? WORK_FOR_SHORTEST : MOST_WORK));
  const { moves } = proof.solution;
  if (moves) return hintOfClear(moves);
  for (let back = 1; proof.solution.verdict === "impossible"; back++) {
    const earlier = history.at(-1 - back);
    if (!earlier) return { kind: "impossible" };
    yield* until(proof.fallBackTo(earlier), (spent) => hasClear() || spent > MOST_WORK);
    if (hasClear()) return { kind: "back", moves: back };
  }
  return UNKNOWN;
}
