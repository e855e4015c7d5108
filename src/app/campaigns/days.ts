import type { Host } from "../host.js";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** The local date, such as `2027-01-31`, at a timestamp. It is empty if the timestamp is invalid. */
export function localDay(timestamp: string): string {
  const time = new Date(timestamp);
  return new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS).toJSON()?.slice(0, 10) ?? "";
}

/** The date in the id of a daily stage or puzzle. */
export function dayIn(id: string | null): string | undefined {
  return /^daily[\w-]*\/(.+)$/.exec(id ?? "")?.[1];
}

export function todayOf({ host }: { readonly host: Host }): string {
  return localDay(host.timestamp());
}

export function daysBefore(date: string, days: number): string {
  return new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);
}

export function msUntilTomorrow({ host }: { readonly host: Host }): number {
  const now = new Date(host.timestamp());
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** Whether the text is a real date. For example, `2027-02-30` is not. */
export function isDay(text: string): boolean {
  return new Date(text).toJSON()?.slice(0, 10) === text;
}
