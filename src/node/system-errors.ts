import { systemText } from "../text/data/files.js";
import { printable, type Text, verbatim } from "../text/text.js";

/** Why a call to the system failed, in words. */
export function systemReason(error: unknown): Text {
  const code = (error as NodeJS.ErrnoException | undefined)?.code ?? "";
  return systemText[code] ?? verbatim(printable(error instanceof Error ? error.message : String(error)));
}

/** Runs a system call whose failure does not matter. Returns its result, or undefined if it throws. */
export function quietly<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
