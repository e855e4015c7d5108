import type { Inspection, Warning } from "../../analysis/inspect.js";
import { DEFAULT_MAX_TICKS } from "../../analysis/tally.js";
import { noteText } from "../../formats/open-any.js";
import type { Note, ReadStage } from "../../formats/stage/stage-source.js";
import { checkText } from "../../text/check.js";
import { located, Problem } from "../../text/problem.js";
import { type Language, printable } from "../../text/text.js";
import type { Output } from "../output.js";
import type { Trial } from "./check-trial.js";

const LISTED_CELLS = 8;

/** What `check` learnt of a stage. An impossible one is not played. */
export interface CheckResult {
  readonly read: ReadStage;
  readonly inspection: Inspection;
  readonly trial: Trial | null;
}

export function tellFaults(source: string, read: ReadStage, inspection: Inspection, output: Output): void {
  for (const note of read.notes) output.warn(noteText(source, note));
  for (const warning of inspection.warnings) {
    output.warn(noteText(source, asNote(warning, read)));
    const listed = warning.cells.slice(0, LISTED_CELLS).map(([x, y]) => `[${x}, ${y}]`);
    if (listed.length > 0)
      output.warn(checkText.cells(listed.join(" "), warning.cells.length - listed.length));
  }
  for (const reason of inspection.impossible) {
    output.warn(located(source, read.placeOf("mission"), checkText.impossible(reason)));
  }
}

export function tellTrial(
  label: string,
  { read: { stage }, trial }: CheckResult,
  asked: number,
  output: Output,
): void {
  const name = printable(label);
  if (!trial) {
    output.say(checkText.failed(name));
    return;
  }
  const { games, cleared, dead, unfinished, medianTicks, bestLength } = trial;
  // Rounded down, so that only a perfect run reads 100%.
  const percent = Math.floor((1000 * cleared) / games) / 10;
  if (medianTicks !== null) output.say(checkText.cleared(name, cleared, games, percent, medianTicks));
  else if (stage.mission !== "endless") output.say(checkText.neverCleared(name, games));
  if (stage.mission === "endless")
    output.say(checkText.endless(name, games, bestLength, stage.floor.indexes.length));
  if (cleared < games) output.say(checkText.losses(dead, unfinished, DEFAULT_MAX_TICKS));
  if (games < asked) output.say(checkText.cutShort(games, asked));
}

/** The form that docs/autopilot.md promises: every key is there for every verdict. */
export function resultJson(source: string, result: CheckResult | Problem, language: Language): object {
  if (result instanceof Problem) {
    const errors = [result.text[language]];
    return {
      stage: source,
      name: null,
      verdict: "error",
      errors,
      notes: [],
      warnings: [],
      impossible: [],
      autopilot: null,
    };
  }
  const { read, inspection, trial } = result;
  const placed = ({ text, place }: Note): object => ({
    message: text[language],
    line: place.line,
    column: place.column,
  });
  return {
    stage: source,
    name: read.stage.design.name[language],
    verdict: trial ? (trial.cleared > 0 ? "cleared" : "never-cleared") : "impossible",
    errors: [],
    notes: read.notes.map((note) => ({ kind: note.kind, ...placed(note) })),
    warnings: inspection.warnings.map((warning) => ({
      code: warning.code,
      ...placed(asNote(warning, read)),
      cells: warning.cells,
    })),
    impossible: inspection.impossible.map((reason) => reason[language]),
    autopilot: trial,
  };
}

function asNote({ text, cells }: Warning, read: ReadStage): Note {
  return { kind: "warning", text, place: read.placeOf(cells[0] ?? "map") };
}
