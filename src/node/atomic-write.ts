import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

/** Ends the name of a file that is still being written. */
export const UNFINISHED = ".snakegame-tmp";
const RENAME_PATIENCE_MS = 1000;

/**
 * Replaces a file whole or not at all, whenever the process dies. It is synchronous and installs no signal
 * handlers, unlike the libraries for this, so it can run while the terminal is being hung up.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  makeFolder(dirname(path));
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, must not be replaced.
  if (old && !old.isFile()) {
    writeFileSync(path, content);
    return;
  }
  const target = old ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}${UNFINISHED}`);
  const file = openSync(temporary, "w");
  try {
    try {
      if (old) fchmodSync(file, old.mode);
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    rename(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** On Windows it fails for as long as a virus scanner or an indexer has either file open. */
function rename(from: string, to: string): void {
  if (process.platform !== "win32") renameSync(from, to);
  else {
    const { retry } = (require("stubborn-fs") as typeof import("stubborn-fs")).default;
    retry.renameSync({ timeout: RENAME_PATIENCE_MS })(from, to);
  }
}

/** Node's own recursive `mkdir` never returns where a folder cannot be made though its parent exists, as in /proc. */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another game may have made it just now.
    if (!existsSync(path)) throw error;
  }
}
