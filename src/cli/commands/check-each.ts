// `check --each`: a pass or a fail for each student's folder of maps.
import { sep } from "node:path";
import { Assessment } from "../../analysis/assessment.js";
import { mapKey } from "../../analysis/duplicate-maps.js";
import { checkColumnText, classText } from "../../text/commands/class.js";
import { joined, type Text } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { readAll } from "../read-all.js";
import { failuresOf } from "../reports/check-report.js";
import { solveInTime } from "../reports/check-trial.js";
import { printTable } from "../reports/table.js";
import { type Submission, submissionsIn } from "../submissions.js";
import { legendOf } from "../targets.js";

interface Mark {
  readonly name: string;
  /** The keys of the student's different maps. */
  readonly maps: ReadonlySet<string>;
  /** Why the student fails. A student with none passes. */
  readonly reasons: readonly Text[];
}

export async function checkEach(folder: string, options: Options, output: Output): Promise<number> {
  const { language } = output;
  const marks: Mark[] = [];
  for (const submission of submissionsIn(folder, (text) => output.warn(text)))
    marks.push(await markOf(submission, options, output));
  const rows = marks.map(({ name, maps, reasons }) => ({
    name,
    passed: reasons.length === 0,
    maps: maps.size,
    reasons: reasons.map((reason) => reason[language]),
    sameAs: marks
      .filter((other) => other.name !== name && [...maps].some((key) => other.maps.has(key)))
      .map((other) => other.name),
  }));
  const failed = marks.filter(({ reasons }) => reasons.length > 0);
  process.exitCode = Math.min(failed.length, 1);
  const { name, passed, maps, sameAs } = checkColumnText;
  const hasCopies = rows.some((row) => row.sameAs.length > 0);
  printTable(rows, { name, passed, maps, ...(hasCopies && { sameAs }) }, options, output);
  if (!options.json && !options.csv) {
    for (const mark of failed) output.say(joined([classText.failed(mark.name), ...mark.reasons], "\n  "));
    output.say(classText.passedCount(marks.length - failed.length, marks.length));
  }
  return Math.min(failed.length, 1);
}

/** The autopilot does not play, because no game that it wins or loses can change a mark. */
async function markOf({ name, folder, fault }: Submission, options: Options, output: Output): Promise<Mark> {
  const { maps: needed = 1, strict = false } = options;
  const maps = new Set<string>();
  if (fault) return { name, maps, reasons: [fault] };
  const reasons: Text[] = [];
  let stages = 0;
  // The separator keeps a student who is called `classic` from being taken for the campaign.
  for await (const entry of readAll([`${folder}${sep}`], legendOf(options), { isDeep: true })) {
    if ("error" in entry) {
      reasons.push(entry.error.text);
      continue;
    }
    const { source, read } = entry;
    const assessment = new Assessment(read.stage);
    solveInTime(assessment, output);
    reasons.push(...failuresOf(source, { read, assessment }, strict));
    maps.add(mapKey(read.stage));
    stages++;
  }
  if (stages > 0 && maps.size < needed)
    reasons.push(classText.tooFewMaps(maps.size, needed, stages > maps.size));
  return { name, maps, reasons };
}
