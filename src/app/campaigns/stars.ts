import type { Records } from "../storage/records.js";
import type { Stars } from "../view.js";
import { type Campaign, type Level, levelsOf } from "./campaign.js";
import { PARS } from "./pars.js";

export const MOST_STARS = 3;
/** Of par, in tenths, by stars. Whole numbers keep the edge exact. */
const TENTHS: Readonly<Record<number, number>> = { 2: 16, 3: 11 };

export function parOf({ campaign, index }: Level): number | undefined {
  return PARS[campaign.id ?? ""]?.[index];
}

/** The most ticks that earn two stars, or three. */
export function ticksFor(stars: number, par: number): number {
  return Math.floor((par * (TENTHS[stars] as number)) / 10);
}

/** For a clear in so many ticks, or for none. */
export function starsFor(ticks: number | undefined, par: number): number {
  if (ticks === undefined) return 0;
  return ticks <= ticksFor(3, par) ? 3 : ticks <= ticksFor(2, par) ? 2 : 1;
}

/** From the best record at any speed. Undefined for a stage with no par. */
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
