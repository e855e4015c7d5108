// Settings of V8's garbage collector, without which a long game or search would use much more memory.
import { setFlagsFromString } from "node:v8";

/** The newest Node known to take these flags. A V8 that lacks one would complain on the game's screen. */
const NEWEST_TRIED = 26;

function setFlag(flag: string): void {
  if (Number.parseInt(process.versions.node, 10) <= NEWEST_TRIED) setFlagsFromString(flag);
}

/** In a long game V8 would keep doubling the young generation, its room for new objects, though the game needs none of it. */
export function stopYoungHeapGrowth(): void {
  setFlag("--semi-space-growth-factor=1");
}

/** V8 lets the heap grow to several times what is in use before it collects, which would take a long search past 500 MB. */
export function limitHeapGrowth(): void {
  setFlag("--heap-growing-percent=30");
}
