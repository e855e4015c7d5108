import * as v from "valibot";
import { stageFileText } from "../text/data/stage-file.js";
import { storedText } from "../text/data/stored.js";
import type { Place } from "../text/message.js";
import { FileProblem } from "../text/problem.js";
import { printable, type Text } from "../text/text.js";
import { placeOfOffset } from "./span.js";
import { STAGE_FORMAT } from "./stage/stage-settings.js";

export const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;

/** A JSON file that says what it is and in which version: `{"snakegame": "replay", "format": 1, ...}`. */
export interface DocumentKind {
  readonly snakegame: string;
  readonly format: number;
}

/** A document with something above it, as when it is pasted from a chat. */
const PASTED = /^\{\s*"snakegame":/m;

/** The first line of a stage inside a document. */
const STAGE_FORMAT_LINE = /"format = (\d{1,9})"/g;

export class NewerDocument extends FileProblem {}

/** Writes one key to a line, and one array element to a line, so that a person can read the file. */
export function formatDocument(kind: DocumentKind, fields: object): string {
  const lines = Object.entries({ ...kind, ...fields })
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) =>
        `${JSON.stringify(key)}: ${JSON.stringify(value, null, Array.isArray(value) ? 1 : 0)}`,
    );
  return `{\n${lines.join(",\n")}\n}\n`;
}

export function parseDocument<Schema extends v.GenericSchema>(
  text: string,
  kind: DocumentKind,
  schema: Schema,
  maxBytes = MAX_DOCUMENT_BYTES,
): v.InferOutput<Schema> {
  if (text.length > maxBytes) throw new FileProblem(storedText.tooLarge);
  const json = parseJson(text, kind);
  if (!v.is(v.object({ snakegame: v.literal(kind.snakegame) }), json))
    throw new FileProblem(notThisKind(kind));
  const format = "format" in json ? json.format : undefined;
  if (typeof format === "number" && format > kind.format) {
    throw new NewerDocument(stageFileText.newerFormat(format), placeOfField(text, "format"));
  }
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success && format === kind.format) return result.output;
  const field = String(result.issues?.[0].path?.[0]?.key ?? "format");
  throw new FileProblem(storedText.badField(printable(field)), placeOfField(text, field));
}

export function looksLikeDocument(text: string): boolean {
  return (/^\s*\{\s*"/.test(text) && text.includes('"snakegame"')) || PASTED.test(text.slice(0, 400));
}

/** The kind that a document says it is, found without parsing it. */
export function kindOf(text: string): string | undefined {
  return looksLikeDocument(text) ? /"snakegame"\s*:\s*"([\w-]+)"/.exec(text)?.[1] : undefined;
}

/** The version that a document says it is of, found without parsing it. */
export function formatOf(text: string): number {
  return Number(/"format"\s*:\s*(\d+)/.exec(text)?.[1]);
}

/**
 * Reads the stages in a document's field, and reports any problem at that field. A stage in a newer format is
 * reported as newer, and not as damaged.
 */
export function inField<T>(text: string, field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    const format = [...text.matchAll(STAGE_FORMAT_LINE)]
      .map(([, digits]) => Number(digits))
      .find((each) => each > STAGE_FORMAT);
    if (format) throw new NewerDocument(stageFileText.newerFormat(format), placeOfField(text, field));
    throw new FileProblem(storedText.badStage(error.text), placeOfField(text, field));
  }
}

export function placeOfField(text: string, field: string): Place {
  return placeOfOffset(text, Math.max(0, text.indexOf(`"${field}":`)));
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const textSchema = v.object({ en: v.string(), ko: v.string() });

export function fitsDocument(text: string, maxBytes = MAX_DOCUMENT_BYTES): boolean {
  return 3 * text.length <= maxBytes || new TextEncoder().encode(text).length <= maxBytes;
}

function notThisKind({ snakegame }: DocumentKind): Text {
  return snakegame === "replay" ? storedText.notAReplay : storedText.badField("snakegame");
}

function parseJson(text: string, kind: DocumentKind): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/^\s*(\{|$)/.test(text))
      throw new FileProblem(looksLikeDocument(text) ? storedText.textAround : notThisKind(kind));
    const comma = text.search(/,\s*[}\]]\s*([,}\]]|$)/);
    if (comma >= 0) throw new FileProblem(storedText.trailingComma, placeOfOffset(text, comma));
    // V8 gives the position only in its error message. If there is none, the error is reported at the end of the
    // file.
    const offset = Number(/at position (\d+)/.exec(String(error))?.[1] ?? text.length);
    const isCut = offset >= text.trimEnd().length && !text.trimEnd().endsWith("\n}");
    throw new FileProblem(isCut ? storedText.cutShort : storedText.notJson, placeOfOffset(text, offset));
  }
}
