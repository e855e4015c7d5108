import * as v from "valibot";
import { storedText } from "../../text/data/stored.js";
import { FileProblem } from "../../text/problem.js";
import { formatDocument, kindOf, parseDocument } from "../document.js";

const DATA = { snakegame: "data", format: 1 };
export const MAX_DATA_BYTES = 128 * 1024 * 1024;
/** Several times what a player can have. */
const MAX_FILES = 5000;
/** Commas and opening brackets. Parsing takes time for each, and a minute for a file of nothing else. */
const MAX_MARKS = 2_000_000;

/** One of the player's files, as it is stored. Each has a version of its own. */
export interface DataFile {
  readonly name: string;
  readonly text: string;
}

const schema = v.object({
  files: v.pipe(v.array(v.object({ name: v.string(), text: v.string() })), v.maxLength(MAX_FILES)),
});

export function formatData(files: readonly DataFile[]): string {
  return formatDocument(DATA, { files: files.map(({ name, text }) => ({ name, text })) });
}

export function parseData(text: string): DataFile[] {
  if (!isData(text)) throw new FileProblem(storedText.notData);
  if (text.length > MAX_DATA_BYTES) throw new FileProblem(storedText.dataTooLarge);
  if (hasTooManyMarks(text)) throw new FileProblem(storedText.notData);
  return parseDocument(text, DATA, schema, MAX_DATA_BYTES).files;
}

export function isData(text: string): boolean {
  return kindOf(text) === DATA.snakegame;
}

function hasTooManyMarks(text: string): boolean {
  const mark = /[,[{]/g;
  let count = 0;
  while (count <= MAX_MARKS && mark.test(text)) count++;
  return count > MAX_MARKS;
}
