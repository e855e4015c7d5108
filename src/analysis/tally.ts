import type { GameState } from "../engine/game.js";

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

/** Counts how games ended. It keeps one number for each distinct time, however many games there are. */
export class Tally {
  private readonly endings = { cleared: 0, dead: 0, playing: 0 };
  private readonly clearsByTicks = new Map<number, number>();

  add({ status, tick }: GameState): void {
    this.endings[status]++;
    if (status === "cleared") this.clearsByTicks.set(tick, (this.clearsByTicks.get(tick) ?? 0) + 1);
  }

  summary(): Summary {
    const { cleared, dead, playing: unfinished } = this.endings;
    return { games: cleared + dead + unfinished, cleared, dead, unfinished, medianTicks: this.medianTicks() };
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
