// `sim --each`: every student's bot plays the same seeds, and gets a row.
import { seedAfter } from "../../engine/random.js";
import { runText } from "../../text/commands/bots.js";
import { printable, type Text } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { ProgressLine } from "../progress-line.js";
import { describeSeeds } from "../reports/run-report.js";
import { printTable, type Row } from "../reports/table.js";
import { lastLines } from "../reports/tournament-report.js";
import { type Submission, submissionsIn } from "../submissions.js";
import { BotPlayer } from "./bot-player.js";
import type { Forfeit } from "./headless.js";
import { PlayerResults } from "./results.js";
import type { SimStage } from "./sim-stages.js";
import { playSolo } from "./solo-game.js";

const HEADINGS = {
  name: runText.name,
  cleared: runText.cleared,
  games: runText.games,
  medianTicks: runText.ticks,
  meanLength: runText.length,
  forfeits: runText.forfeited,
  reason: runText.reason,
};

/** A student's bot that fails is an ordinary result, so the exit code is 0 whatever the bots do. */
export async function simClass(
  stages: readonly SimStage[],
  options: Options,
  output: Output,
): Promise<number> {
  const students = submissionsIn(options.each as string, (text) => output.warn(text));
  const progress = new ProgressLine(output);
  const rows: Row[] = [];
  for (const student of students) {
    progress.show(() => runText.student(rows.length + 1, students.length, printable(student.name)));
    const { row, notes } = await mark(student, stages, options, output).finally(() => progress.erase());
    for (const note of notes) output.warn(note);
    rows.push(row);
  }
  const seeds = describeSeeds(stages, options.games ?? 1);
  if (seeds && (options.json || options.csv)) output.warn(seeds);
  else if (seeds) output.say(seeds);
  printTable(rows, HEADINGS, options, output);
  return 0;
}

/** Gives the student's row, and the lines for standard error that tell of the bot's first forfeit. */
async function mark(
  { name, folder, fault }: Submission,
  stages: readonly SimStage[],
  options: Options,
  output: Output,
): Promise<{ row: Row; notes: (Text | string)[] }> {
  const results = new PlayerResults();
  const games = (options.games ?? 1) * stages.length;
  const bot = new BotPlayer(
    options.run as string,
    { name, folder, isNamed: true, holdsErrors: true },
    options,
    output,
  );
  const forfeit = fault ? undefined : await play(bot, stages, results, options, output);
  const { cleared, unfinished, medianTicks } = results.summary();
  const started = !fault && results.started;
  const row = {
    name,
    started,
    games,
    cleared,
    dead: games - cleared - unfinished,
    unfinished,
    forfeits: fault ? games : results.forfeits,
    medianTicks,
    meanLength: started ? Number((results.totalLength / games).toFixed(1)) : null,
    reason: (fault ?? forfeit?.failure.reason)?.[output.language] ?? null,
  };
  return { row, notes: forfeit ? [forfeit.failure.text, ...lastLines(forfeit.stderr)] : [] };
}

/** Adds all the bot's games to the results, and gives its first forfeit. */
async function play(
  bot: BotPlayer,
  stages: readonly SimStage[],
  results: PlayerResults,
  options: Options,
  output: Output,
): Promise<Forfeit | undefined> {
  let first: Forfeit | undefined;
  // Here --json asks for the rows, and not for every state.
  const quiet = { ...options, json: false };
  for (const simStage of stages)
    for (let played = 0; played < (options.games ?? 1); played++) {
      const seed = seedAfter(simStage.firstSeed, played);
      const game = await playSolo(simStage, seed, bot, null, quiet, output);
      results.addGame(game, seed);
      first ??= game.forfeit;
    }
  await bot.leave({ printsErrors: false });
  return first;
}
