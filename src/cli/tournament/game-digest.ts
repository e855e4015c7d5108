import { digest } from "../../formats/digest.js";
import type { GameResult } from "../../formats/wire/tournament-1.js";
import { quietly } from "../../node/system-errors.js";

/**
 * A text that is equal for two games of one pair that had the same moves and ended on the same board, whatever their seeds.
 * Where the replay is gone, games with the same result and length are taken to be the same.
 */
export function gameDigest({ winner, ticks }: Pick<GameResult, "winner" | "ticks">, replay = ""): string {
  const { moves, final } = quietly(() => JSON.parse(replay)) ?? {};
  return digest(JSON.stringify([winner, ticks, moves, final]));
}
