import { Assessment } from "../../analysis/assessment.js";
import type { Legend } from "../../formats/import/symbols/legend.js";
import type { ReadStage } from "../../formats/stage/stage-source.js";
import { Problem } from "../../text/problem.js";
import type { Output } from "../output.js";
import { type CheckResult, resultJson, tellFaults, tellFindings } from "../reports/check-report.js";
import { playInTime } from "../reports/check-trial.js";
import { legendOf, sourcesOf } from "../targets.js";

interface CheckOptions {
  readonly json?: boolean;
  readonly games?: number;
  readonly legend?: string;
}

/** One stage of a source, or why the source could not be read. `label` tells a file's several maps apart. */
type Entry = { source: string; label: string; read: ReadStage } | { source: string; error: Problem };

export async function check(targets: string[], options: CheckOptions, output: Output): Promise<number> {
  let status = 0;
  for await (const entry of readAll(targets, legendOf(options))) {
    if ("error" in entry) {
      status = 1;
      process.exitCode = status;
      output.warn(entry.error.text);
      if (options.json) output.json(resultJson(entry.source, entry.error, output.language));
      continue;
    }
    const { source, label, read } = entry;
    const assessment = new Assessment(read.stage, options.games);
    const { inspection } = assessment;
    if (inspection.impossible.length > 0) status = 1;
    if (!options.json) tellFaults(source, read, inspection, output);
    playInTime(assessment, output);
    const result: CheckResult = { read, assessment };
    if (options.json) output.json(resultJson(source, result, output.language));
    else tellFindings(label, result, output);
    // Set now, in case a closed pipe ends the run.
    process.exitCode = status;
    await output.drained();
  }
  return status;
}

async function* readAll(targets: string[], legend: Legend | undefined): AsyncGenerator<Entry> {
  for (const target of targets) {
    const sources = await attempt(async () => sourcesOf(target));
    if (sources instanceof Problem) {
      yield { source: target, error: sources };
      continue;
    }
    for (const { name: source, read } of sources) {
      const contents = await attempt(() => read(legend));
      if (contents instanceof Problem) {
        yield { source, error: contents };
        continue;
      }
      const { stages } = contents;
      yield* stages.map((read, at) => ({
        source,
        label: stages.length > 1 ? `${source} #${at + 1}` : source,
        read,
      }));
    }
  }
}

/** A bad stage must not keep the others from being checked. */
async function attempt<T>(read: () => Promise<T>): Promise<T | Problem> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
