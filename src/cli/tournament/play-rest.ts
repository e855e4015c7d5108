import { usableCores } from "../../node/cores.js";
import { onExitSignal } from "../../node/signals.js";
import { tournamentText } from "../../text/commands/tournament.js";
import { joined, type Text, verbatim } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";
import { ProgressLine } from "../progress-line.js";
import type { SimStage } from "../runs/sim-stages.js";
import { markStillPlaying } from "./bot-records.js";
import { commandOf, type Entrant } from "./entries.js";
import type { OutFolder } from "./out-folder.js";
import type { Standings } from "./standings.js";
import { Workers } from "./workers.js";

const BAR_WIDTH = 30;
/** Before this, an estimate would be mostly the time that the bots took to start. */
const FIRST_ESTIMATE_MS = 2000;
const PROGRESS_MS = 100;

/**
 * Each job gets two cores if two bots can meet, because they think at the same time, and a bot that shared a
 * core could time out unfairly.
 */
export function defaultJobs(entrants: readonly Entrant[], cores = usableCores()): number {
  const bots = entrants.filter((entrant) => commandOf(entrant) !== undefined).length;
  return Math.max(1, Math.floor(cores / (bots > 1 ? 2 : 1)));
}

/** Plays the games that are missing. Gives 0, or the exit code of the signal that stopped it. No bot is left running. */
export async function playRest(
  standings: Standings,
  {
    entrants,
    stages,
    folder,
  }: { entrants: readonly Entrant[]; stages: readonly SimStage[]; folder?: OutFolder },
  { jobs, startup }: Options,
  output: Output,
): Promise<number> {
  const { schedule, startFailures } = standings;
  const workers = new Workers({
    terms: schedule.terms,
    designs: stages.map(({ stage }) => stage.design),
    folders: entrants.map((entrant) => entrant.folder),
    startFailures,
    startup,
    language: output.language,
    botsFile: folder?.bots.path,
  });
  const [line, bar] = [new ProgressLine(output), progressBar(standings.played, schedule.size)];
  // The bar is redrawn on a timer, since no game ends while the bots hang.
  const timer = setInterval(() => {
    line.show(() => bar(standings.played));
    markStillPlaying(folder?.bots.path);
  }, PROGRESS_MS);
  let releaseSignals!: () => void;
  const stopped = new Promise<number>((resolve) => {
    releaseSignals = onExitSignal(resolve);
  });
  const batches = schedule.batches((number) => standings.isPlayed(number));
  const finished = workers.play(batches, jobs ?? defaultJobs(entrants), (game) => {
    folder?.add(game);
    standings.add(game.result);
    for (const [name, failure] of game.startFailures) startFailures.set(name, failure);
  });
  try {
    return await Promise.race([stopped, finished.then(() => 0)]);
  } finally {
    await workers.stop();
    releaseSignals();
    clearInterval(timer);
    line.erase();
  }
}

/** The bar of a run that begins now, with so many games done before. It is a function of the number done. */
function progressBar(doneBefore: number, total: number): (done: number) => Text {
  const startedAt = performance.now();
  return (done) => {
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
    const spent = performance.now() - startedAt;
    const seconds = Math.ceil((spent / 1000) * ((total - done) / (done - doneBefore)));
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const canEstimate = spent > FIRST_ESTIMATE_MS && done > doneBefore;
    return joined(
      [verbatim(`[${bar}]`), tournamentText.progress(done, total, canEstimate ? clock : "")],
      " ",
    );
  };
}
