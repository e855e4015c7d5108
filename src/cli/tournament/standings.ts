import { type Rating, rate } from "../../analysis/ratings.js";
import type { GameResult } from "../../formats/wire/tournament-1.js";
import type { Text } from "../../text/text.js";
import type { StartFailure } from "../runs/bot-judge.js";
import type { Schedule, ScheduledGame } from "./schedule.js";

/**
 * The reports show this many of a player's forfeits. Keeping them all would make memory grow with the run.
 */
const FORFEITS_SHOWN = 3;
/** What is kept of each game: one of these, with `FORFEITED` added where a bot failed. */
const [UNPLAYED, TIE, FIRST_SEAT_WON, FORFEITED] = [0, 1, 2, 4];

export interface Forfeit {
  readonly game: ScheduledGame;
  readonly tick: number;
  readonly reason: Text;
  readonly stderr: string;
}

export interface Standing extends Rating {
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  readonly forfeits: number;
  readonly firstForfeits: readonly Forfeit[];
  /** How many of its games are still to be played, in a run that was stopped. */
  readonly unplayed: number;
  /** Undefined for a player that started. */
  readonly startFailure: StartFailure | undefined;
}

export interface Table {
  readonly rows: readonly Standing[];
  readonly repeated: number;
}

interface PlayerTally {
  /** `wins` and `ties` are indexed by opponent. */
  readonly wins: number[];
  readonly ties: number[];
  forfeits: number;
  firstForfeits: Forfeit[];
}

/** A tournament's results so far. The order in which they are added makes no difference. */
export class Standings {
  readonly schedule: Schedule;
  /** The bots that cannot start, by name. */
  readonly startFailures = new Map<string, StartFailure>();
  played = 0;
  /** How many of the played games are from an earlier run. */
  kept = 0;
  /** The start of each game's digest. */
  private readonly digests: Uint32Array;
  private readonly outcomes: Uint8Array;
  private readonly tallies: readonly PlayerTally[];

  constructor(schedule: Schedule) {
    const { players } = schedule.terms;
    this.schedule = schedule;
    this.outcomes = new Uint8Array(schedule.size + 1);
    this.digests = new Uint32Array(schedule.size + 1);
    const zeros = (): number[] => players.map(() => 0);
    this.tallies = players.map(() => ({ wins: zeros(), ties: zeros(), forfeits: 0, firstForfeits: [] }));
  }

  isPlayed(number: number): boolean {
    return this.outcomes[number] !== UNPLAYED;
  }

  /** A game counts once, even if two runs shared a folder and both played it. */
  add({ game: number, winner, ticks, forfeits, digest = "" }: GameResult): void {
    if (this.isPlayed(number)) return;
    const game = this.schedule.game(number);
    this.played++;
    this.digests[number] = Number.parseInt(digest.slice(0, 8), 16);
    this.outcomes[number] =
      (winner === null ? TIE : FIRST_SEAT_WON + winner) + (forfeits.length > 0 ? FORFEITED : 0);
    for (const [seat, player] of game.seating.entries()) {
      const tally = this.tallyOf(player);
      const opponent = game.seating[1 - seat] as number;
      if (winner === null || winner === seat)
        ((winner === null ? tally.ties : tally.wins)[opponent] as number)++;
      const forfeit = forfeits.find((each) => each.seat === seat);
      if (!forfeit) continue;
      tally.forfeits++;
      tally.firstForfeits = [...tally.firstForfeits, { ...forfeit, game, tick: ticks }]
        .sort((a, b) => a.game.number - b.game.number)
        .slice(0, FORFEITS_SHOWN);
    }
  }

  /** The winner is a player, or null for a tie. */
  outcomeOf({ number, seating }: ScheduledGame): { winner: number | null; isForfeit: boolean } {
    const outcome = this.outcomes[number] as number;
    return {
      winner: seating[(outcome % FORFEITED) - FIRST_SEAT_WON] ?? null,
      isForfeit: outcome > FORFEITED,
    };
  }

  winsOver(player: number, opponent: number): number {
    return this.tallyOf(player).wins[opponent] as number;
  }

  /** How many of a player's games are still to be played. */
  unplayedOf(player: number): number {
    const { wins, losses, ties } = this.countsOf(player);
    return (this.tallies.length - 1) * this.schedule.gamesPerPair - wins - losses - ties;
  }

  /** The rows, best first, and how many games only repeated another, which the ratings leave out. */
  table(): Table {
    const { points, games } = this.evidence();
    const rows = rate(points).map((rating) => {
      const { forfeits, firstForfeits } = this.tallyOf(rating.player);
      const name = this.schedule.terms.players[rating.player]?.name as string;
      const [unplayed, startFailure] = [this.unplayedOf(rating.player), this.startFailures.get(name)];
      return {
        ...rating,
        name,
        ...this.countsOf(rating.player),
        forfeits,
        firstForfeits,
        unplayed,
        startFailure,
      };
    });
    return { rows, repeated: this.played - games };
  }

  /**
   * The points that each player took from each other player. A game that repeats another is left out, since
   * it adds no evidence.
   */
  private evidence(): { points: number[][]; games: number } {
    const { terms, size } = this.schedule;
    const points = this.tallies.map(() => this.tallies.map(() => 0));
    const seen = new Set<number>();
    let games = 0;
    for (let number = 1; number <= size; number++) {
      // The games of one pair on one stage are numbered together, from the two seats in turn.
      if ((number - 1) % terms.games === 0) seen.clear();
      const key = 2 * (this.digests[number] as number) + (number % 2);
      if (!this.isPlayed(number) || seen.has(key)) continue;
      seen.add(key);
      games++;
      const game = this.schedule.game(number);
      const { winner } = this.outcomeOf(game);
      for (const [seat, player] of game.seating.entries())
        ((points[player] as number[])[game.seating[1 - seat] as number] as number) +=
          winner === null ? 0.5 : Number(winner === player);
    }
    return { points, games };
  }

  private countsOf(player: number): Pick<Standing, "wins" | "losses" | "ties"> {
    const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count);
    const { wins, ties } = this.tallyOf(player);
    const losses = wins.map((_, opponent) => this.winsOver(opponent, player));
    return { wins: total(wins), losses: total(losses), ties: total(ties) };
  }

  private tallyOf(player: number): PlayerTally {
    return this.tallies[player] as PlayerTally;
  }
}
