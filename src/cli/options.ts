import { MAX_SEED } from "../engine/random.js";
import { GRADES, type Grade } from "../formats/grade.js";
import { NOT_A_MOVE } from "../formats/replay/moves.js";
import { MAX_TICK_MS, MIN_TICK_MS, parseSpeed, SPEEDS } from "../formats/replay/speed.js";
import { usageText } from "../text/commands/cli.js";
import { solveText } from "../text/commands/solve.js";
import { Problem } from "../text/problem.js";
import { LANGUAGES, type Language, type Text } from "../text/text.js";

/** A mistake in the command line, as opposed to a bad file. It gives exit code 2. */
export class UsageProblem extends Problem {}

export function suggesting(mistake: Text, meant: string | undefined): UsageProblem {
  return new UsageProblem(meant ? usageText.perhaps(mistake, meant) : mistake);
}

export interface ValueOption<Value> {
  /** What stands for the value in the help. */
  readonly placeholder: string;
  readonly wanted: Text;
  parse(text: string): Value | undefined;
}

const FLAG = null;
const MAX_JOBS = 1024;
const MAX_MAPS = 1000;
const MAX_TIMEOUT_S = 86_400;

function numberOption(least: number, most: number): ValueOption<number> {
  return {
    placeholder: "N",
    wanted: usageText.wholeNumber(least, most),
    parse: (text) =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
  };
}

function parseSeconds(text: string): number | undefined {
  return /^\d*\.?\d+$/.test(text) && Number(text) <= MAX_TIMEOUT_S ? Number(text) : undefined;
}

function textOption(placeholder: string): ValueOption<string> {
  return { placeholder, wanted: usageText.someText, parse: (text) => text || undefined };
}

/** An option that may be given several times. Its values add up. */
function listOption(placeholder: string): ValueOption<string[]> {
  return { placeholder, wanted: usageText.someText, parse: (text) => (text ? [text] : undefined) };
}

export const OPTIONS = {
  seed: numberOption(0, MAX_SEED),
  speed: {
    placeholder: "SPEED",
    wanted: usageText.speeds(Object.keys(SPEEDS).join(", "), MIN_TICK_MS, MAX_TICK_MS),
    parse: parseSpeed,
  },
  forgiving: FLAG,
  ascii: FLAG,
  legend: textOption("LEGEND"),
  moves: {
    placeholder: "TEXT",
    wanted: usageText.moves,
    parse: (text: string): string | undefined => {
      const moves = text.replace(/\s/g, "").toUpperCase();
      return NOT_A_MOVE.test(moves) ? undefined : moves;
    },
  },
  autopilot: FLAG,
  bot: textOption("COMMAND"),
  against: textOption("COMMAND"),
  stdio: FLAG,
  watch: FLAG,
  timeout: { placeholder: "SECONDS", wanted: usageText.seconds(MAX_TIMEOUT_S), parse: parseSeconds },
  startup: {
    placeholder: "SECONDS",
    wanted: usageText.seconds(MAX_TIMEOUT_S),
    parse: parseSeconds,
  },
  each: textOption("DIR"),
  run: textOption("COMMAND"),
  maps: numberOption(1, MAX_MAPS),
  again: listOption("NAME"),
  seconds: {
    placeholder: "S",
    wanted: solveText.seconds(MAX_TIMEOUT_S),
    parse: (text: string): number | undefined => parseSeconds(text) || undefined,
  },
  grade: numberOption(1, GRADES.length) as ValueOption<Grade>,
  "max-ticks": numberOption(0, MAX_SEED),
  games: numberOption(1, MAX_SEED),
  jobs: numberOption(1, MAX_JOBS),
  record: textOption("FILE"),
  "record-lost": textOption("DIR"),
  json: FLAG,
  csv: FLAG,
  summary: FLAG,
  out: textOption("PATH"),
  solution: FLAG,
  verify: FLAG,
  strict: FLAG,
  port: numberOption(0, 65535),
  host: FLAG,
  lang: {
    placeholder: "en|ko",
    wanted: usageText.languages,
    parse: (text: string): Language | undefined => LANGUAGES.find((language) => language === text),
  },
  help: FLAG,
  version: FLAG,
} satisfies Record<string, ValueOption<unknown> | typeof FLAG>;

export type OptionName = keyof typeof OPTIONS;

/** The options given, with their checked values. */
export type Options = {
  readonly [Name in OptionName]?: (typeof OPTIONS)[Name] extends ValueOption<infer Value> ? Value : boolean;
} & {
  /** The options that were given more than once. The last value counts, except in a list option. */
  readonly repeated?: readonly OptionName[];
};

export function refuseTogether(options: Options, first: OptionName, second: OptionName): void {
  if (options[first] !== undefined && options[second] !== undefined) {
    throw new UsageProblem(usageText.notTogether(`--${first}`, `--${second}`));
  }
}

export function refuseWithout(options: Options, given: OptionName, needed: OptionName): void {
  if (options[given] !== undefined && options[needed] === undefined) {
    throw new UsageProblem(usageText.onlyWith(`--${given}`, `--${needed}`));
  }
}
