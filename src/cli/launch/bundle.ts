import { readFileSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

/** V8's compiled code is good only for the Node that made it. */
function cacheFileIn(folder: string): string {
  return `${folder}/${process.version}-${process.platform}-${process.arch}.cache`;
}

/** V8 does not check a cache, and aborts on a damaged one. Comparing two copies is quicker than loading a checksum's module. */
export function writeCache(folder: string, cache: Buffer): void {
  writeFileSync(cacheFileIn(folder), Buffer.concat([cache, cache]));
}

/** Undefined if it is missing or damaged. */
export function readCache(folder: string): Buffer | undefined {
  try {
    const both = readFileSync(cacheFileIn(folder));
    const cache = both.subarray(0, both.length / 2);
    return cache.equals(both.subarray(cache.length)) ? cache : undefined;
  } catch {
    return undefined;
  }
}

/** The build wraps `main.ts` in a function, and keeps it ASCII, which is quickest to read. */
export function compileBundle(folder: string, cachedData?: Buffer): Script {
  const filename = `${folder}/main.js`;
  return new Script(readFileSync(filename, "latin1"), { filename, cachedData });
}
