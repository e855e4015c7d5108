import type { GameState } from "../engine/game.js";
import type { Cause } from "../engine/world.js";

/** A game that is still going after this many ticks counts as unfinished. */
export const DEFAULT_MAX_TICKS = 10_000;

export interface Summary {
  readonly games: number;
  readonly cleared: number;
  readonly dead: number;
  readonly unfinished: number;
  /** The lower median over the cleared games. */
  readonly medianTicks: number | null;
}

/** Deaths by cause, the commonest first. */
export type Causes = Readonly<Partial<Record<Cause, number>>>;

export function commonestFirst(deaths: Iterable<[string, number]>): Causes {
  return Object.fromEntries([...deaths].sort(([, a], [, b]) => b - a));
}

/** Counts how games ended. It keeps one number for each distinct time, however many games there are. */
export class Tally {
  games = 0;
  /** The greatest length in any game. */
  bestLength = 0;
  private readonly deaths = new Map<Cause, number>();
  private readonly endings = { cleared: 0, dead: 0, playing: 0 };
  private readonly clearsByTicks = new Map<number, number>();

  get cleared(): number {
    return this.endings.cleared;
  }

  add({ status, tick, cause, score }: GameState): void {
    this.games++;
    this.bestLength = Math.max(this.bestLength, score.bestLength);
    if (cause) this.deaths.set(cause, (this.deaths.get(cause) ?? 0) + 1);
    this.endings[status]++;
    if (status === "cleared") this.clearsByTicks.set(tick, (this.clearsByTicks.get(tick) ?? 0) + 1);
  }

  summary(): Summary {
    const { cleared, dead, playing: unfinished } = this.endings;
    return { games: this.games, cleared, dead, unfinished, medianTicks: this.medianTicks() };
  }

  causes(): Causes {
    return commonestFirst(this.deaths);
  }

  private medianTicks(): number | null {
    let counted = 0;
    for (const [ticks, clears] of [...this.clearsByTicks].sort(([a], [b]) => a - b)) {
      counted += clears;
      if (2 * counted >= this.endings.cleared) return ticks;
    }
    return null;
  }
}
