import { filesText } from "../text/data/files.js";
import type { Place } from "../text/message.js";
import type { Text } from "../text/text.js";
import { StageError } from "./stage/stage-error.js";

/** A piece of a file, and where it starts. */
export interface Span extends Place {
  readonly text: string;
}

/**
 * Tells the user what a file reader used, changed or skipped. A warning is something that the author may want to fix.
 */
export interface Note {
  readonly kind: "warning" | "note";
  readonly text: Text;
  readonly place: Place;
}

export function note(text: Text, { line, column }: Place): Note {
  return { kind: "note", text, place: { line, column } };
}

export function warning(text: Text, { line, column }: Place): Note {
  return { kind: "warning", text, place: { line, column } };
}

/** Text with one kind of line ending, and without a BOM or DOS's end mark. */
export function plainText(text: string): string {
  return text.replace(/^\ufeff|\cZ\s{0,2}$/g, "").replace(/\r\n?/g, "\n");
}

/** The matches of a global pattern in a span of one line. */
export function spansOf({ text, line, column }: Span, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  // `matchAll` copies its pattern at each call, which is slow over thousands of rows.
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    spans.push({ text: match[0], line, column: column + match.index });
  }
  return spans;
}

export function endOf({ text, line, column }: Span): Place {
  return { line, column: column + text.length };
}

export function placeOfOffset(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Control characters that no text file holds. Escapes and DOS's end mark are left to the readers. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY = /[\x00-\x06\x0e-\x19]/;

export function refuseBinary(text: string): void {
  const offset = text.search(BINARY);
  if (offset >= 0) throw new StageError(filesText.binary, placeOfOffset(text, offset));
}
