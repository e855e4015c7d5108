import { type World, winnersOf } from "../../engine/world.js";
import { looksOf, type MatchReplay } from "../../formats/replay/match-replay.js";

export const ROUNDS_TO_WIN = 3;

/** Adds the result of a round to the score. A tie scores for nobody. */
export function scoreAfter(before: readonly number[], world: World, looks: readonly number[]): number[] {
  const winners = winnersOf(world);
  return before.map(
    (wins, look) => wins + Number(winners.length === 1 && winners[0] === looks.indexOf(look)),
  );
}

/** The rounds that each player won before this one. */
export function scoreBefore({ players, earlier = [] }: Pick<MatchReplay, "players" | "earlier">): number[] {
  return earlier.reduce(
    (score, round) => scoreAfter(score, round.final, looksOf(round)),
    players.map(() => 0),
  );
}

export function scoreOf(match: MatchReplay): number[] {
  return scoreAfter(scoreBefore(match), match.final, looksOf(match));
}

export function championOf(score: readonly number[]): number | undefined {
  return score.includes(ROUNDS_TO_WIN) ? score.indexOf(ROUNDS_TO_WIN) : undefined;
}
