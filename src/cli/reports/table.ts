// A table of marks: rows of values, printed as text, as JSON lines or as CSV.
import { stringify } from "csv-stringify/sync";
import { tabulate } from "../../terminal/tty/width.js";
import { classText } from "../../text/commands/class.js";
import { type Language, printable, type Text } from "../../text/text.js";
import type { Options } from "../options.js";
import type { Output } from "../output.js";

export type Value = string | number | boolean | null | readonly string[];

/** Its keys are the names in JSON and the headings in CSV. Every row of a table has the same keys, in the same order. */
export type Row = Readonly<Record<string, Value>>;

/** The columns that the text shows, by their keys, with a heading for each. */
export type Headings = Readonly<Record<string, Text>>;

export function printTable(rows: readonly Row[], headings: Headings, options: Options, output: Output): void {
  if (options.csv) process.stdout.write(formatCsv(rows));
  else if (options.json) for (const row of rows) output.json(row);
  else output.say(formatTable(rows, headings, output.language));
}

export function formatTable(rows: readonly Row[], headings: Headings, language: Language): string {
  const shown = (value: Value | undefined): string =>
    typeof value === "boolean" ? (value ? classText.yes : classText.no)[language] : plain(value ?? "-");
  return tabulate([
    Object.values(headings).map((heading) => heading[language]),
    ...rows.map((row) => Object.keys(headings).map((key) => shown(row[key]))),
  ]).join("\n");
}

/** Excel reads UTF-8 only after a byte order mark, and would run a cell that begins like a formula. */
export function formatCsv(rows: readonly Row[]): string {
  return stringify([...rows], {
    header: true,
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    // Where Excel splits lines at semicolons, the text after one would otherwise begin a cell of its own.
    quoted_match: ";",
    cast: { boolean: String, string: plain, object: (list) => plain(Object.values(list).map(String)) },
  });
}

function plain(value: string | number | readonly string[]): string {
  return printable(typeof value === "object" ? value.join("; ") : String(value));
}
