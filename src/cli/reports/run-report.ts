import { causesText } from "../../analysis/findings-text.js";
import type { Causes } from "../../analysis/tally.js";
import { seedAfter } from "../../engine/random.js";
import { tabulate } from "../../terminal/tty/width.js";
import { findingText } from "../../text/check.js";
import { runText } from "../../text/commands/bots.js";
import { type Language, printable, type Text } from "../../text/text.js";
import type { Options } from "../options.js";
import { commandLine, optionWords } from "../runs/command-line.js";
import { type Measure, SIGNIFICANT, type Split } from "../runs/comparison.js";
import type { PlayerResults, Results } from "../runs/results.js";
import type { SimStage } from "../runs/sim-stages.js";
import { describeFatalMove } from "./fatal-move.js";

/** All the games of one `sim`. */
export interface Run {
  readonly player: string;
  readonly against: string | undefined;
  readonly stages: readonly { readonly simStage: SimStage; readonly results: Results }[];
  readonly total: Results;
}

const MEASURES: Readonly<Record<Measure, Text>> = {
  cleared: runText.clearsAlone,
  ticks: runText.clearsSooner,
  length: runText.growsLonger,
};

/** What `sim --summary` prints. A seed means something only with its stage, so a campaign's totals name none. */
export function runJson({ against, stages, total }: Run): object {
  const resultsJson = ({ own, other, comparison, isCompared }: Results, hasSeeds: boolean): object => {
    const playerJson = (results: PlayerResults): object => ({
      ...results.summary(),
      causes: results.causes(),
      ...(results.forfeits > 0 && { forfeits: results.forfeits }),
      ...(hasSeeds && { lostSeeds: results.lostSeeds }),
    });
    const compared = { against: { player: against, ...playerJson(other) }, comparison: comparison.splits() };
    return { ...playerJson(own), ...(isCompared && compared) };
  };
  if (stages.length === 1) return resultsJson(total, true);
  const rows = stages.map(({ simStage, results }) => ({
    stage: simStage.label,
    ...resultsJson(results, true),
  }));
  return { ...resultsJson(total, false), stages: rows };
}

/** Describes a run for a person, and says how to watch a lost game. */
export function describeRun(run: Run, options: Options, language: Language): string {
  const heading = describeSeeds(
    run.stages.map(({ simStage }) => simStage),
    options.games ?? 1,
  );
  const table = tabulate(run.stages.length > 1 ? stageRows(run, language) : playerRows(run, language));
  const parts = [
    [
      ...(heading ? [heading] : []),
      ...table,
      ...(run.total.own.cleared + run.total.other.cleared > 0 ? [runText.ticksNote] : []),
    ],
    options.against === undefined ? [] : comparisonLines(run, language),
    lostLines(run, options),
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => (typeof line === "string" ? line : line[language])).join("\n"))
    .join("\n\n");
}

/** The seeds of a run, unless its stages each have their own. */
export function describeSeeds(stages: readonly SimStage[], games: number): Text | undefined {
  const [seed = 0, another] = new Set(stages.map(({ firstSeed }) => firstSeed));
  return another === undefined ? runText.seeds(games, seed, seedAfter(seed, games - 1)) : undefined;
}

function playerRows({ player, against, stages, total }: Run, language: Language): string[][] {
  const isEndless = stages[0]?.simStage.stage.mission === "endless";
  const row = (name: string, results: PlayerResults): string[] => [
    printable(name),
    ...clearCells(results),
    ...(isEndless ? [(results.totalLength / results.games).toFixed(1)] : []),
    lostCell(results, language),
  ];
  const columns = [runText.player, runText.cleared, runText.ticks, ...(isEndless ? [runText.length] : [])];
  return [
    [...columns, runText.lost].map((text) => text[language]),
    row(player, total.own),
    ...(against === undefined ? [] : [row(against, total.other)]),
  ];
}

function stageRows({ against, stages, total }: Run, language: Language): string[][] {
  const row = (name: string, { own, other, isCompared }: Results): string[] => [
    name,
    ...clearCells(own),
    ...(isCompared ? clearCells(other) : []),
    lostCell(own, language),
  ];
  const other = against === "autopilot" ? runText.autopilot : runText.against;
  const columns = [runText.stage, runText.cleared, runText.ticks, ...(against ? [other, runText.ticks] : [])];
  return [
    [...columns, runText.lost].map((text) => text[language]),
    ...stages.map(({ simStage, results }) => row(simStage.label, results)),
    row(runText.all[language], total),
  ];
}

function clearCells(results: PlayerResults): string[] {
  const { cleared, games, medianTicks } = results.summary();
  return [`${cleared}/${games}`, String(medianTicks ?? "-")];
}

function lostCell(results: PlayerResults, language: Language): string {
  const { unfinished } = results.summary();
  return describeLosses({ causes: results.causes(), forfeits: results.forfeits, unfinished }, language);
}

/** The games that were not won, counted by what ended them: "wall 3, forfeit 1". */
export function describeLosses(
  { causes, forfeits = 0, unfinished = 0 }: { causes: Causes; forfeits?: number; unfinished?: number },
  language: Language,
): string {
  const counted = (name: Text, count: number): string =>
    count > 0 ? findingText.cause(name, count)[language] : "";
  const others = [counted(runText.forfeit, forfeits), counted(runText.unfinished, unfinished)];
  return [causesText(causes)[language], ...others].filter(Boolean).join(", ") || "-";
}

function comparisonLines({ player, against = "", total }: Run, language: Language): (Text | string)[] {
  const rows = (Object.entries(total.comparison.splits()) as [Measure, Split][])
    .filter(([measure, { better, worse }]) => measure === "cleared" || better + worse > 0)
    .map(([measure, split]) => [
      `  ${MEASURES[measure][language]}`,
      `${split.better} : ${split.worse}`,
      split.p < 0.001 ? "p < 0.001" : `p = ${Number(split.p.toPrecision(2))}`,
      verdictOn(split)[language],
    ]);
  return [
    runText.compared(printable(player), printable(against)),
    ...tabulate(rows),
    ...(total.repeats > 0 ? [runText.repeats(total.repeats)] : []),
    runText.chanceNote(SIGNIFICANT),
  ];
}

function verdictOn({ better, worse, p }: Split): Text {
  if (better === worse) return runText.same;
  if (p >= SIGNIFICANT) return runText.luck;
  return better > worse ? runText.better : runText.worse;
}

/** Lists the lost seeds of the stage with the most losses, and says how to watch one. */
function lostLines({ stages }: Run, options: Options): Text[] {
  const [worst] = stages.toSorted((a, b) => a.results.own.cleared - b.results.own.cleared);
  const seeds = worst?.results.own.lostSeeds ?? [];
  if (!worst || seeds[0] === undefined || !worst.results.own.started) return [];
  const words = wordsToWatch(worst.simStage, seeds[0], options);
  const { firstLoss } = worst.results.own;
  const fatalMove = firstLoss && describeFatalMove(firstLoss);
  return [
    runText.lostSeeds(stages.length > 1 ? worst.simStage.label : "", seeds.join(" ")),
    ...(fatalMove ? [runText.onSeed(seeds[0], fatalMove)] : []),
    words ? runText.watchOne(commandLine(words)) : runText.recordToWatch,
  ];
}

function wordsToWatch({ target, lostFile }: SimStage, seed: number, options: Options): string[] | null {
  const file = lostFile(seed);
  if (file) return ["replay", file];
  if (target === null) return null;
  const kept = optionWords(options, ["bot", "moves", "legend", "max-ticks", "timeout", "startup"]);
  return [
    "sim",
    target,
    ...(options.autopilot ? ["--autopilot"] : []),
    ...kept,
    "--seed",
    String(seed),
    "--watch",
  ];
}
