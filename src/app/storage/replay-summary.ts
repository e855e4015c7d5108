import { digest } from "../../formats/digest.js";
import { parseSummary, type Summary } from "../../formats/replay/summary.js";

/** A record or a save, for a list. */
export interface ReplaySummary extends Summary {
  readonly file: string;
}

/**
 * A record's or save's name holds a digest of its text. While that fits, the file is as it was written, and need not be
 * played through to be listed. Any other goes through `check` first.
 */
export function summaryReader(
  check: (text: string) => unknown,
): (text: string, file: string) => ReplaySummary {
  return (text, file) => {
    if (!file.includes(digest(text))) check(text);
    return Object.assign(parseSummary(text), { file });
  };
}
