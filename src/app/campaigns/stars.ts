import type { StagePace } from "../../engine/stage/design.js";
import type { Records } from "../storage/records.js";
import type { Stars } from "../view.js";
import { type Campaign, designOf, type Level, levelsOf } from "./campaign.js";
import { PARS } from "./pars.js";

export const MOST_STARS = 3;
/**
 * The most ticks that earn two or three stars, in tenths of par. Whole numbers avoid rounding errors at the
 * boundary.
 */
const TENTHS: Readonly<Record<number, number>> = { 2: 16, 3: 11 };

/** What stars are measured against. */
export interface Par {
  readonly ticks: number;
  /** A puzzle has no time pressure to allow for, so its third star needs par exactly. */
  readonly pace: StagePace;
}

export function parOf(level: Level): Par | undefined {
  const builtIn = PARS[level.campaign.id ?? ""]?.[level.index];
  if (builtIn !== undefined) return { ticks: builtIn, pace: "clock" };
  const { par, pace, mission } = designOf(level);
  // An endless game is measured by its length.
  return par === null || mission === "endless" ? undefined : { ticks: par, pace };
}

/** The most ticks that earn two stars, or three. */
export function ticksFor(stars: number, { ticks, pace }: Par): number {
  if (stars === MOST_STARS && pace === "turns") return ticks;
  return Math.floor((ticks * (TENTHS[stars] as number)) / 10);
}

/** The stars for a clear in this many ticks. Undefined ticks mean that there is no clear. */
export function starsFor(ticks: number | undefined, par: Par): number {
  if (ticks === undefined) return 0;
  return ticks <= ticksFor(3, par) ? 3 : ticks <= ticksFor(2, par) ? 2 : 1;
}

/** The stars of the best record at any speed, or undefined for a stage with no par. */
export function starsOf(records: Records, level: Level): Stars | undefined {
  const par = parOf(level);
  return par === undefined
    ? undefined
    : { earned: starsFor(records.of(level)[0]?.ticks, par), most: MOST_STARS };
}

export function totalStars(records: Records, ...campaigns: Campaign[]): Stars | undefined {
  const all = campaigns.flatMap(levelsOf).flatMap((level) => starsOf(records, level) ?? []);
  const earned = all.reduce((sum, stars) => sum + stars.earned, 0);
  return all.length > 0 ? { earned, most: MOST_STARS * all.length } : undefined;
}
