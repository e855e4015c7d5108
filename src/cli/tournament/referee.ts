import type { Stage } from "../../engine/stage/stage.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import type { GameResult } from "../../formats/wire/tournament-1.js";
import type { Output } from "../output.js";
import { gameLog } from "../runs/game-log.js";
import { playHeadless } from "../runs/headless.js";
import type { GameSetup, Player } from "../runs/player.js";

/** This many characters of a bot's standard error are kept, which is enough for a stack trace. */
const KEPT_ERRORS = 4000;

export interface Ruling extends Pick<GameResult, "winner" | "ticks" | "forfeits"> {
  replay(): string;
}

/** Plays one game between two players, and returns the result that a tournament stores. */
export async function referee(
  stage: Stage,
  bySeat: readonly Player[],
  setup: GameSetup,
  looks: readonly number[],
  output: Output,
): Promise<Ruling> {
  const log = gameLog(bySeat, setup.seed, SPEEDS.fast, looks);
  const ending = await playHeadless(stage, bySeat, setup, log.add, output);
  log.end(ending);
  const { last, winner, forfeits } = ending;
  return {
    winner,
    ticks: last.tick,
    forfeits: forfeits.map(({ seat, failure, stderr }) => ({
      seat,
      reason: failure.reason,
      stderr: stderr.slice(-KEPT_ERRORS),
    })),
    replay: log.format,
  };
}
