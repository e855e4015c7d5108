import { seedAfter } from "../../engine/random.js";
import type { Terms } from "../../formats/wire/tournament-1.js";

/** A batch is long enough to be worth starting two bots for, yet a small tournament still has work for every core. */
const MOST_IN_BATCH = 20;
const LEAST_BATCHES = 32;

export interface ScheduledGame {
  /** Games are numbered from 1. */
  readonly number: number;
  /** An index into `Terms.stages`. */
  readonly stage: number;
  readonly seed: number;
  /** The player in each seat, as an index into `Terms.players`. */
  readonly seating: readonly [number, number];
}

/**
 * Who plays whom, where and with which seed. Stored results refer to games by number, so the numbering must
 * never change.
 */
export class Schedule {
  readonly terms: Terms;
  readonly size: number;
  readonly pairs: readonly (readonly [number, number])[];
  readonly gamesPerPair: number;

  constructor(terms: Terms) {
    const places = [...terms.players.keys()];
    this.terms = terms;
    this.pairs = places.flatMap((first) => places.slice(first + 1).map((second) => [first, second] as const));
    this.gamesPerPair = terms.stages.length * terms.games;
    this.size = this.pairs.length * this.gamesPerPair;
  }

  game(number: number): ScheduledGame {
    const { games, stages } = this.terms;
    const [first, second] = this.pairs[Math.floor((number - 1) / this.gamesPerPair)] as [number, number];
    const stage = Math.floor((number - 1) / games) % stages.length;
    const round = (number - 1) % games;
    const seed = seedAfter(stages[stage]?.seed as number, Math.floor(round / 2));
    return { number, stage, seed, seating: round % 2 === 0 ? [first, second] : [second, first] };
  }

  /** The number here of another schedule's game, given its players' names by seat. Undefined if it is not played here. */
  numberOf({ stage, seed }: ScheduledGame, names: readonly string[]): number | undefined {
    const { players, stages, games } = this.terms;
    const [first = -1, second = -1] = names.map((name) => players.findIndex((each) => each.name === name));
    const [low, high] = [Math.min(first, second), Math.max(first, second)];
    // Seeds wrap round to 0 after the largest.
    const round = 2 * ((seed - (stages[stage]?.seed as number)) >>> 0) + Number(first > second);
    if (low < 0 || round >= games) return undefined;
    const pair = low * players.length - (low * (low + 1)) / 2 + high - low - 1;
    return pair * this.gamesPerPair + stage * games + round + 1;
  }

  namesOf({ seating: [first, second] }: ScheduledGame): [string, string] {
    const { players } = this.terms;
    return [players[first]?.name as string, players[second]?.name as string];
  }

  stageNameOf({ stage }: ScheduledGame): string {
    return this.terms.stages[stage]?.name as string;
  }

  /**
   * Groups the unplayed games into batches, each of one pair's games. The bots are restarted for each batch.
   * The batches do not depend on the number of jobs, so even a bot that remembers its earlier games plays the
   * same with any `--jobs`.
   */
  *batches(isPlayed: (number: number) => boolean): Generator<ScheduledGame[]> {
    const length = Math.min(MOST_IN_BATCH, 2 * Math.ceil(this.size / LEAST_BATCHES / 2));
    for (let before = 0; before < this.size; ) {
      const count = Math.min(length, this.gamesPerPair - (before % this.gamesPerPair));
      const numbers = Array.from({ length: count }, () => ++before).filter((number) => !isPlayed(number));
      if (numbers.length > 0) yield numbers.map((number) => this.game(number));
    }
  }
}
