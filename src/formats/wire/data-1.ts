import * as v from "valibot";
import { storedText } from "../../text/data/stored.js";
import { transferText } from "../../text/data/transfer.js";
import { FileProblem, Problem } from "../../text/problem.js";
import { fitsDocument, formatDocument, kindOf, parseDocument, wholeNumber } from "../document.js";

const DATA = { snakegame: "data", format: 1 };
const EXPORTS = { snakegame: "exports", format: 1 };
export const MAX_DATA_BYTES = 256 * 1024 * 1024;
/** About as many records as fit in that size. */
const MAX_FILES = 100_000;
/**
 * The most commas and opening brackets outside strings. Each takes time to parse, and a file of nothing else would
 * take a minute.
 */
const MAX_MARKS = 10 * MAX_FILES;

/** One of the player's files, as it is stored. Each has a version of its own. */
export interface DataFile {
  readonly name: string;
  readonly text: string;
}

/** Which data folder an export is from, and which of that folder's exports it is, from 1. */
export interface ExportSource {
  readonly folder: string;
  readonly number: number;
}

export interface ExportedData {
  readonly files: DataFile[];
  /**
   * Null in an export from the page, which replaces no file and so needs no source. Earlier releases left the key
   * out.
   */
  readonly source?: ExportSource | null;
}

/** What a data folder keeps, so that it knows its own exports. */
interface ExportCount {
  readonly id: string;
  readonly count: number;
}

const countSchema = wholeNumber(1, Number.MAX_SAFE_INTEGER);
const schema = v.object({
  source: v.nullish(v.object({ folder: v.string(), number: countSchema })),
  files: v.array(v.object({ name: v.string(), text: v.string() })),
});

export function formatExportCount({ id, count }: ExportCount): string {
  return formatDocument(EXPORTS, { id, count });
}

export function parseExportCount(text: string): ExportCount {
  return parseDocument(text, EXPORTS, v.object({ id: v.string(), count: countSchema }));
}

/** Throws a `Problem` if `parseData` would refuse so much. */
export function formatData(files: readonly DataFile[], source: ExportSource | null = null): string {
  const length = files.reduce((sum, { text }) => sum + text.length, 0);
  // The size is checked first, because far past the limit the string could not even be built.
  if (files.length <= MAX_FILES && length <= MAX_DATA_BYTES) {
    const text = formatDocument(DATA, { source, files: files.map(({ name, text }) => ({ name, text })) });
    if (fitsDocument(text, MAX_DATA_BYTES)) return text;
  }
  throw new Problem(transferText.tooMuchToExport);
}

export function parseData(text: string): ExportedData {
  if (!isData(text)) throw new FileProblem(storedText.notData);
  if (text.length > MAX_DATA_BYTES) throw new FileProblem(storedText.dataTooLarge);
  if (hasTooManyMarks(text)) throw new FileProblem(storedText.notData);
  const data = parseDocument(text, DATA, schema, MAX_DATA_BYTES);
  if (data.files.length > MAX_FILES) throw new FileProblem(storedText.tooManyFiles);
  return data;
}

export function isData(text: string): boolean {
  return kindOf(text) === DATA.snakegame;
}

function hasTooManyMarks(text: string): boolean {
  let [count, inString] = [0, false];
  for (let at = 0; at < text.length && count <= MAX_MARKS; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (!inString && (character === "," || character === "[" || character === "{")) count++;
  }
  return count > MAX_MARKS;
}
