import { readFileSync } from "node:fs";
import { Script } from "node:vm";

/** V8's compiled code is good only for the Node that made it. */
export function cacheFileIn(folder: string): string {
  return `${folder}/${process.version}-${process.platform}-${process.arch}.cache`;
}

/** The build wraps `main.ts` in a function, and keeps it ASCII, which is quickest to read. */
export function compileBundle(folder: string, cachedData?: Buffer): Script {
  const filename = `${folder}/main.js`;
  return new Script(readFileSync(filename, "latin1"), { filename, cachedData });
}
