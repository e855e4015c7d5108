import { setImmediate } from "node:timers/promises";
import { DEFAULT_SECONDS, solverFor } from "../../analysis/solving.js";
import { watchReplay } from "../../app/watch/watch-screen.js";
import { hasRandomness } from "../../engine/stage/randomness.js";
import { newGame } from "../../engine/step.js";
import { noteText } from "../../formats/open-any.js";
import { formatReplay, playReplay, type Replay } from "../../formats/replay/replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import { solutionText } from "../../solver/solution-text.js";
import type { Solver } from "../../solver/solver.js";
import { checkText } from "../../text/check.js";
import { solveText } from "../../text/commands/solve.js";
import { printable, type Text, verbatim } from "../../text/text.js";
import { limitHeapGrowth } from "../gc-flags.js";
import { type Options, refuseTogether, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { ProgressLine } from "../progress-line.js";
import { type Entry, readAll, type Unreadable } from "../read-all.js";
import { solutionJson } from "../reports/check-report.js";
import { checkRecordFile, writeReplay } from "../runs/recording.js";
import { legendOf } from "../targets.js";
import { runApp } from "../terminal-app.js";

/** The solver runs in bursts of this length, because a signal can be handled only between them. */
const BURST_MS = 50;

export async function solve(targets: string[], options: Options, output: Output): Promise<number> {
  refuseTogether(options, "watch", "json");
  const entries: (Entry | Unreadable)[] = [];
  for await (const entry of readAll(targets, legendOf(options))) entries.push(entry);
  const single = (["record", "watch"] as const).find((name) => options[name]);
  if (single && entries.length > 1)
    throw new UsageProblem(solveText.needsOneStage(`--${single}`, entries.length));
  if (options.record) checkRecordFile(options.record);

  limitHeapGrowth();
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once("SIGINT", interrupt);
  let status = 0;
  let clear: Replay | null = null;
  for (const entry of entries) {
    if ("error" in entry) output.warn(entry.error.text);
    clear = "error" in entry ? null : await solveStage(entry, options, output, interruption.signal);
    if (!clear) status = 1;
    // The exit code is set now, in case a closed pipe ends the run.
    process.exitCode = status;
  }
  process.off("SIGINT", interrupt);

  if (clear && options.record) writeReplay(options.record, formatReplay(clear));
  return clear && options.watch ? watch(clear, options, output) : status;
}

async function solveStage(
  entry: Entry,
  options: Options,
  output: Output,
  signal: AbortSignal,
): Promise<Replay | null> {
  const { source, label, read } = entry;
  const { stage } = read;
  const seed = options.seed ?? entry.replay?.seed ?? entry.seed ?? stage.seed ?? 0;
  for (const note of read.notes) output.warn(noteText(source, note));
  const solver = solverFor(newGame(stage, seed));
  const whyStopped = await runInTime(solver, options.seconds ?? DEFAULT_SECONDS, output, signal);
  const { solution } = solver;
  const { moves } = solution;
  const seedNote = hasRandomness(stage) ? [solveText.forOneSeed(seed)] : [];
  if (options.json) {
    output.json(solutionJson(source, solution));
    for (const note of seedNote) output.warn(checkText.verdict(printable(label), note));
  } else {
    const isProved = solution.shortest || solution.verdict === "impossible";
    const doubts = isProved ? [] : [solveText.atLeast(solver.proof.fewestMoves), whyStopped];
    output.say(checkText.verdict(printable(label), solutionText(solution)));
    for (const line of [...(moves ? [verbatim(moves)] : []), ...seedNote, ...doubts])
      output.say(checkText.detail(line));
  }
  if (moves === null) return null;
  const tickMs = options.speed ?? SPEEDS.classic;
  return { stage, seed, moves, tickMs, forgiving: false, final: playReplay({ stage, seed, moves }) };
}

/** Runs the solver until it stops. Returns the reason to show if it ended without a proof. */
async function runInTime(
  solver: Solver,
  seconds: number,
  output: Output,
  signal: AbortSignal,
): Promise<Text> {
  const progress = new ProgressLine(output);
  const deadline = performance.now() + 1000 * seconds;
  while (!solver.finished && !signal.aborted && performance.now() < deadline) {
    const burstEnd = Math.min(deadline, performance.now() + BURST_MS);
    do solver.runSlice();
    while (!solver.finished && performance.now() < burstEnd);
    progress.show(() => solveText.progress(solver.solution, solver.proof.fewestMoves));
    await setImmediate();
  }
  progress.erase();
  if (solver.finished) return solveText.outOfMemory;
  return signal.aborted ? solveText.interrupted : solveText.outOfTime(seconds);
}

function watch(clear: Replay, options: Options, output: Output): Promise<number> {
  return runApp(options, output, (app) => watchReplay(app, clear, options.speed ?? SPEEDS.brisk));
}
