import type { Causes, Tally } from "./tally.js";

/** How a stage goes when the autopilot plays it clumsily. */
export interface Difficulty {
  readonly games: number;
  readonly cleared: number;
  /** The built-in stage whose clear rate is nearest. */
  readonly nearest: string;
  readonly causes: Causes;
}

/**
 * For each campaign, in playing order, the clumsy autopilot's clear rate on each stage, as `check` itself reports it.
 * Null marks a puzzle that the autopilot cannot clear. When two stages are equally near, the first is chosen, so the
 * course comes first: players know its stages best.
 */
export const CLUMSY_RATES: Readonly<Record<string, readonly (number | null)[]>> = {
  course: [93.5, 90.5, 86, 81, 72, 68, 61.5, 59, 52, 52, 42.5, 38, 38, 23.5],
  classic: [96.5, 80.5, 61, 46],
  adventure: [90.5, 49.5, 60, 66, null, 81.5, 50, 52.5, 55, null, 39, 33.5],
};

export function difficultyOf(clumsy: Tally): Difficulty {
  const { games, cleared } = clumsy;
  return { games, cleared, nearest: nearestStage((100 * cleared) / games), causes: clumsy.causes() };
}

function nearestStage(percent: number): string {
  return Object.entries(CLUMSY_RATES)
    .flatMap(([campaign, rates]) =>
      rates.flatMap((rate, index) =>
        rate === null ? [] : { id: `${campaign}/${index + 1}`, gap: Math.abs(rate - percent) },
      ),
    )
    .reduce((nearest, stage) => (stage.gap < nearest.gap ? stage : nearest)).id;
}
