import { printable } from "../../text/text.js";

/** A command for the user to paste into their shell. */
export function commandLine(words: readonly string[]): string {
  return ["snakegame", ...words.map((word) => quote(printable(word)))].join(" ");
}

/** Double quotes where they will do, since every shell has them. */
function quote(word: string): string {
  const isWindows = process.platform === "win32";
  if (/^[\w./:=+-]+$/.test(word)) return word;
  if (isWindows || !/["$`\\!]/.test(word)) return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
