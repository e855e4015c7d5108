import { isDeepStrictEqual } from "node:util";
import type { GameResult, Terms } from "../../formats/wire/tournament-1.js";
import type { Tournament } from "../../formats/wire/tournament-2.js";
import { startupOf } from "../runs/bot-judge.js";
import { Schedule } from "./schedule.js";

/** One of a folder's schedules. Its games are stored under numbers that start after `before`. */
interface Part {
  readonly schedule: Schedule;
  readonly before: number;
  readonly startup: number;
}

/** The tournament as it is after a run with these terms has begun. The `renewed` players' earlier games no longer count. */
export function withNewRun(
  earlier: Tournament | undefined,
  { players, games, ...terms }: Terms,
  startup: number | undefined,
  renewed: ReadonlySet<string>,
): Tournament {
  const names = players.map(({ name }) => name);
  const schedule = { players: names, games, ...(startup !== undefined && { startup }) };
  if (earlier && renewed.size === 0 && isDeepStrictEqual(earlier.schedules.at(-1), schedule)) return earlier;
  const last = earlier && partsOf(earlier).at(-1);
  const firstGame = last ? last.before + last.schedule.size + 1 : 1;
  const kept = earlier?.players.filter(({ name }) => !renewed.has(name)) ?? [];
  const fresh = players
    .filter(({ name }) => !kept.some((other) => other.name === name))
    .map(({ name, player }) => ({ name, player, firstGame, started: true }));
  return { ...terms, players: [...kept, ...fresh], schedules: [...(earlier?.schedules ?? []), schedule] };
}

/** Says which of the games in a folder count in its last schedule. */
export class History {
  private readonly parts: readonly Part[];
  private readonly current: Part;
  private readonly longestStartup: number;
  private readonly firstGames: ReadonlyMap<string, number>;

  constructor(tournament: Tournament) {
    this.parts = partsOf(tournament);
    this.current = this.parts.at(-1) as Part;
    this.longestStartup = Math.max(...this.parts.map(({ startup }) => startup));
    this.firstGames = new Map(tournament.players.map(({ name, firstGame }) => [name, firstGame]));
  }

  /** The folder's number for a game that is played now. */
  storedNumberOf(number: number): number {
    return this.current.before + number;
  }

  /** A stored game's number in the last schedule. It is `foreign` if no schedule has it, and `unused` if it does not count. */
  placeOf({
    game: stored,
    stage,
    seed,
    players,
    ticks,
    forfeits,
  }: GameResult): number | "foreign" | "unused" {
    const { schedule, before, startup } = this.parts.findLast((part) => part.before < stored) as Part;
    if (stored > before + schedule.size) return "foreign";
    const game = schedule.game(stored - before);
    if (
      !isDeepStrictEqual(
        [stage, seed, players],
        [schedule.stageNameOf(game), game.seed, schedule.namesOf(game)],
      )
    )
      return "foreign";
    const isOutdated = players.some((name) => stored < (this.firstGames.get(name) ?? 0));
    // A bot that forfeited before its first move may only have needed the longer `--startup` that it has now.
    const wasHurried = ticks === 0 && forfeits.length > 0 && startup < this.longestStartup;
    return (!isOutdated && !wasHurried && this.current.schedule.numberOf(game, players)) || "unused";
  }
}

function partsOf({ stages, maxTicks, timeout, schedules }: Tournament): Part[] {
  let total = 0;
  return schedules.map(({ players: names, games, startup }) => {
    const players = names.map((name) => ({ name, player: "" }));
    const schedule = new Schedule({ stages, maxTicks, timeout, games, players });
    total += schedule.size;
    return { schedule, before: total - schedule.size, startup: startupOf({ timeout, startup }) };
  });
}
