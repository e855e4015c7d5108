import { readFileSync, statSync } from "node:fs";
import { DEFAULT_MAX_TICKS, Tally } from "../../analysis/tally.js";
import { stageOf } from "../../app/campaigns/campaign.js";
import { AUTOPILOT } from "../../autopilot/driver.js";
import { type Game, gameOf } from "../../engine/game.js";
import type { Direction } from "../../engine/grid.js";
import { type Driver, Play } from "../../engine/play.js";
import { MAX_SEED } from "../../engine/random.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import type { World } from "../../engine/world.js";
import { looksLikeDocument } from "../../formats/document.js";
import { MoveLog, recordedMoves } from "../../formats/replay/moves.js";
import { formatReplay, MAX_REPLAY_TICKS } from "../../formats/replay/replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import { BotProcess } from "../../node/bot-process.js";
import { reading, writeFileSafely } from "../../node/files.js";
import { quietly } from "../../node/system-errors.js";
import { botText, cliText, usageText } from "../../text/cli.js";
import { Problem } from "../../text/problem.js";
import { printable } from "../../text/text.js";
import { type Options, refuseTogether, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { describeGame, stageLine, stateLine } from "../reports/game-report.js";
import { loadOneLevel } from "../targets.js";
import { randomSeed } from "../terminal-app.js";

const TICKS_BETWEEN_DRAINS = 256;

export async function sim(target: string, options: Options, output: Output): Promise<number> {
  checkUsage(options);
  const level = await loadOneLevel(target, options, output);
  if (options.record) refuseOverwrite(options.record);
  const firstSeed = options.seed ?? level.campaign.seed ?? randomSeed();
  const bot = options.bot === undefined ? null : new BotProcess(options.bot);
  const tally = new Tally();
  try {
    for (let played = 0; played < (options.games ?? 1); played++) {
      tally.add(await playGame(stageOf(level), (firstSeed + played) % (MAX_SEED + 1), bot, options, output));
    }
    await bot?.dismiss();
  } finally {
    bot?.kill();
  }
  if (options.summary) output.json(tally.summary());
  return 0;
}

function checkUsage(options: Options): void {
  const drivers = [options.moves, options.autopilot, options.bot].filter((driver) => driver !== undefined);
  if (drivers.length !== 1) throw new UsageProblem(usageText.oneDriver);
  refuseTogether(options, "json", "summary");
  if (options.games !== 1) refuseTogether(options, "record", "games");
  if (options.record && (options["max-ticks"] ?? 0) > MAX_REPLAY_TICKS) {
    throw new UsageProblem(usageText.notTogether("--record", `--max-ticks > ${MAX_REPLAY_TICKS}`));
  }
}

/** An older replay may be replaced, but not a stage that was named by mistake. */
function refuseOverwrite(path: string): void {
  const isFile = quietly(() => statSync(path).isFile());
  const old = isFile ? reading(path, () => readFileSync(path, "utf8")) : "";
  if (old !== "" && !looksLikeDocument(old)) throw new Problem(cliText.foreignFile(printable(path)));
}

async function playGame(
  stage: Stage,
  seed: number,
  bot: BotProcess | null,
  options: Options,
  output: Output,
): Promise<Game> {
  const { moves, json, record, speed: tickMs = SPEEDS.classic } = options;
  const lastTick = Math.min(
    options["max-ticks"] ?? DEFAULT_MAX_TICKS,
    moves?.length ?? Number.POSITIVE_INFINITY,
  );
  const report = (line: () => string): void => {
    if (!json && !bot) return;
    const text = line();
    if (json) output.say(text);
    bot?.tell(text);
  };

  const driver = bot ? botDriver(bot, seed) : moves === undefined ? AUTOPILOT : recordedMoves(moves);
  const play = new Play(newWorld(stage, seed), [driver]);
  const played = new MoveLog();
  report(() => stageLine(stage, seed, output.language));
  const game = gameOf(
    await play.follow(lastTick, async (world) => {
      if (record && world.tick > 0) played.add(gameOf(world).move);
      report(() => stateLine(gameOf(world)));
      if (world.tick % TICKS_BETWEEN_DRAINS === TICKS_BETWEEN_DRAINS - 1) await output.drained();
    }),
  );
  // A game cut off by --max-ticks ends on a playing state. Left unread, its answer would steer the next game.
  await play.think();

  if (record)
    writeFileSafely(
      record,
      formatReplay({ stage, seed, tickMs, forgiving: false, moves: String(played), final: game }),
    );
  if (!json && !options.summary) output.say(describeGame(game, seed, tickMs, output.language));
  await output.drained();
  return game;
}

function botDriver(bot: BotProcess, seed: number): Driver {
  let answer: Direction | null = null;
  const think = async ({ tick }: World): Promise<void> => {
    answer = await bot.answer().catch((error: unknown) => {
      throw error instanceof Problem ? new Problem(botText.at(seed, tick, error.text)) : error;
    });
  };
  return { think, move: () => answer };
}
