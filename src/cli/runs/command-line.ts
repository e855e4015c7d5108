import { resolve } from "node:path";
import { printable } from "../../text/text.js";
import type { OptionName, Options } from "../options.js";

/** A command for the user to paste into their shell. */
export function commandLine(words: readonly string[]): string {
  return ["snakegame", ...words.map((word) => quote(printable(word)))].join(" ");
}

/** Those of these options that were given, as words. */
export function optionWords(options: Options, names: readonly OptionName[]): string[] {
  return names.flatMap((name) => (options[name] === undefined ? [] : [`--${name}`, String(options[name])]));
}

/** The command that plays one game of a match again, and shows it. The players' words are in seat order. */
export function matchCommand(
  target: string,
  players: readonly string[],
  seed: number,
  options: Options,
): string {
  const kept = optionWords(options, ["legend", "max-ticks", "timeout", "startup"]);
  return commandLine(["match", target, ...players, ...kept, "--seed", String(seed), "--watch"]);
}

/** Prefixes a bot's command with a `cd` to its folder, so that it can be run from the current one. */
export function commandInFolder(command: string, folder: string): string {
  // Only with /d does cmd.exe's `cd` change the drive too.
  return `cd ${process.platform === "win32" ? "/d " : ""}${quote(resolve(folder))} && ${command}`;
}

/** Quotes a word for the system's shell. Double quotes are preferred, since every shell has them. */
export function quote(word: string, isWindows: boolean = process.platform === "win32"): string {
  // cmd.exe asks for quotes around = and + too.
  if (isWindows) return /^[\w./:-]+$/.test(word) ? word : quoteForCmd(word);
  if (/^[\w./:=+-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/**
 * A Windows program reads `""` within quotes as one quote, and halves the backslashes before any quote. cmd.exe
 * expands `%NAME%` even within quotes, so each percent sign stands outside them, after a caret.
 */
function quoteForCmd(word: string): string {
  return word
    .split("%")
    .map((part) => part && `"${part.replace(/(\\+)("|$)/g, "$1$1$2").replaceAll('"', '""')}"`)
    .join("^%");
}
