import type { Assessment } from "../../analysis/assessment.js";
import { findingsText } from "../../analysis/findings-text.js";
import type { Warning } from "../../analysis/inspect.js";
import { noteText } from "../../formats/open-any.js";
import type { Note, ReadStage } from "../../formats/stage/stage-source.js";
import type { Solution } from "../../solver/solver.js";
import { checkText } from "../../text/check.js";
import { located } from "../../text/message.js";
import { Problem } from "../../text/problem.js";
import { type Language, printable, type Text } from "../../text/text.js";
import type { Output } from "../output.js";

const LISTED_CELLS = 8;

/** What `check` learnt of a stage. */
export interface CheckResult {
  readonly read: ReadStage;
  readonly assessment: Assessment;
}

export function printFaults(source: string, { read, assessment }: CheckResult, output: Output): void {
  for (const note of read.notes) output.warn(noteText(source, note));
  for (const warning of assessment.warnings) {
    output.warn(noteText(source, asNote(warning, read)));
    const listed = warning.cells.slice(0, LISTED_CELLS).map(([x, y]) => `[${x}, ${y}]`);
    if (listed.length > 0)
      output.warn(checkText.cells(listed.join(" "), warning.cells.length - listed.length));
  }
  for (const reason of failuresOf(source, { read, assessment }, false)) output.warn(reason);
}

/** Why a stage fails the check, each with its place. A stage with none passes. */
export function failuresOf(source: string, { read, assessment }: CheckResult, isStrict: boolean): Text[] {
  const notes = isStrict ? [...read.notes, ...assessment.warnings.map((each) => asNote(each, read))] : [];
  return [
    ...notes.filter(({ kind }) => kind === "warning").map((note) => noteText(source, note)),
    ...assessment.impossible.map((reason) =>
      located(source, read.placeOf("mission"), checkText.impossible(reason)),
    ),
  ];
}

export function printFindings(label: string, { assessment }: CheckResult, output: Output): void {
  const [verdict, ...details] = findingsText(assessment.stage, assessment.findings());
  output.say(checkText.verdict(printable(label), verdict));
  for (const detail of details) output.say(checkText.detail(detail));
  if (!assessment.finished) output.say(checkText.cutShort(assessment.played, assessment.games));
}

/** A line of `check --json`. It has the same keys whatever the verdict. */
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
      difficulty: null,
      solution: null,
      grade: null,
      depth: null,
    };
  }
  const { read, assessment } = result;
  const { verdict, autopilot, difficulty, solution, puzzle } = assessment.findings();
  const placed = ({ text, place }: Note): object => ({
    message: text[language],
    line: place.line,
    column: place.column,
  });
  return {
    stage: source,
    name: read.stage.design.name[language],
    verdict,
    errors: [],
    notes: read.notes.map((note) => ({ kind: note.kind, ...placed(note) })),
    warnings: assessment.warnings.map((warning) => ({
      code: warning.code,
      ...placed(asNote(warning, read)),
      cells: warning.cells,
    })),
    impossible: assessment.impossible.map((reason) => reason[language]),
    autopilot,
    difficulty,
    solution: solution && solutionJson(source, solution),
    grade: puzzle?.grade ?? null,
    depth: puzzle?.depth ?? null,
  };
}

/** A line of `solve --json`. */
export function solutionJson(stage: string, { verdict, moves, ticks, shortest, states }: Solution): object {
  return { stage, verdict, moves, ticks, shortest, states };
}

function asNote({ text, cells }: Warning, read: ReadStage): Note {
  return { kind: "warning", text, place: read.placeOf(cells[0] ?? "map") };
}
