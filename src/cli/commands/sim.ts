import { seedAfter } from "../../engine/random.js";
import { MAX_REPLAY_TICKS } from "../../formats/replay/replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import { botText } from "../../text/commands/bots.js";
import { cliText, usageText } from "../../text/commands/cli.js";
import { filesText } from "../../text/data/files.js";
import { Problem } from "../../text/problem.js";
import { printable, quoted } from "../../text/text.js";
import { type Options, refuseTogether, refuseWithout, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { describeGame } from "../reports/game-report.js";
import { describeRun, type Run, runJson } from "../reports/run-report.js";
import { BotPlayer } from "../runs/bot-player.js";
import { simClass } from "../runs/class-run.js";
import { AUTOPILOT_PLAYER, CALLER_PLAYER, movesPlayer, type Player, withPlayers } from "../runs/player.js";
import { checkLostFiles, checkRecordFile } from "../runs/recording.js";
import { Results } from "../runs/results.js";
import { checkRunOptions, lastTickOf } from "../runs/run-options.js";
import { RunRecorder } from "../runs/run-recorder.js";
import { watchPlayers } from "../runs/shown.js";
import { loadSimStages, type SimStage } from "../runs/sim-stages.js";
import { playSolo } from "../runs/solo-game.js";
import { RequestedGames, serveStdio } from "../runs/stdio.js";

export async function sim(target: string, options: Options, output: Output): Promise<number> {
  checkUsage(options);
  if (options.repeated?.includes("bot"))
    output.warn(filesText.warning(botText.replaced(quoted(options.bot ?? ""))));
  const stages = await loadSimStages(target, options, output);
  if (options.each) return simClass(stages, options, output);
  const [first] = stages as [SimStage];
  if (stages.length > 1 && (options.record || options.stdio || options.watch))
    throw new Problem(cliText.manyStages(printable(target), stages.length));
  if (options.record) checkRecordFile(options.record);
  for (const { lostFile, firstSeed } of stages) checkLostFiles(lostFile, firstSeed, options.games);
  const setup = { seed: first.firstSeed, lastTick: lastTickOf(options) };
  if (options.stdio) {
    await serveStdio(new RequestedGames(first.stage, [CALLER_PLAYER], setup, output.language));
    return 0;
  }

  const players = playersOf(options, stages.length > 1, output);
  return withPlayers(players, async () => {
    if (options.watch) return watchPlayers(first.stage, players, setup, options, output);
    const recorder = new RunRecorder(output);
    const isOneGame = stages.length === 1 && players.length === 1 && (options.games ?? 1) === 1;
    if (isOneGame && !options.json && !options.summary) {
      const played = await playSolo(first, setup.seed, players[0], recorder, options, output);
      const tickMs = options.speed ?? SPEEDS.classic;
      const { game, forfeit } = played;
      if (forfeit?.started !== false)
        output.say(describeGame(game, setup.seed, tickMs, output.language, forfeit !== undefined));
    } else {
      const run = await playAll(stages, players, recorder, options, output);
      if (options.summary) output.json(runJson(run));
      else if (!options.json) output.say(describeRun(run, options, output.language));
    }
    return recorder.finish();
  });
}

function checkUsage(options: Options): void {
  refuseWithout(options, "each", "run");
  for (const given of ["run", "csv"] as const) refuseWithout(options, given, "each");
  const drivers = [options.moves, options.autopilot, options.bot, options.stdio, options.each];
  if (drivers.filter((driver) => driver !== undefined).length !== 1)
    throw new UsageProblem(usageText.oneDriver);
  checkRunOptions(options, MAX_REPLAY_TICKS);
  refuseTogether(options, "json", "csv");
  for (const other of ["against", "summary", "watch", "record", "record-lost"] as const)
    refuseTogether(options, "each", other);
  for (const other of ["json", "moves", "watch"] as const) refuseTogether(options, "against", other);
}

/** The player under test, followed by any player that it is compared with. */
function playersOf(options: Options, isCampaign: boolean, output: Output): [Player, ...Player[]] {
  const { moves, bot, against } = options;
  const botOptions = { isNamed: against !== undefined, holdsErrors: options.watch ?? false };
  const botOf = (command: string): Player => new BotPlayer(command, botOptions, options, output);
  const player = bot ? botOf(bot) : moves === undefined ? AUTOPILOT_PLAYER : movesPlayer(moves);
  if (against) return [player, botOf(against)];
  return isCampaign && bot && !options.json ? [player, AUTOPILOT_PLAYER] : [player];
}

async function playAll(
  stages: readonly SimStage[],
  [player, other]: readonly [Player, ...Player[]],
  recorder: RunRecorder,
  options: Options,
  output: Output,
): Promise<Run> {
  const total = new Results();
  const rows = stages.map((simStage) => ({ simStage, results: new Results() }));
  for (const [place, { simStage, results }] of rows.entries()) {
    const unrecorded = { ...simStage, lostFile: (): undefined => undefined };
    const name = stages.length > 1 ? simStage.label : undefined;
    for (let played = 0; played < (options.games ?? 1); played++) {
      const seed = seedAfter(simStage.firstSeed, played);
      const game = await playSolo(simStage, seed, player, recorder, options, output, name);
      const beside =
        other &&
        (await playSolo(unrecorded, seed, other, recorder, { ...options, record: undefined }, output, name));
      for (const each of [results, total]) each.add(place, seed, game, beside);
    }
  }
  return { player: player.name, against: other?.name, stages: rows, total };
}
