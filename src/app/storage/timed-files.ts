import { digest } from "../../formats/digest.js";
import type { DocumentStore } from "./document-store.js";

/** The limits, in files and in characters, for each kind of file that exists only so that a reload finds it. */
const MOST_RELOAD_FILES = 20;
const MOST_RELOAD_LENGTH = 200_000;

/**
 * Makes a name of the form `PREFIX-TIME-DIGEST`. It sorts last even if the clock was set back, so that the
 * new file is not removed as the oldest.
 */
export function nextName(store: DocumentStore, prefix: string, date: string, text: string): string {
  const [now, latest] = [stampOf(date), stampOf(store.files(prefix).at(-1)?.split("-")[1] ?? "")];
  return `${prefix}${now > latest ? now : latest + 1n}-${digest(text)}`;
}

/** Removes the oldest of the files that are kept only for a reload, so that they never crowd out a record. The newest stays. */
export function trimReloadFiles(store: DocumentStore, files: readonly string[]): void {
  let length = 0;
  for (const [age, file] of files.toReversed().entries()) {
    length += store.textOf(file)?.length ?? 0;
    if (age >= MOST_RELOAD_FILES || (age > 0 && length > MOST_RELOAD_LENGTH)) store.discard(file);
  }
}

function stampOf(date: string): bigint {
  return BigInt(date.replace(/\D/g, ""));
}
