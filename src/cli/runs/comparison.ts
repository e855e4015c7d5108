import type { Game } from "../../engine/game.js";

/** The significance level: a difference counts as real if its p-value is below this. */
export const SIGNIFICANT = 0.05;

/**
 * The numbers of seeds on which the first player did better and worse, and the probability of so uneven a
 * split between equal players.
 */
export interface Split {
  readonly better: number;
  readonly worse: number;
  readonly p: number;
}

/**
 * What two games are compared by: clearing if only one cleared, ticks if both did, and length on an endless
 * stage if neither did.
 */
export type Measure = "cleared" | "ticks" | "length";

/** Compares two players seed by seed, which removes the luck of the seeds. */
export class Comparison {
  private readonly counts = { cleared: [0, 0], ticks: [0, 0], length: [0, 0] };

  add(first: Game, second: Game): void {
    const clears = [first, second].map(({ status }) => Number(status === "cleared")) as [number, number];
    if (clears[0] !== clears[1]) this.count("cleared", clears[0] - clears[1]);
    else if (clears[0]) this.count("ticks", second.tick - first.tick);
    else if (first.stage.mission === "endless")
      this.count("length", first.score.bestLength - second.score.bestLength);
  }

  splits(): Record<Measure, Split> {
    const split = ([better = 0, worse = 0]: number[]): Split => ({
      better,
      worse,
      p: signTest(better, worse),
    });
    const { cleared, ticks, length } = this.counts;
    return { cleared: split(cleared), ticks: split(ticks), length: split(length) };
  }

  private count(measure: Measure, lead: number): void {
    if (lead !== 0) (this.counts[measure][lead > 0 ? 0 : 1] as number)++;
  }
}

/** The exact two-sided sign test. It works in logarithms, as 2^-n is 0 beyond a thousand games. */
export function signTest(better: number, worse: number): number {
  const count = better + worse;
  let logChance = -count * Math.LN2;
  let tail = 0;
  for (let wins = 0; wins <= Math.min(better, worse); wins++) {
    tail += Math.exp(logChance);
    logChance += Math.log((count - wins) / (wins + 1));
  }
  return Number(Math.min(1, 2 * tail).toPrecision(3));
}
