import type { Context } from "../screens/screen.js";

const DAY_MS = 86_400_000;
const DAILY_ID = "daily/";

export function daysBefore(date: string, days: number): string {
  return new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);
}

export function todayOf({ host }: Context): string {
  return host.timestamp().slice(0, 10);
}

/** The date in a daily's id. */
export function dayOf(id: string | null): string | undefined {
  return id?.startsWith(DAILY_ID) ? id.slice(DAILY_ID.length) : undefined;
}

/** Days in a row, up to today. A streak is not broken until today has passed unplayed. */
export function streakOf(days: readonly string[], today: string): number {
  const played = new Set(days);
  const first = played.has(today) ? 0 : 1;
  let streak = 0;
  while (played.has(daysBefore(today, first + streak))) streak++;
  return streak;
}

/** The days whose daily was played on that very day. Records show those from before the settings kept them. */
export function daysOnTime({ preferences, records }: Context): string[] {
  const recorded = records
    .dates()
    .flatMap(({ id, date }) => (dayOf(id) === date.slice(0, 10) ? [date.slice(0, 10)] : []));
  return [...new Set([...(preferences.current.dailies ?? []), ...recorded])];
}

/** A daily counts for the streak once a game of it has ended, if it was begun on its own day. */
export function countDaily(context: Context, day: string): void {
  if (context.preferences.current.dailies?.includes(day)) return;
  const days = [...daysOnTime(context), day];
  context.preferences.update(({ dailies = [] }) => ({ dailies: [...new Set([...dailies, ...days])].sort() }));
}
