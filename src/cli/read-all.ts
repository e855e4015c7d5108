import type { Legend } from "../formats/import/symbols/legend.js";
import type { Replay } from "../formats/replay/replay.js";
import type { ReadStage } from "../formats/stage/stage-source.js";
import { holdsNoMap } from "../node/stage-files.js";
import { filesText } from "../text/data/files.js";
import { Problem } from "../text/problem.js";
import { sourcesOf } from "./targets.js";

/** One stage of a source. */
export interface Entry {
  readonly source: string;
  /** Tells a file's several maps apart. */
  readonly label: string;
  readonly read: ReadStage;
  /** If set, this built-in stage is always played with this seed. */
  readonly seed?: number;
  /** The game that the stage came with. */
  readonly replay?: Replay;
}

export interface Unreadable {
  readonly source: string;
  readonly error: Problem;
}

export interface ReadOptions {
  /** Whether a folder's sub-folders are read too. */
  readonly isDeep?: boolean;
  /**
   * Called for each file in a folder that is skipped because it holds no map, such as a program or a report.
   */
  onSkip?(file: string): void;
}

/** Every stage that some targets name. A bad one does not keep the others from being read. */
export async function* readAll(
  targets: string[],
  legend?: Legend,
  { isDeep, onSkip }: ReadOptions = {},
): AsyncGenerator<Entry | Unreadable> {
  for (const target of targets) {
    const sources = await attempt(async () => sourcesOf(target, isDeep));
    if (sources instanceof Problem) {
      yield { source: target, error: sources };
      continue;
    }
    let skipped = 0;
    for (const { name: source, seed, read, isFound } of sources) {
      const contents = await attempt(() => read(legend));
      if (!(contents instanceof Problem)) {
        const { stages, replay } = contents;
        for (const [at, read] of stages.entries())
          yield { source, label: stages.length > 1 ? `${source} #${at + 1}` : source, read, seed, replay };
      } else if (isFound && (await holdsNoMap(source))) {
        onSkip?.(source);
        skipped++;
      } else yield { source, error: contents };
    }
    if (skipped === sources.length)
      yield { source: target, error: new Problem(filesText.noStagesInFolder(target)) };
  }
}

async function attempt<T>(read: () => Promise<T>): Promise<T | Problem> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
