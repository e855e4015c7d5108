import { closeSync, openSync, readSync } from "node:fs";
import { filesText } from "../text/data/files.js";
import { located } from "../text/message.js";
import { FILE_START, inFile, Problem } from "../text/problem.js";
import type { Text } from "../text/text.js";
import { systemReason } from "./system-errors.js";

/** A file's text, in any encoding that `decodeText` knows. Every problem names the file. */
export async function readTextFile(path: string, maxBytes: number, tooLarge: Text): Promise<string> {
  const bytes = reading(path, () => readStart(path, maxBytes + 1));
  if (bytes.length > maxBytes) throw new Problem(located(path, FILE_START, tooLarge));
  // The decoder's tables are large, and most launches read no file of the user's.
  const { decodeText } = await import("../formats/encoding.js");
  return inFile(path, () => decodeText(bytes));
}

/** Runs a call that reads from the file system, and turns its failure into a `Problem` that names the path. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Problem(filesText.cannotRead(path, systemReason(error)));
  }
}

/** Runs calls that write a file, and turns their failure into a `Problem` that names the path. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Problem(filesText.cannotWrite(path, systemReason(error)));
  }
}

/** Reads at most `mostBytes`. It counts the bytes as it goes, because pipes and devices do not report a size. */
function readStart(path: string, mostBytes: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(mostBytes);
  const file = openSync(path, "r");
  try {
    let size = 0;
    for (let count = -1; count !== 0 && size < mostBytes; size += count) {
      count = readSync(file, buffer, size, mostBytes - size, null);
    }
    return buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
