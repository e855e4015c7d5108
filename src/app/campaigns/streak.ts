import type { Stage } from "../../engine/stage/stage.js";
import type { Context } from "../screens/screen.js";
import type { Campaign } from "./campaign.js";
import { dayIn, daysBefore, todayOf } from "./days.js";

/** The date whose daily stage or puzzle this is. */
export function dayOf({ day, id }: Campaign): string | undefined {
  return day ?? dayIn(id);
}

/** Counts the days played in a row. Today does not break the streak until it is over. */
export function streakOf(context: Context): number {
  const { dailies, excusedDay } = context.preferences.current;
  const played = new Set(dailies);
  const today = todayOf(context);
  let streak = 0;
  // The count starts at tomorrow, which a player who has travelled west may have played already.
  for (let ago = -1; ; ago++) {
    const day = daysBefore(today, ago);
    if (played.has(day)) streak++;
    else if (ago > 0 && day !== excusedDay) return streak;
  }
}

/**
 * Records that a daily game has ended. It counts for the streak only if it was begun on the daily's own date.
 */
export function countDaily(
  { preferences }: Context,
  day: string,
  begunOn: string | undefined,
  { pace }: Stage,
): void {
  // The settings are written even if the day does not count, because until then the days are derived from the
  // records.
  const withDay = (days: readonly string[]): string[] => [...new Set([...days, day])].sort();
  preferences.update(({ dailies = [], dailyStages = [] }) => ({
    dailies: day === begunOn ? withDay(dailies) : dailies,
    ...(pace === "clock" && { dailyStages: withDay(dailyStages) }),
  }));
}
