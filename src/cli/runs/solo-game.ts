import { DEFAULT_MAX_TICKS } from "../../analysis/tally.js";
import { type Game, gameOf } from "../../engine/game.js";
import type { World } from "../../engine/world.js";
import { MoveLog } from "../../formats/replay/moves.js";
import { formatReplay, MAX_REPLAY_TICKS } from "../../formats/replay/replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { stageLine, stateLine } from "../reports/game-report.js";
import { BotPlayer, botLine } from "./bot-player.js";
import { playHeadless } from "./headless.js";
import type { Player } from "./player.js";
import { keepingReplay, writeReplay } from "./recording.js";
import type { SimStage } from "./sim-stages.js";

/** A solo game's moves as they are made. Show it every state, from tick 0 on. */
export class SoloLog {
  private readonly moves = new MoveLog();
  private latest: World | undefined;

  add(world: World): void {
    if (world.tick > 0 && world.tick <= MAX_REPLAY_TICKS) this.moves.add(world.snakes[0]?.move ?? null);
    if (world.tick <= MAX_REPLAY_TICKS) this.latest = world;
  }

  /** The game so far, or as much of it as a replay holds. */
  format(seed: number, tickMs: number = SPEEDS.classic): string {
    const final = gameOf(this.latest as World);
    return formatReplay({
      stage: final.stage,
      seed,
      tickMs,
      forgiving: false,
      moves: String(this.moves),
      final,
    });
  }
}

export function lastTickOf(options: Options): number {
  return Math.min(
    options["max-ticks"] ?? DEFAULT_MAX_TICKS,
    options.moves?.length ?? Number.POSITIVE_INFINITY,
  );
}

/** One game of `sim`, printed and recorded as the options ask. */
export async function playSolo(
  { stage, lostFile }: SimStage,
  seed: number,
  player: Player,
  options: Options,
  output: Output,
): Promise<Game> {
  const lastTick = lastTickOf(options);
  const log = new SoloLog();
  const replay = (): string => log.format(seed, options.speed);
  const see = (world: World): void => {
    log.add(world);
    if (options.json)
      output.say(player instanceof BotPlayer ? botLine(world, 0, lastTick) : stateLine(gameOf(world)));
  };
  if (options.json) output.say(stageLine(stage, seed, output.language));
  const game = await playHeadless(stage, [player], { seed, lastTick }, see, output).then(gameOf, (error) => {
    throw keepingReplay(error, options.record ?? lostFile(seed), replay);
  });
  const lost = game.status === "cleared" ? undefined : lostFile(seed);
  for (const file of [options.record, lost]) if (file) writeReplay(file, replay());
  return game;
}
