import { type Game, gameOf } from "../../engine/game.js";
import type { World } from "../../engine/world.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { stageLine, stateLine } from "../reports/game-report.js";
import { BotPlayer, botLine } from "./bot-player.js";
import { gameLog } from "./game-log.js";
import { playHeadless } from "./headless.js";
import type { Player } from "./player.js";
import { keepingReplay, writeReplay } from "./recording.js";
import { lastTickOf } from "./run-options.js";
import type { SimStage } from "./sim-stages.js";

/** One game of `sim`, printed and recorded as the options ask. */
export async function playSolo(
  { stage, lostFile }: SimStage,
  seed: number,
  player: Player,
  options: Options,
  output: Output,
): Promise<Game> {
  const lastTick = lastTickOf(options);
  const log = gameLog([player], seed, options.speed);
  const see = (world: World): void => {
    log.add(world);
    if (options.json)
      output.say(player instanceof BotPlayer ? botLine(world, 0, lastTick) : stateLine(gameOf(world)));
  };
  if (options.json) output.say(stageLine(stage, seed, output.language));
  const game = await playHeadless(stage, [player], { seed, lastTick }, see, output).then(gameOf, (error) => {
    throw keepingReplay(error, options.record ?? lostFile(seed), log.format);
  });
  const lost = game.status === "cleared" ? undefined : lostFile(seed);
  for (const file of [options.record, lost]) if (file) writeReplay(file, log.format());
  return game;
}
