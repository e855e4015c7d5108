import type { commandText } from "../text/commands/help.js";
import { play, title } from "./commands/play.js";
import type { OptionName, Options } from "./options.js";
import type { Output } from "./output.js";

export interface Subcommand {
  /** The operands as the help shows them. `...` means one or more, and brackets make them optional. */
  readonly operand?: string;
  readonly options: readonly OptionName[];
  /** Gives the exit code. The code of every command but `play` is loaded only when it is needed. */
  run(operands: [string, ...string[]], options: Options, output: Output): Promise<number>;
}

export type CommandName = keyof typeof commandText;

export const COMMON_OPTIONS: readonly OptionName[] = ["lang", "help", "version"];
const PLAY_OPTIONS: readonly OptionName[] = ["seed", "speed", "forgiving", "ascii"];
const RUN_OPTIONS: readonly OptionName[] = [
  "seed",
  "games",
  "max-ticks",
  "timeout",
  "startup",
  "json",
  "summary",
  "watch",
  "speed",
  "ascii",
  "legend",
  "record",
  "record-lost",
  "stdio",
];

function loadCommands(): Promise<typeof import("./commands/index.js")> {
  return import("./commands/index.js");
}

/** `title` is the command with no name. */
export const COMMANDS: Readonly<Record<CommandName, Subcommand>> = {
  title: {
    options: PLAY_OPTIONS,
    run: (_, options, output) => title(options, output),
  },
  play: {
    operand: "TARGET",
    options: [...PLAY_OPTIONS, "legend"],
    run: ([target], options, output) => play(target, options, output),
  },
  list: {
    options: ["json"],
    run: async (_, options, output) => (await loadCommands()).list(options, output),
  },
  sim: {
    operand: "STAGE",
    options: ["moves", "autopilot", "bot", "against", "each", "run", ...RUN_OPTIONS, "csv"],
    run: async ([target], options, output) => (await loadCommands()).sim(target, options, output),
  },
  match: {
    operand: "STAGE PLAYER...",
    options: [...RUN_OPTIONS, "forgiving"],
    run: async (operands, options, output) => (await loadCommands()).match(operands, options, output),
  },
  tournament: {
    operand: "STAGE PLAYER...",
    options: [
      "each",
      "run",
      "games",
      "seed",
      "max-ticks",
      "timeout",
      "startup",
      "jobs",
      "out",
      "again",
      "json",
      "csv",
      "legend",
    ],
    run: async (operands, options, output) => (await loadCommands()).tournament(operands, options, output),
  },
  check: {
    operand: "[STAGE...]",
    options: ["strict", "each", "maps", "json", "csv", "games", "legend"],
    run: async (targets, options, output) => (await loadCommands()).check(targets, options, output),
  },
  solve: {
    operand: "STAGE...",
    options: ["seed", "seconds", "json", "record", "watch", "speed", "ascii", "legend"],
    run: async (targets, options, output) => (await loadCommands()).solve(targets, options, output),
  },
  generate: {
    options: ["grade", "seed"],
    run: async (_, options, output) => (await loadCommands()).generate(options, output),
  },
  convert: {
    operand: "FILE",
    options: ["out", "legend"],
    run: async ([file], options, output) => (await loadCommands()).convert(file, options, output),
  },
  edit: {
    operand: "FILE",
    options: [...PLAY_OPTIONS, "legend"],
    run: async ([file], options, output) => (await import("./commands/edit.js")).edit(file, options, output),
  },
  replay: {
    operand: "FILE",
    options: ["verify", "json", "speed", "ascii"],
    run: async ([file], options, output) => (await loadCommands()).replay(file, options, output),
  },
  share: {
    operand: "FILE",
    options: ["out", "solution", "legend"],
    run: async ([file], options, output) => (await loadCommands()).share(file, options, output),
  },
  scores: {
    options: ["json"],
    run: async (_, options, output) => (await loadCommands()).scores(options, output),
  },
  export: {
    operand: "FILE",
    options: [],
    run: async ([file], _, output) => (await loadCommands()).exportCommand(file, output),
  },
  import: {
    operand: "FILE",
    options: [],
    run: async ([file], _, output) => (await loadCommands()).importCommand(file, output),
  },
  web: {
    operand: "[STAGE...]",
    options: ["port", "host", "out", "legend"],
    run: async (targets, options, output) => (await loadCommands()).web(targets, options, output),
  },
};
