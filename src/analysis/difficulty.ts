import type { Causes, Tally } from "./tally.js";

/** How a stage goes when the autopilot plays it clumsily. */
export interface Difficulty {
  readonly games: number;
  readonly cleared: number;
  /** The built-in stage whose clear rate is nearest. */
  readonly nearest: string;
  readonly causes: Causes;
}

/** By campaign, in playing order: the percentages that `scripts/measure-stages.ts` gives as "Cleared clumsily". */
export const CLUMSY_RATES: Readonly<Record<string, readonly number[]>> = {
  classic: [95.9, 81.9, 60.6, 46.9],
  course: [95.1, 93.0, 85.5, 84.5, 79.5, 71.7, 63.3, 58.9, 55.6, 52.2, 46.2, 43.2, 36.3, 29.0],
};

export function difficultyOf(clumsy: Tally): Difficulty {
  const { games, cleared } = clumsy;
  return { games, cleared, nearest: nearestStage((100 * cleared) / games), causes: clumsy.causes() };
}

function nearestStage(percent: number): string {
  return Object.entries(CLUMSY_RATES)
    .flatMap(([campaign, rates]) =>
      rates.map((rate, index) => ({ id: `${campaign}/${index + 1}`, gap: Math.abs(rate - percent) })),
    )
    .reduce((nearest, stage) => (stage.gap < nearest.gap ? stage : nearest)).id;
}
