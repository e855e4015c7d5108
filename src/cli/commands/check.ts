import { Assessment } from "../../analysis/assessment.js";
import { DuplicateMaps } from "../../analysis/duplicate-maps.js";
import { inspect } from "../../analysis/inspect.js";
import { checkText } from "../../text/check.js";
import { classText } from "../../text/commands/class.js";
import { usageText } from "../../text/commands/cli.js";
import { quoted } from "../../text/text.js";
import { limitHeapGrowth } from "../gc-flags.js";
import { type Options, refuseTogether, refuseWithout, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { type Entry, readAll } from "../read-all.js";
import {
  type CheckResult,
  failuresOf,
  printFaults,
  printFindings,
  resultJson,
} from "../reports/check-report.js";
import { playInTime, solveInTime } from "../reports/check-trial.js";
import { legendOf } from "../targets.js";
import { checkEach } from "./check-each.js";

export async function check(targets: string[], options: Options, output: Output): Promise<number> {
  checkUsage(targets, options);
  limitHeapGrowth();
  if (options.each) return checkEach(options.each, options, output);
  const sameMaps = options.strict ? new DuplicateMaps() : undefined;
  let [stages, failed] = [0, 0];
  const onSkip = (file: string): void => output.warn(classText.holdsNoMap(file));
  for await (const entry of readAll(targets, legendOf(options), { isDeep: options.strict, onSkip })) {
    stages++;
    if ("error" in entry) {
      output.warn(entry.error.text);
      if (options.json) output.json(resultJson(entry.source, entry.error, output.language));
    }
    if ("error" in entry || !checkStage(entry, options, output, sameMaps)) failed++;
    // The exit code is set now, in case a closed pipe ends the run.
    process.exitCode = Math.min(failed, 1);
    await output.drained();
  }
  if (options.strict && !options.json) output.say(checkText.strictResult(failed, stages));
  return Math.min(failed, 1);
}

function checkUsage([target]: string[], options: Options): void {
  for (const name of ["maps", "csv"] as const) refuseWithout(options, name, "each");
  refuseTogether(options, "json", "csv");
  if (target === undefined && !options.each) throw new UsageProblem(usageText.missingOperand("STAGE"));
  if (target !== undefined && options.each) throw new UsageProblem(usageText.extraOperand(quoted(target)));
}

/** Checks one stage, prints the result, and returns whether it passes. */
function checkStage(
  { source, label, read, replay }: Entry,
  options: Options,
  output: Output,
  sameMaps?: DuplicateMaps,
): boolean {
  const { stage } = read;
  const { impossible, warnings } = inspect(stage);
  const inspection = { impossible, warnings: [...warnings, ...(sameMaps?.warningsFor(stage, label) ?? [])] };
  const assessment = new Assessment(stage, options.games, inspection, {
    clear: replay?.final.status === "cleared" ? replay.moves : undefined,
    alwaysPlays: options.json,
  });
  const result: CheckResult = { read, assessment };
  solveInTime(assessment, output);
  if (!options.json) printFaults(source, result, output);
  playInTime(assessment, output);
  if (options.json) output.json(resultJson(source, result, output.language));
  else printFindings(label, result, output);
  return failuresOf(source, result, options.strict ?? false).length === 0;
}
