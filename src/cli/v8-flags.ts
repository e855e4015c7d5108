// V8's defaults suit a busy server. A game that mostly waits does better small and still.
import { setFlagsFromString } from "node:v8";

/** The newest Node known to take these flags. A V8 that lacks one would complain on the game's screen. */
const NEWEST_TRIED = 24;

function set(...flags: string[]): void {
  if (Number.parseInt(process.versions.node, 10) <= NEWEST_TRIED)
    for (const flag of flags) setFlagsFromString(flag);
}

/** Loading the bundle would set a timer that wakes an idle game, seconds later, to tidy a few megabytes. */
export function keepStill(): void {
  set("--no-memory-reducer-for-small-heaps");
}

/** For play alone: a frame takes under a millisecond without the optimizer, which costs 7 MB. */
export function keepSmall(): void {
  set("--no-opt", "--optimize-for-size", "--semi-space-growth-factor=1");
}
