const HURRY_FACTOR = 3;
/** Faster than this, nobody could steer. */
const LEAST_HURRIED_MS = 60;

export function hurried(tickMs: number): number {
  return Math.min(tickMs, Math.max(LEAST_HURRIED_MS, Math.round(tickMs / HURRY_FACTOR)));
}

/**
 * Schedules ticks. Each deadline is counted from the previous deadline, not from when that tick ran, so
 * lateness never adds up.
 */
export class Clock {
  tickMs: number;
  /** Null while stopped. */
  dueAt: number | null = null;

  constructor(tickMs: number) {
    this.tickMs = tickMs;
  }

  start(now: number): void {
    this.dueAt = now + this.tickMs;
  }

  /** Changes the tick length. The next tick may come sooner as a result, but never later. */
  change(tickMs: number, now: number): void {
    this.tickMs = tickMs;
    if (this.dueAt !== null) this.dueAt = Math.min(this.dueAt, now + tickMs);
  }

  stop(): void {
    this.dueAt = null;
  }

  /** Returns whether a tick is due, and if so schedules the next one. */
  take(now: number): boolean {
    if (this.dueAt === null || now < this.dueAt) return false;
    // After a stall the next tick would follow too soon to react to, so it gets its full length.
    const stalled = now - this.dueAt > this.tickMs / 2;
    this.dueAt = (stalled ? now : this.dueAt) + this.tickMs;
    return true;
  }
}
