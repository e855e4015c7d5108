import type { Assessment } from "../../analysis/assessment.js";
import { checkText } from "../../text/check.js";
import { solveText } from "../../text/commands/solve.js";
import type { Text } from "../../text/text.js";
import type { Output } from "../output.js";
import { ProgressLine } from "../progress-line.js";

/**
 * The time allowed for each game, so that an endless or huge stage gets fewer games and does not take
 * minutes. An ordinary game, played both ways, takes a fifth of this.
 */
const MS_PER_GAME = 50;
const LEAST_MS = 10_000;

/** Runs the solver, if the stage has no randomness. */
export function solveInTime(assessment: Assessment, output: Output): void {
  const { solver } = assessment;
  if (!solver) return;
  const progress = new ProgressLine(output);
  while (assessment.isSolving) {
    assessment.playSlice();
    progress.show(() => solveText.progress(solver.solution, solver.proof.fewestMoves));
  }
  progress.erase();
}

/** Plays until the assessment is finished or its time is up. */
export function playInTime(
  assessment: Assessment,
  output: Output,
  clock = (): number => performance.now(),
): void {
  const progress = new ProgressLine(output);
  const text = (): Text => checkText.progress(assessment.played + 1, assessment.games);
  const deadline = clock() + Math.max(LEAST_MS, assessment.games * MS_PER_GAME);
  while (!assessment.finished && clock() < deadline) {
    assessment.playSlice();
    progress.show(text);
  }
  progress.erase();
}
