import { version } from "../../package.json";
import { localeLanguage } from "../node/locale.js";
import { exitAsHungUp } from "../node/signals.js";
import { systemReason } from "../node/system-errors.js";
import { cliText, usageText } from "../text/commands/cli.js";
import { Problem } from "../text/problem.js";
import { type Language, printable } from "../text/text.js";
import { checkOperands, checkOptions, type ParsedArguments, splitArguments } from "./arguments.js";
import { OPTIONS, UsageProblem } from "./options.js";
import { Output } from "./output.js";
import { COMMANDS } from "./program.js";

function chooseLanguage({ options }: ParsedArguments): Language {
  return OPTIONS.lang.parse(options.findLast(({ name }) => name === "lang")?.value ?? "") ?? localeLanguage();
}

async function run(words: ParsedArguments, output: Output): Promise<number> {
  const options = checkOptions(words);
  if (options.help)
    output.say((await import("./commands/help.js")).formatHelp(words.command, output.language));
  else if (options.version) output.say(version);
  else return COMMANDS[words.command].run(checkOperands(words), options, output);
  return 0;
}

/** Says what went wrong, and gives the exit code. */
function report(error: unknown, { command }: ParsedArguments, output: Output): number {
  if (error instanceof UsageProblem) {
    output.warn(`snakegame: ${error.text[output.language]}`);
    output.warn(usageText.seeHelp(command === "title" ? "snakegame" : `snakegame ${command}`));
    return 2;
  }
  if (error instanceof Problem) output.warn(error.text);
  else if (process.env.SNAKEGAME_DEBUG) console.error(error);
  else output.warn(cliText.crashed(printable(String(error))));
  return 1;
}

/** Runs one command line, and gives the exit code. */
export function runCommand(words: ParsedArguments, output: Output): Promise<number> {
  return run(words, output).catch((error: unknown) => report(error, words, output));
}

/** Runs the command line that this process was started with. */
export async function main(): Promise<void> {
  // `npm start` runs in the project's folder, but a file is named from the user's.
  const { npm_package_name, npm_lifecycle_event, INIT_CWD } = process.env;
  if (npm_package_name === "snakegame" && npm_lifecycle_event === "start" && INIT_CWD)
    process.chdir(INIT_CWD);

  const words = splitArguments(process.argv.slice(2));
  const output = new Output(chooseLanguage(words));

  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (process.stdout.isTTY) exitAsHungUp();
    // The pipe was closed, as by `| head`, or the terminal is gone.
    if (error.code === "EPIPE" || process.stdout.isTTY) process.exit();
    output.warn(cliText.cannotPrint(systemReason(error)));
    process.exit(1);
  });
  process.on("uncaughtException", (error) => process.exit(report(error, words, output)));
  process.exitCode = await runCommand(words, output);
}
