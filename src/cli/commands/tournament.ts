import { availableParallelism } from "node:os";
import { MAX_MATCH_TICKS } from "../../formats/replay/match-replay.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import type { Terms } from "../../formats/wire/tournament-1.js";
import { onEndingSignal } from "../../node/signals.js";
import { usageText } from "../../text/commands/cli.js";
import { tournamentText } from "../../text/commands/tournament.js";
import { printable, quoted } from "../../text/text.js";
import { keepLevel } from "../launch/v8-flags.js";
import { type Options, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { ProgressLine } from "../progress-line.js";
import { tournamentPage } from "../reports/tournament-page.js";
import { describeForfeits, describeTable, tableJson } from "../reports/tournament-report.js";
import { DEFAULT_TIMEOUT_S } from "../runs/bot-judge.js";
import { commandLine, matchCommand } from "../runs/command-line.js";
import { seated } from "../runs/match-players.js";
import { lastTickOf } from "../runs/run-options.js";
import { loadSimStages, type SimStage } from "../runs/sim-stages.js";
import { parseEntries } from "../tournament/entries.js";
import { OutFolder, REPORT } from "../tournament/out-folder.js";
import { progressBar } from "../tournament/progress-bar.js";
import { Schedule, type ScheduledGame } from "../tournament/schedule.js";
import { Standings } from "../tournament/standings.js";
import { checkBotsStart } from "../tournament/start-check.js";
import { WORKER, work } from "../tournament/worker.js";
import { Workers } from "../tournament/workers.js";

const DEFAULT_GAMES = 10;
const PROGRESS_MS = 100;
const MAX_GAMES = 10_000_000;

export async function tournament(
  [target, ...words]: [string, ...string[]],
  options: Options,
  output: Output,
): Promise<number> {
  keepLevel();
  if (target === WORKER && process.send) return work().then(() => 0);
  checkUsage(options);
  const players = parseEntries(words, options, output);
  const stages = (await loadSimStages(target, options, output)).map((each) => ({
    ...each,
    stage: seated(each.stage, 2, each.target ?? each.label),
  }));
  const folder = options.out ? await OutFolder.open(options.out) : undefined;
  const schedule = new Schedule(termsOf(stages, players, options, folder?.terms));
  if (schedule.size > MAX_GAMES)
    throw new UsageProblem(tournamentText.tooManyGames(schedule.size, MAX_GAMES));
  const standings = new Standings(schedule);
  await folder?.resume(standings, (text) => output.warn(text));
  if (standings.played < schedule.size) await playRest(standings, stages, folder, options, output);

  const table = standings.table();
  const commandFor = (game: ScheduledGame): string | undefined => {
    if (folder) return commandLine(["replay", folder.replayPath(game.number)]);
    const own = stages[game.stage]?.target;
    const bySeat = game.seating.map((place) => words[place] as string);
    return own ? matchCommand(own, bySeat, game.seed, options) : undefined;
  };
  const forfeits = describeForfeits(table, schedule, commandFor, folder?.resultsPath);
  for (const line of forfeits) output.warn(line);
  if (options.json) output.json(tableJson(table, schedule));
  else output.say(describeTable(table, schedule, output.language));
  if (folder) {
    folder.writePages(tournamentPage(standings, (game) => folder.replayOf(game), output.language));
    if (!options.json) output.say(tournamentText.wroteReport(printable(folder.pathOf(REPORT))));
  }
  return 0;
}

function checkUsage({ games = DEFAULT_GAMES, out, "max-ticks": maxTicks = 0 }: Options): void {
  if (games % 2 !== 0)
    throw new UsageProblem(usageText.badValue("--games", quoted(String(games)), tournamentText.evenNumber));
  if (out && maxTicks > MAX_MATCH_TICKS)
    throw new UsageProblem(usageText.notTogether("--out", `--max-ticks > ${MAX_MATCH_TICKS}`));
}

/** A run that goes on from an earlier one keeps the seeds that were drawn for that, and what it called the stages. */
function termsOf(
  stages: readonly SimStage[],
  players: Terms["players"],
  options: Options,
  earlier?: Terms,
): Terms {
  return {
    stages: stages.map(({ stage, label, firstSeed, isSeedFixed }, index) => {
      const { name = label, seed = firstSeed } = earlier?.stages[index] ?? {};
      return { name, fingerprint: fingerprint(stage, {}), seed: isSeedFixed ? firstSeed : seed };
    }),
    players,
    games: options.games ?? DEFAULT_GAMES,
    maxTicks: lastTickOf(options),
    timeout: options.timeout ?? DEFAULT_TIMEOUT_S,
  };
}

async function playRest(
  standings: Standings,
  stages: readonly SimStage[],
  folder: OutFolder | undefined,
  { jobs = availableParallelism(), startup }: Options,
  output: Output,
): Promise<void> {
  const { schedule } = standings;
  const { terms, size } = schedule;
  const { language } = output;
  if (standings.played > 0) output.warn(tournamentText.resumed(standings.played, size));
  const designs = stages.map(({ stage }) => stage.design);
  const workers = new Workers({ terms, designs, startup, language, keepsReplays: folder !== undefined });
  await checkBotsStart(terms.players, jobs);
  folder?.begin(standings);
  const [line, bar] = [new ProgressLine(output), progressBar(standings.played, size)];
  // The bar is drawn by the clock, since no game ends while the bots hang.
  const timer = setInterval(() => line.show(() => bar(standings.played)), PROGRESS_MS);
  const releaseSignals = onEndingSignal(async (status) => {
    await workers.stop();
    line.erase();
    output.warn((folder ? tournamentText.stoppedAndKept : tournamentText.stopped)(standings.played, size));
    process.exit(status);
  });
  try {
    await workers.play(
      schedule.batches((number) => standings.isPlayed(number)),
      jobs,
      (game) => {
        folder?.add(game);
        standings.add(game.result);
      },
    );
  } finally {
    releaseSignals();
    clearInterval(timer);
    line.erase();
  }
}
