import { parseArgs } from "node:util";
import { findCampaign } from "../app/campaigns/campaign.js";
import { findShareCode } from "../formats/share/find-share-code.js";
import { closestWord } from "../formats/spelling.js";
import { usageText } from "../text/commands/cli.js";
import { quoted } from "../text/text.js";
import { OPTIONS, type OptionName, type Options, suggesting, UsageProblem } from "./options.js";
import { COMMANDS, COMMON_OPTIONS, type CommandName } from "./program.js";

interface GivenOption {
  readonly name: string;
  readonly rawName: string;
  readonly value: string | undefined;
}

/**
 * A command line that is split up but not yet validated. Its language and command are needed first, to word
 * any error.
 */
export interface ParsedArguments {
  readonly command: CommandName;
  readonly operands: readonly string[];
  readonly options: readonly GivenOption[];
}

export const NAMED_COMMANDS = Object.keys(COMMANDS).filter((name) => name !== "title") as CommandName[];

export function splitArguments(args: string[]): ParsedArguments {
  const { positionals, options } = tokenize(args[0] === "help" ? [...args.slice(1), "--help"] : args);
  const command = NAMED_COMMANDS.find((name) => name === positionals[0]);
  return { command: command ?? "title", operands: positionals.slice(command ? 1 : 0), options };
}

function tokenize(args: string[]): { positionals: string[]; options: GivenOption[] } {
  const options = Object.fromEntries(
    Object.entries(OPTIONS).map(([name, option]) => [name, { type: option ? "string" : "boolean" } as const]),
  );
  const { tokens, positionals } = parseArgs({
    args,
    options: { ...options, help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "V" } },
    strict: false,
    tokens: true,
  });
  return { positionals, options: tokens.filter((token) => token.kind === "option") };
}

export function checkOptions({ command, operands, options }: ParsedArguments): Options {
  // A misspelt option leaves its value looking like a command, so the option is reported instead.
  if (command === "title" && operands[0] !== undefined && options.every(({ name }) => name in OPTIONS)) {
    const meant =
      closestWord(operands[0], NAMED_COMMANDS) ??
      (/[./]/.test(operands[0]) || findCampaign(operands[0]) ? "play" : undefined);
    throw suggesting(usageText.unknownCommand(quoted(operands[0])), meant);
  }
  const known = [...COMMANDS[command].options, ...COMMON_OPTIONS];
  const values: Record<string, unknown> = {};
  for (const given of options) {
    const name = known.find((candidate) => candidate === given.name);
    if (!name) {
      const meant = closestWord(given.name, known);
      throw suggesting(usageText.unknownOption(quoted(given.rawName)), meant && `--${meant}`);
    }
    const [earlier, value] = [values[name], checkValue(name, given)];
    values[name] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  const repeated = known.filter((name) => options.filter((given) => given.name === name).length > 1);
  return { ...values, repeated };
}

export function checkOperands({ command, operands }: ParsedArguments): [string, ...string[]] {
  const { operand } = COMMANDS[command];
  if (operand && !operand.startsWith("[") && operands.length === 0)
    throw new UsageProblem(usageText.missingOperand(operand.replace(/\.\.\.| .*/, "")));
  if (operand?.includes("...")) return operands as [string];
  // A wrapped share code, pasted without quotes, arrives as several words.
  if (operand && operands.length > 1 && findShareCode(operands[0] as string)) return [operands.join("")];
  const extra = operands[operand ? 1 : 0];
  if (extra !== undefined) throw new UsageProblem(usageText.extraOperand(quoted(extra)));
  return operands as [string];
}

function checkValue(name: OptionName, { rawName, value }: GivenOption): unknown {
  const option = OPTIONS[name];
  if (!option) {
    if (value !== undefined) throw new UsageProblem(usageText.takesNoValue(rawName));
    return true;
  }
  if (value === undefined || value.startsWith("--")) throw new UsageProblem(usageText.needsValue(rawName));
  const parsed = option.parse(value);
  if (parsed === undefined) throw new UsageProblem(usageText.badValue(rawName, quoted(value), option.wanted));
  return parsed;
}
