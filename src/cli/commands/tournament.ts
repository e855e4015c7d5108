import { MAX_MATCH_TICKS } from "../../formats/replay/match-replay.js";
import { closestWord } from "../../formats/spelling.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import type { Terms } from "../../formats/wire/tournament-1.js";
import { usableCores } from "../../node/cores.js";
import { usageText } from "../../text/commands/cli.js";
import { tournamentText } from "../../text/commands/tournament.js";
import { printable, quoted } from "../../text/text.js";
import { stopYoungHeapGrowth } from "../gc-flags.js";
import { type Options, refuseTogether, refuseWithout, suggesting, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { formatCsv } from "../reports/table.js";
import { tournamentPage } from "../reports/tournament-page.js";
import { describeForfeits, describeTable, tableJson, tableRows } from "../reports/tournament-report.js";
import { DEFAULT_TIMEOUT_S } from "../runs/bot-judge.js";
import { commandInFolder, commandLine, matchCommand } from "../runs/command-line.js";
import { seatedStage } from "../runs/match-players.js";
import { lastTickOf } from "../runs/run-options.js";
import { loadSimStages, type SimStage } from "../runs/sim-stages.js";
import { type Entrant, parseEntries } from "../tournament/entries.js";
import { OutFolder, REPORT, TABLE } from "../tournament/out-folder.js";
import { playRest } from "../tournament/play-rest.js";
import { Schedule, type ScheduledGame } from "../tournament/schedule.js";
import { Standings } from "../tournament/standings.js";
import { findStartFailures, refuseNamedFailures } from "../tournament/start-check.js";
import { WORKER, work } from "../tournament/worker.js";

const DEFAULT_GAMES = 10;
const MAX_GAMES = 10_000_000;

export async function tournament(
  [target, ...words]: [string, ...string[]],
  options: Options,
  output: Output,
): Promise<number> {
  stopYoungHeapGrowth();
  if (target === WORKER && process.send) return work().then(() => 0);
  checkUsage(options);
  const entrants = parseEntries(words, options, output);
  const stages = (await loadSimStages(target, options, output)).map((each) => ({
    ...each,
    stage: seatedStage(each.stage, 2, each.target ?? each.label),
  }));
  const folder = options.out ? await OutFolder.open(options.out) : undefined;
  const schedule = new Schedule(termsOf(stages, entrants, options, folder?.earlier?.stages));
  if (schedule.size > MAX_GAMES)
    throw new UsageProblem(tournamentText.tooManyGames(schedule.size, MAX_GAMES));
  const standings = new Standings(schedule);
  await prepare(standings, entrants, folder, options, output);
  const isFinished = (): boolean => standings.played === schedule.size;
  const status = isFinished() ? 0 : await playRest(standings, { entrants, stages, folder }, options, output);
  // The exit code is set now, in case a closed pipe ends the run.
  process.exitCode = status;
  folder?.end(standings);

  const wordOf = (place: number): string | undefined => {
    const { folder: own, fault } = entrants[place] as Entrant;
    if (own === undefined) return words[place - (entrants.length - words.length)];
    // The student's name is left out, since `match` refuses some that a folder may have.
    return fault ? undefined : `bot:${commandInFolder(options.run as string, own)}`;
  };
  const commandFor = (game: ScheduledGame): string | undefined => {
    if (folder) return commandLine(["replay", folder.replayPath(game.number)]);
    const [own, bySeat] = [stages[game.stage]?.target, game.seating.flatMap((place) => wordOf(place) ?? [])];
    return own && bySeat.length === 2 ? matchCommand(own, bySeat, game.seed, options) : undefined;
  };
  report(standings, folder, commandFor, options, output);
  if (!isFinished()) {
    const stopped = folder ? tournamentText.stoppedAndKept : tournamentText.stopped;
    output.warn(stopped(standings.played, schedule.size, options.again !== undefined));
  }
  return status;
}

function checkUsage(options: Options): void {
  const { games = DEFAULT_GAMES, out, "max-ticks": maxTicks = 0 } = options;
  refuseWithout(options, "each", "run");
  refuseWithout(options, "run", "each");
  refuseWithout(options, "again", "out");
  refuseTogether(options, "json", "csv");
  if (games % 2 !== 0)
    throw new UsageProblem(usageText.badValue("--games", quoted(String(games)), tournamentText.evenNumber));
  if (out && maxTicks > MAX_MATCH_TICKS)
    throw new UsageProblem(usageText.notTogether("--out", `--max-ticks > ${MAX_MATCH_TICKS}`));
}

/** A resumed run keeps the earlier run's random seeds and its names for the stages. */
function termsOf(
  stages: readonly SimStage[],
  entrants: readonly Entrant[],
  options: Options,
  earlier?: Terms["stages"],
): Terms {
  return {
    stages: stages.map(({ stage, label, firstSeed, isSeedFixed }, index) => {
      const { name = label, seed = firstSeed } = earlier?.[index] ?? {};
      return { name, fingerprint: fingerprint(stage, {}), seed: isSeedFixed ? firstSeed : seed };
    }),
    players: entrants.map(({ name, player }) => ({ name, player })),
    games: options.games ?? DEFAULT_GAMES,
    maxTicks: lastTickOf(options),
    timeout: options.timeout ?? DEFAULT_TIMEOUT_S,
  };
}

/** Loads the folder's games that still count, and checks that the bots with games left to play can start. */
async function prepare(
  standings: Standings,
  entrants: readonly Entrant[],
  folder: OutFolder | undefined,
  options: Options,
  output: Output,
): Promise<void> {
  const { schedule, startFailures } = standings;
  const tryBots = (some: readonly Entrant[]): Promise<void> =>
    findStartFailures(some, 2 * (options.jobs ?? usableCores()), startFailures);
  const asked = (options.again ?? []).map((name) => playerNamed(name, entrants));
  folder?.refuseOtherTerms(schedule.terms);
  const changed = folder?.changedAmong(entrants) ?? [];
  // A bot that could not start may have been fixed outside its folder, for example by installing a package.
  const failedBefore = entrants.filter(({ name }) =>
    folder?.earlier?.players.some((each) => each.name === name && !each.started),
  );
  await tryBots(failedBefore);
  const fixed = failedBefore.map(({ name }) => name).filter((name) => !startFailures.has(name));
  const renewed = new Set([...changed, ...fixed, ...asked]);
  await folder?.resume(standings, options.startup, renewed, (text) => output.warn(text));
  const due = entrants.filter((_, place) => standings.unplayedOf(place) > 0);
  await tryBots(due.filter((entrant) => !failedBefore.includes(entrant)));
  refuseNamedFailures(due, startFailures);
  folder?.begin(standings);
  if (!folder?.earlier) return;
  if (renewed.size > 0) output.warn(tournamentText.playingAgain(printable([...renewed].join(", "))));
  output.warn(tournamentText.kept(standings.kept, schedule.size));
}

/**
 * Names are compared after normalisation, because shell completion may give Hangul decomposed, as macOS
 * stores it.
 */
function playerNamed(word: string, entrants: readonly Entrant[]): string {
  const names = entrants.map(({ name }) => name);
  const name = names.find((each) => each.normalize() === word.normalize());
  if (name !== undefined) return name;
  const meant = closestWord(word, names);
  throw suggesting(tournamentText.noSuchPlayer(quoted(word)), meant && printable(meant));
}

function report(
  standings: Standings,
  folder: OutFolder | undefined,
  commandFor: (game: ScheduledGame) => string | undefined,
  { json, csv }: Options,
  output: Output,
): void {
  const { language } = output;
  const table = standings.table();
  const spreadsheet = (): string => formatCsv(tableRows(table, language));
  for (const line of describeForfeits(table.rows, standings.schedule, commandFor, folder?.resultsPath))
    output.warn(line);
  if (json) output.json(tableJson(table, standings, language));
  else if (csv) process.stdout.write(spreadsheet());
  else output.say(describeTable(table, standings, language));
  if (!folder) return;
  folder.writeReports(tournamentPage(standings, table, folder, language), spreadsheet());
  const pathOf = (name: string): string => printable(folder.pathOf(name));
  if (!json && !csv) output.say(tournamentText.wroteReport(pathOf(REPORT), pathOf(TABLE)));
}
