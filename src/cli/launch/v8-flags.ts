import { setFlagsFromString } from "node:v8";

/** The newest Node known to take this flag. A V8 that lacks it would complain on the game's screen. */
const NEWEST_TRIED = 26;

/** Loading the bundle would set a timer that wakes an idle game, seconds later, to tidy a few megabytes. */
export function keepStill(): void {
  if (Number.parseInt(process.versions.node, 10) <= NEWEST_TRIED)
    setFlagsFromString("--no-memory-reducer-for-small-heaps");
}
