import { runText } from "../../text/commands/bots.js";
import { joined, type Text, verbatim } from "../../text/text.js";
import type { Output } from "../output.js";
import type { Forfeit } from "./headless.js";
import { keepFailedGame } from "./recording.js";

const MAX_LISTED = 5;

/** Tells of the forfeits of a `sim` or a `match` on standard error, as they happen. Only the first few are listed. */
export class ForfeitNotices {
  private readonly output: Output;
  private readonly unstarted = new Set<string>();
  private count = 0;
  private listed = 0;

  constructor(output: Output) {
    this.output = output;
  }

  /** `file` is where the user asked for the replay. Without one, only the run's first forfeit is kept. */
  add(forfeits: readonly Forfeit[], file: string | undefined, replay: () => string, stage?: string): void {
    const lines: Text[] = [];
    for (const { failure, started } of forfeits) {
      if (this.unstarted.has(failure.who)) continue;
      if (!started) this.unstarted.add(failure.who);
      if (this.count++ < MAX_LISTED)
        lines.push(stage ? joined([verbatim(stage), failure.text], ": ") : failure.text);
    }
    const isKept = file !== undefined || (this.listed === 0 && forfeits.some(({ started }) => started));
    this.listed += lines.length;
    const note = forfeits.length > 0 && isKept ? [keepFailedGame(file, replay())] : [];
    if (lines.length > 0) this.output.warn(joined([...lines, ...note], "\n"));
  }

  /** Ends the run, and gives its exit status. */
  finish(): number {
    if (this.count > this.listed) this.output.warn(runText.moreForfeits(this.count - this.listed));
    return this.count > 0 ? 1 : 0;
  }
}
