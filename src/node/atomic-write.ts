import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { quietly } from "./system-errors.js";

/** The suffix of a temporary file that is still being written. */
const UNFINISHED = ".snakegame-tmp";
/** No write takes this long, so an older temporary file was abandoned, even if its process id is in use again. */
const ABANDONED_MS = 60_000;
const RENAME_PATIENCE_MS = 1000;

/**
 * Replaces a file completely or not at all, even if the process dies part of the way through. Unlike the libraries
 * for this job, it is synchronous and installs no signal handlers, so it can run during a terminal hang-up.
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
  sweep(dirname(target));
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

const sweptFolders = new Set<string>();

/** Removes what killed runs left unfinished in a folder, the first time that this process writes there. */
function sweep(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  for (const name of quietly(() => readdirSync(folder)) ?? []) {
    if (!name.endsWith(UNFINISHED)) continue;
    const path = join(folder, name);
    const writer = Number(name.split(".").at(-2));
    quietly(() => (hasEnded(writer) || Date.now() - statSync(path).mtimeMs > ABANDONED_MS) && rmSync(path));
  }
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 sends nothing, and only asks whether there is such a process.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** On Windows a rename fails while a virus scanner or an indexer has either file open, so it is retried. */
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
    // Another running copy of the game may have just made the folder.
    if (!existsSync(path)) throw error;
  }
}
