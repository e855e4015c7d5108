import type { Game } from "../../engine/game.js";

/** A split that luck alone gives less often than this is taken as real. */
export const SIGNIFICANT = 0.05;

/** The seeds on which the first player did better or worse, and the chance of so uneven a split between equals. */
export interface Split {
  readonly better: number;
  readonly worse: number;
  readonly p: number;
}

/** Who alone cleared; who was sooner where both did; who grew longer on an endless stage where neither did. */
export type Measure = "cleared" | "ticks" | "length";

/** Two players on the same seeds. Pairing them takes the luck of the seeds out of it. */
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
