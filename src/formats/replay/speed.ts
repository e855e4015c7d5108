/** A tick's length in ms, from slow to fast. */
export const SPEEDS = { classic: 500, brisk: 250, fast: 150, wild: 90 } as const;
export type SpeedName = keyof typeof SPEEDS;

export const MIN_TICK_MS = 20;
export const MAX_TICK_MS = 2000;

export function speedName(tickMs: number): SpeedName | undefined {
  return (Object.keys(SPEEDS) as SpeedName[]).find((name) => SPEEDS[name] === tickMs);
}

/** A speed's name or a tick's length, in ms; undefined if the text is neither. */
export function parseSpeed(text: string): number | undefined {
  if (Object.hasOwn(SPEEDS, text)) return SPEEDS[text as SpeedName];
  const tickMs = /^\d+$/.test(text) ? Number(text) : 0;
  return tickMs >= MIN_TICK_MS && tickMs <= MAX_TICK_MS ? tickMs : undefined;
}

/** The next faster (1) or slower (-1) of some speeds, which run from slow to fast; undefined past the end. */
export function speedBeside(speeds: readonly number[], tickMs: number, by: number): number | undefined {
  return by > 0 ? speeds.find((speed) => speed < tickMs) : speeds.findLast((speed) => speed > tickMs);
}

/** The next named speed, going round at the ends. */
export function nextSpeed(tickMs: number, by: number): number {
  return speedBeside(Object.values(SPEEDS), tickMs, by) ?? (by > 0 ? SPEEDS.classic : SPEEDS.wild);
}
