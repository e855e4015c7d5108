import { existsSync } from "node:fs";
import { campaignOfStages, type Level, levelId, stageOf } from "../app/campaigns/campaign.js";
import type { Stage } from "../engine/stage/stage.js";
import { MAX_DOCUMENT_BYTES } from "../formats/document.js";
import { type Legend, parseLegend } from "../formats/import/symbols/legend.js";
import { type Contents, noteText, readContents, unplaced } from "../formats/open-any.js";
import type { Replay } from "../formats/replay/replay.js";
import { findShareCode } from "../formats/share/find-share-code.js";
import { readTextFile } from "../node/files.js";
import { stageFilesAt } from "../node/stage-files.js";
import { cliText } from "../text/commands/cli.js";
import { stageFileText } from "../text/data/stage-file.js";
import { inFile, Problem } from "../text/problem.js";
import { printable, type Text } from "../text/text.js";
import { builtInLevelsNamed, dailyPuzzleNamed } from "./built-in-names.js";
import { dailyPuzzle } from "./daily-puzzle.js";
import { type Options, UsageProblem } from "./options.js";
import type { Output } from "./output.js";

/**
 * A built-in stage, a share code or a file. Each source is read separately, so one can fail without the
 * others.
 */
export interface Source {
  /** What messages call it. */
  readonly name: string;
  /** If set, this built-in stage is always played with this seed. */
  readonly seed?: number;
  read(legend?: Legend): Promise<Contents>;
  /** Whether it is a file that was found in a folder, and that nobody named. */
  readonly isFound?: boolean;
}

/** What a word on the command line stands for. `classic` is the built-in campaign, and `./classic` the folder. */
export function sourcesOf(target: string, isDeep = false): Source[] {
  const levels = builtInLevelsNamed(target);
  if (levels) {
    return levels.map((level) => ({
      name: levelId(level) ?? target,
      seed: level.campaign.seed,
      read: async () => ({ stages: [unplaced(stageOf(level))] }),
    }));
  }
  const day = dailyPuzzleNamed(target);
  if (day) {
    const read = async (): Promise<Contents> => ({
      stages: [unplaced(dailyPuzzle(day))],
    });
    return [{ name: `daily-puzzle/${day}`, read }];
  }
  if (isShareCode(target)) return [{ name: "code", read: async () => readContents(target, "code") }];
  return stageFilesAt(target, isDeep).map((file) => ({
    name: file,
    isFound: file !== target,
    read: async (legend) => {
      const text = await readTextFile(file, MAX_DOCUMENT_BYTES, stageFileText.tooLargeForAny);
      return inFile(file, () => readContents(text, file, legend));
    },
  }));
}

export function isShareCode(target: string): boolean {
  return findShareCode(target) !== null && !existsSync(target);
}

export function legendOf({ legend }: Options): Legend | undefined {
  try {
    return legend === undefined ? undefined : parseLegend(legend);
  } catch (error) {
    throw error instanceof Problem ? new UsageProblem(error.text) : error;
  }
}

/**
 * Loads a target, and returns its first level, any warnings, and a shared campaign's name. A built-in level
 * is part of its campaign, so play goes on to the next.
 */
export async function loadLevel(
  target: string,
  options: Options,
  output: Output,
): Promise<{ level: Level; warnings: Text[]; name?: Text; replay?: Replay }> {
  const legend = legendOf(options);
  const [level] = builtInLevelsNamed(target) ?? [];
  if (level) return { level, warnings: [] };
  const stages: Stage[] = [];
  const warnings: Text[] = [];
  const sources = sourcesOf(target);
  let name: Text | undefined;
  let replay: Replay | undefined;
  for (const source of sources) {
    const contents = await source.read(legend);
    if (sources.length === 1) ({ name, replay } = contents);
    for (const { stage, notes } of contents.stages) {
      stages.push(stage);
      for (const note of notes) output.warn(noteText(source.name, note));
      warnings.push(...notes.filter(({ kind }) => kind === "warning").map(({ text }) => text));
    }
  }
  return { level: { campaign: campaignOfStages(stages, name), index: 0 }, warnings, name, replay };
}

/** The one stage that a target names. */
export async function loadOneLevel(target: string, options: Options, output: Output): Promise<Level> {
  const { level } = await loadLevel(target, options, output);
  const { size } = level.campaign;
  if (size > 1 && levelId(level) !== target) throw new Problem(cliText.manyStages(printable(target), size));
  return level;
}
