// The one rule for the files that a user names: a file is replaced or deleted only if it is of the kind that is being
// written, and nothing that a user made is lost by it. Every command and the editor write through this file.
import { accessSync, constants, lstatSync, readFileSync, rmSync, type Stats, statSync } from "node:fs";
import { replacingText } from "../text/data/replacing.js";
import { Problem } from "../text/problem.js";
import { writeAtomically } from "./atomic-write.js";
import { reading, writing } from "./files.js";
import { quietly } from "./system-errors.js";

const WRITE_BITS = 0o222;

/** The existing files that a writer may replace. */
export interface FileKind {
  /** A larger file is of another kind, and is refused without being read. */
  readonly maxBytes: number;
  matches(text: string): boolean;
  /** Throws a `Problem` if a file of this kind holds something that must not be lost. */
  refuseLoss?(text: string, path: string): void;
}

export interface OutFile {
  readonly path: string;
  readonly content: string | Buffer;
  /** The kind of file that may be replaced. Without it, only an empty file or a copy of the content may be. */
  readonly replaces?: FileKind;
}

/** Checks every file before it writes the first. Each is written whole or not at all, and missing folders are made. */
export function writeFiles(...files: readonly OutFile[]): void {
  for (const { path, content, replaces } of files) checkReplaceable(path, replaces ?? copyOf(content));
  for (const { path, content } of files) writing(path, () => writeAtomically(path, content));
}

export function deleteFile(path: string, kind: FileKind): void {
  checkReplaceable(path, kind);
  writing(path, () => rmSync(path, { force: true }));
}

/**
 * Throws a `Problem` if the file at the path must not be replaced. A command calls this before slow work, to fail
 * early.
 */
export function checkReplaceable(path: string, kind: FileKind): void {
  const stats = checkWritable(path);
  // Writing to a device or a pipe, such as /dev/stdout, replaces nothing.
  if (!stats?.isFile()) return;
  if (stats.size > kind.maxBytes) throw new Problem(replacingText.otherFile(path));
  const text = reading(path, () => readFileSync(path, "utf8")).replace(/^\ufeff/, "");
  if (text.trim() === "") return;
  if (!kind.matches(text)) throw new Problem(replacingText.otherFile(path));
  kind.refuseLoss?.(text, path);
}

/**
 * The checks that also apply to a file that is only appended to. Returns the path's stats, or undefined if nothing is
 * there.
 */
export function checkWritable(path: string): Stats | undefined {
  const stats = writing(path, () => unlessMissing(() => statSync(path)));
  // A broken symbolic link may point to a drive that is not plugged in, and a write would replace the link itself.
  if (!stats && quietly(() => lstatSync(path))) throw new Problem(replacingText.otherFile(path));
  if (stats?.isDirectory()) throw new Problem(replacingText.isFolder(path));
  if (stats?.isFile() && !isWritable(path, stats)) throw new Problem(replacingText.readOnly(path));
  return stats;
}

/** Matches only a file with exactly this content. Line endings may differ, since Git may have changed them. */
export function copyOf(content: string | Buffer): FileKind {
  const plain = (text: string): string => text.replace(/^\ufeff|\r(?=\n)/g, "");
  return {
    maxBytes: 2 * Buffer.byteLength(content) + 3,
    matches: (text) => plain(text) === plain(String(content)),
  };
}

/**
 * Checks both the mode and `access`, because a rename replaces a file whatever its mode, and `access` lets root write
 * anything.
 */
function isWritable(path: string, { mode }: Stats): boolean {
  return Boolean(mode & WRITE_BITS && quietly(() => accessSync(path, constants.W_OK) ?? true));
}

/**
 * Node's `throwIfNoEntry` is not used, because it also hides the error for a file that stands where the path needs a
 * folder.
 */
function unlessMissing(stat: () => Stats): Stats | undefined {
  try {
    return stat();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
