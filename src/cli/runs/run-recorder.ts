import { runText } from "../../text/commands/bots.js";
import { joined, type Text, verbatim } from "../../text/text.js";
import type { Output } from "../output.js";
import type { GameLog } from "./game-log.js";
import type { Ending, Forfeit } from "./headless.js";
import { keepFailedGame, writeReplay } from "./recording.js";

const MAX_LISTED = 5;

/**
 * Writes the replays of a `sim` or a `match`, and reports its first few forfeits on standard error as they
 * happen.
 */
export class RunRecorder {
  private readonly output: Output;
  private readonly unstarted = new Set<string>();
  private count = 0;
  private listed = 0;

  constructor(output: Output) {
    this.output = output;
  }

  /** `files` are those of `--record` and `--record-lost`. `stage` is named in a run that has several. */
  add(log: GameLog, ending: Ending, files: readonly (string | undefined)[], stage?: string): void {
    log.end(ending);
    if (ending.forfeits.length > 0) this.tell(ending.forfeits, files.find(Boolean), log, stage);
    else for (const file of files) if (file) writeReplay(file, log.format());
  }

  /** `file` is where the user asked for the replay. Without one, only the run's first forfeit is kept. */
  private tell(forfeits: readonly Forfeit[], file: string | undefined, log: GameLog, stage?: string): void {
    const lines: Text[] = [];
    for (const { failure, started } of forfeits) {
      if (this.unstarted.has(failure.who)) continue;
      if (!started) this.unstarted.add(failure.who);
      if (this.count++ < MAX_LISTED)
        lines.push(stage ? joined([verbatim(stage), failure.text], ": ") : failure.text);
    }
    const isKept = file !== undefined || (this.listed === 0 && forfeits.some(({ started }) => started));
    this.listed += lines.length;
    const note = isKept ? [keepFailedGame(file, log.format())] : [];
    if (lines.length > 0) this.output.warn(joined([...lines, ...note], "\n"));
  }

  /** Ends the run, and gives its exit code. */
  finish(): number {
    if (this.count > this.listed) this.output.warn(runText.moreForfeits(this.count - this.listed));
    return this.count > 0 ? 1 : 0;
  }
}
