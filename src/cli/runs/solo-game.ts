import { type Game, gameOf } from "../../engine/game.js";
import type { Snake, World } from "../../engine/world.js";
import { MAX_REPLAY_TICKS } from "../../formats/replay/replay.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { stageLine, stateLine } from "../reports/game-report.js";
import { BotPlayer, botLine } from "./bot-player.js";
import { gameLog } from "./game-log.js";
import { type Forfeit, playHeadless } from "./headless.js";
import type { Player } from "./player.js";
import { lastTickOf } from "./run-options.js";
import type { RunRecorder } from "./run-recorder.js";
import type { SimStage } from "./sim-stages.js";

export interface SoloGame {
  readonly game: Game;
  readonly forfeit: Forfeit | undefined;
  /** A key that is equal for two games on one stage if the snake took the same path to the same end. */
  readonly course: string;
}

/** One game of `sim`, printed and recorded as the options ask. */
export async function playSolo(
  { stage, lostFile }: SimStage,
  seed: number,
  player: Player,
  recorder: RunRecorder | null,
  options: Options,
  output: Output,
  stageName?: string,
): Promise<SoloGame> {
  const lastTick = lastTickOf(options);
  const log = gameLog([player], seed, options.speed);
  let headings = "";
  const see = (world: World): void => {
    log.add(world);
    if (world.tick <= MAX_REPLAY_TICKS) headings += (world.snakes[0] as Snake).heading[0];
    if (options.json)
      output.say(player instanceof BotPlayer ? botLine(world, 0, lastTick) : stateLine(gameOf(world)));
  };
  if (options.json) output.say(stageLine(stage, seed, output.language));
  const ending = await playHeadless(stage, [player], { seed, lastTick }, see, output);
  const [game, forfeit] = [gameOf(ending.last), ending.forfeits[0]];
  const lost = game.status === "cleared" ? undefined : lostFile(seed);
  recorder?.add(log, ending, [options.record, lost], stageName);
  return { game, forfeit, course: JSON.stringify([headings, game.tick, game.status, game.score]) };
}
