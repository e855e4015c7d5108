import type { Game } from "../engine/game.js";
import { hasRandomness } from "../engine/stage/randomness.js";
import { type LowerBound, lowerBound } from "./bounds/lower-bound.js";
import { type BestSoFar, scout } from "./scouts.js";
import { Search } from "./search.js";
import { stateKeys } from "./state-key.js";
import { Task, type Work } from "./work.js";

export interface Solution {
  readonly verdict: "solved" | "impossible" | "unknown";
  /** A clear, one letter a tick, and its length. */
  readonly moves: string | null;
  readonly ticks: number | null;
  /** It is proved that no shorter clear exists. */
  readonly shortest: boolean;
  /** How many states the searches examined. */
  readonly states: number;
}

/**
 * The memory limit of the exact search. With the scouts, the bounds' tables and uncollected garbage, the process
 * stays under 500 MB.
 */
const MOST_BYTES = 150e6;
/**
 * The exact search does this much work before the scouts start, which is enough to prove most puzzles. It is seldom
 * enough for a stage with randomness, so those get no head start.
 */
const HEAD_START = 60_000;
/**
 * Once a solution is known, the exact search does this many times as much work as the scouts. Until then they do
 * equal amounts.
 */
const SHARE_WITH_A_CLEAR = 4;

/**
 * Alternates an exact search, which proves the verdict, with the scouts, which find a solution for it to beat. It may
 * be stopped at any point.
 */
export class Proof implements BestSoFar {
  /** How many games the scouts have looked at. The exact search counts its own. */
  states = 0;
  private start: Game;
  private best: string | null = null;
  private exact: Search | undefined;

  constructor(start: Game) {
    this.start = start;
    if (start.status === "cleared") this.best = "";
  }

  get bestTick(): number {
    return this.start.tick + (this.best?.length ?? Number.POSITIVE_INFINITY);
  }

  /** No clear has fewer moves. */
  get fewestMoves(): number {
    if (this.start.status !== "playing") return this.bestTick - this.start.tick;
    return Math.min(this.exact?.promisedTick ?? this.start.tick + 1, this.bestTick) - this.start.tick;
  }

  get solution(): Solution {
    const { best, isSettled } = this;
    return {
      verdict: best !== null ? "solved" : isSettled ? "impossible" : "unknown",
      moves: best,
      ticks: best?.length ?? null,
      shortest: best !== null && isSettled,
      states: this.states + (this.exact?.states ?? 0),
    };
  }

  offer(moves: string): void {
    if (this.start.tick + moves.length >= this.bestTick) return;
    this.best = moves;
    if (this.exact) this.exact.tickToBeat = this.bestTick;
  }

  /** Ends with a proof, or when memory has run out. `origin` is the earliest game that `fallBackTo` will be given. */
  *run(origin: Game = this.start): Work {
    const bound = yield* lowerBound(origin);
    const exact = new Search({ bound, keyOf: stateKeys(origin.stage), guess: (_, least) => least });
    this.exact = exact;
    if (this.start.status === "playing") exact.begin(this.start);
    yield* this.takeTurns(exact, bound);
  }

  /** Once a game is proved lost, goes on from an earlier game of the same play, and keeps what it has learnt. */
  *fallBackTo(earlier: Game): Work {
    const exact = this.exact as Search;
    this.start = earlier;
    exact.begin(earlier);
    while (!this.isSettled && exact.bytes < MOST_BYTES) yield this.expand(exact);
  }

  private get isSettled(): boolean {
    return this.start.tick + this.fewestMoves >= this.bestTick;
  }

  private *takeTurns(exact: Search, bound: LowerBound): Work {
    const scouts = scout(this.start, bound, this);
    let scoutsAreDone = false;
    let scoutsLead = hasRandomness(this.start.stage) ? 0 : HEAD_START;
    while (!this.isSettled) {
      const hasRoom = exact.bytes < MOST_BYTES;
      if (hasRoom && (scoutsAreDone || scoutsLead > 0)) {
        const work = this.expand(exact);
        scoutsLead -= work;
        yield work;
      } else if (scoutsAreDone) return;
      else {
        const { done, value } = scouts.next();
        scoutsAreDone = done === true;
        scoutsLead += (value ?? 0) * (this.best === null ? 1 : SHARE_WITH_A_CLEAR);
        yield value ?? 0;
      }
    }
  }

  private expand(exact: Search): number {
    const work = exact.expand();
    if (exact.clear !== null) this.offer(exact.clear);
    return work;
  }
}

/** A `Proof` in slices, for a caller with a clock. `solution` is the best so far. */
export class Solver extends Task<void> {
  readonly proof: Proof;

  constructor(game: Game) {
    const proof = new Proof(game);
    super(proof.run());
    this.proof = proof;
  }

  get solution(): Solution {
    return this.proof.solution;
  }
}
