import { type Level, stageOf } from "../../app/campaigns/campaign.js";
import { HUMAN } from "../../app/game/entrants.js";
import { seedAfter } from "../../engine/random.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { World } from "../../engine/world.js";
import { MAX_MATCH_TICKS } from "../../formats/replay/match-replay.js";
import { matchStageJson, matchStateJson } from "../../formats/wire/match-lines.js";
import { requireTerminal } from "../../terminal/tty/session.js";
import { matchText } from "../../text/commands/bots.js";
import { usageText } from "../../text/commands/cli.js";
import { Problem } from "../../text/problem.js";
import { type Options, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { describeMatch, describeResult, MatchTally } from "../reports/match-report.js";
import { matchCommand } from "../runs/command-line.js";
import { gameLog } from "../runs/game-log.js";
import { type Ending, playHeadless } from "../runs/headless.js";
import { parsePlayers, seatedStage } from "../runs/match-players.js";
import { type Player, withPlayers } from "../runs/player.js";
import { checkLostFiles, checkRecordFile } from "../runs/recording.js";
import { checkRunOptions, fixedSeed, lastTickOf } from "../runs/run-options.js";
import { RunRecorder } from "../runs/run-recorder.js";
import { playWithPeople, watchPlayers } from "../runs/shown.js";
import { lostFileOf } from "../runs/sim-stages.js";
import { RequestedGames, serveStdio } from "../runs/stdio.js";
import { loadOneLevel } from "../targets.js";
import { randomSeed } from "../terminal-app.js";

/** What `match` was asked to play. */
interface Contest {
  readonly target: string;
  readonly level: Level;
  /** The level's stage, with a snake for each player. */
  readonly stage: Stage;
  readonly players: readonly Player[];
  /** The players as they were typed. */
  readonly words: readonly string[];
  readonly firstSeed: number;
}

export async function match(
  [target, ...words]: [string, ...string[]],
  options: Options,
  output: Output,
): Promise<number> {
  checkRunOptions(options, MAX_MATCH_TICKS);
  const given = parsePlayers(words, options, output);
  const players = given.filter((player) => typeof player !== "string");
  const hasPeople = players.length < given.length;
  if (hasPeople) checkPeopleCanPlay(options);
  const level = await loadOneLevel(target, options, output);
  const stage = seatedStage(stageOf(level), given.length, target);
  if (options.record) checkRecordFile(options.record);
  const firstSeed = fixedSeed(level, options) ?? randomSeed();
  checkLostFiles((seed) => lostFileOf(level, seed, options), firstSeed, options.games);
  return withPlayers(players, async () => {
    if (hasPeople) return playWithPeople(stage, given, firstSeed, options, output);
    const setup = { seed: firstSeed, lastTick: lastTickOf(options) };
    if (options.watch) return watchPlayers(stage, players, setup, options, output);
    if (!options.stdio) return playAll({ target, level, stage, players, words, firstSeed }, options, output);
    await serveStdio(new RequestedGames(stage, players, setup, output.language));
    return 0;
  });
}

function checkPeopleCanPlay(options: Options): void {
  const headless = (["json", "summary", "games", "max-ticks", "stdio", "record-lost"] as const).find(
    (name) => options[name] !== undefined,
  );
  if (headless) throw new UsageProblem(usageText.notTogether(HUMAN, `--${headless}`));
  try {
    requireTerminal();
  } catch {
    throw new Problem(matchText.peopleNeedTerminal);
  }
}

async function playAll(contest: Contest, options: Options, output: Output): Promise<number> {
  const { target, players, words, firstSeed } = contest;
  const { games = 1 } = options;
  const isForPeople = !options.json && !options.summary;
  const tally = new MatchTally(players.map(({ name }) => name));
  const recorder = new RunRecorder(output);
  for (let played = 0; played < games; played++) {
    // In each game, every player moves to the next seat.
    const seating = players.map((_, seat) => (seat + played * (players.length - 1)) % players.length);
    const names = seating.map((index) => (players[index] as Player).name);
    const seed = seedAfter(firstSeed, played);
    const ending = await playMatch(contest, seating, seed, recorder, options, output);
    tally.add(ending, seating);
    if (isForPeople && games === 1) output.say(describeMatch(ending, seed, names, output.language));
    else if (isForPeople) {
      output.say(describeResult(ending, seed, names));
      const bySeat = seating.map((index) => words[index] as string);
      output.say(`  ${matchCommand(target, bySeat, seed, options)}`);
    }
  }
  if (options.summary) output.json(tally.summary());
  else if (isForPeople && games > 1) output.say(`\n${tally.describe(output.language)}`);
  return recorder.finish();
}

async function playMatch(
  { level, stage, players: given }: Contest,
  seating: readonly number[],
  seed: number,
  recorder: RunRecorder,
  options: Options,
  output: Output,
): Promise<Ending> {
  const { json, record } = options;
  const bySeat = seating.map((index) => given[index] as Player);
  const players = bySeat.map(({ name }) => name);
  const log = gameLog(bySeat, seed, options.speed, seating);
  const see = (world: World): void => {
    log.add(world);
    if (json) output.say(JSON.stringify(matchStateJson(world)));
  };
  if (json) output.json(matchStageJson(stage, seed, players, output.language));
  const setup = { seed, lastTick: lastTickOf(options) };
  const ending = await playHeadless(stage, bySeat, setup, see, output);
  // `--record-lost` goes by the first player given, which is taken to be the user's own.
  const lost = ending.winner === seating.indexOf(0) ? undefined : lostFileOf(level, seed, options);
  recorder.add(log, ending, [record, lost]);
  return ending;
}
