import { HUMAN, isHumanOrRival, MAX_PEOPLE, rivalNamed } from "../../app/game/entrants.js";
import { RIVALS } from "../../autopilot/rivals/names.js";
import { rivalDriver } from "../../autopilot/rivals/rivals.js";
import { DesignProblem, MAX_SNAKES } from "../../engine/stage/design.js";
import { seatPlayers } from "../../engine/stage/seating.js";
import type { Stage } from "../../engine/stage/stage.js";
import { closestWord } from "../../formats/spelling.js";
import { matchText } from "../../text/commands/bots.js";
import { usageText } from "../../text/commands/cli.js";
import { Problem } from "../../text/problem.js";
import { joined, printable, quoted, verbatim } from "../../text/text.js";
import { OPTIONS, type Options, suggesting, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { isShareCode } from "../targets.js";
import { type BotOptions, BotPlayer } from "./bot-player.js";
import { CALLER_PLAYER, movesPlayer, type Player } from "./player.js";

const MAX_NAME_LENGTH = 100;
/** In `bot:DEBUG=1 ./snake` the = belongs to the command, while `a=b=hard` is named "a=b". */
const NAMED = [/^(?!bot:|moves:)(.*?)=((?:bot|moves):.*)$/s, /^(?!bot:|moves:)(.*)=(.*)$/s];

/** The players of a match. A person is steered by the screen, and so is only a name here. */
export function parsePlayers(
  words: readonly string[],
  options: Options,
  output: Output,
): (Player | string)[] {
  if (words.length < 2 || words.length > MAX_SNAKES)
    throw new UsageProblem(matchText.playerCount(words.length, MAX_SNAKES));
  checkNames(words);
  const ids = words.map((word) => splitName(word).id);
  const people = ids.filter((id) => id === HUMAN).length;
  if (people > MAX_PEOPLE) throw new UsageProblem(matchText.tooManyPeople);
  const botOptions = { isNamed: true, holdsErrors: people > 0 || (options.watch ?? false) };
  const players = words.map((word) => {
    const { id, name = id } = splitName(word);
    if (id === HUMAN) return name;
    return id === CALLER_PLAYER.name
      ? { ...CALLER_PLAYER, name }
      : computerPlayer(id, { ...botOptions, name }, options, output, [HUMAN, ...RIVALS]);
  });
  if (ids.includes(CALLER_PLAYER.name) !== (options.stdio ?? false))
    throw new UsageProblem(matchText.callerNeedsStdio);
  return players;
}

/** `kim=bot:./snake` has the name `kim` and the id `bot:./snake`. */
export function splitName(word: string): { name: string | undefined; id: string } {
  const [, name, id = word] = NAMED.map((shape) => shape.exec(word)).find(Boolean) ?? [];
  return { name, id };
}

export function checkNames(words: readonly string[]): void {
  const taken = new Set<string>();
  for (const word of words) {
    const { name, id } = splitName(word);
    if (name === undefined) continue;
    if (name.trim() === "" || name.length > MAX_NAME_LENGTH)
      throw new UsageProblem(matchText.badName(quoted(word), MAX_NAME_LENGTH));
    // A replay holds only names, so a bot named `hard` would pass for the rival.
    if (isHumanOrRival(name) && name !== id) throw new UsageProblem(matchText.reservedName(quoted(name)));
    if (taken.has(name)) throw new UsageProblem(matchText.nameTwice(quoted(name)));
    taken.add(name);
  }
}

/** A rival, a bot or given moves. The message for any other word lists the `known` names. */
export function computerPlayer(
  id: string,
  botOptions: BotOptions,
  options: Options,
  output: Output,
  known: readonly string[] = RIVALS,
): Player {
  const { name = id } = botOptions;
  const rival = rivalNamed(id);
  if (rival) return { name, driver: ({ seed }) => rivalDriver(rival, seed) };
  const [, kind, rest = ""] = /^(bot|moves):(.*)$/s.exec(id) ?? [];
  if (kind === "moves") return { ...movesPlayer(parseMoves(rest)), name };
  if (kind !== "bot") throw unknownPlayer(id, known);
  if (rest.trim() === "") throw new UsageProblem(usageText.needsValue("bot:"));
  return new BotPlayer(rest, botOptions, options, output);
}

/** The stage with a snake for each player. If it has no room, the message names the target, unless that is a long share code. */
export function seatedStage(stage: Stage, players: number, target: string): Stage {
  try {
    return seatPlayers(stage, players);
  } catch (error) {
    if (!(error instanceof DesignProblem) || isShareCode(target)) throw error;
    throw new Problem(joined([verbatim(printable(target)), error.text], ": "));
  }
}

function parseMoves(text: string): string {
  const moves = OPTIONS.moves.parse(text);
  if (moves === undefined)
    throw new UsageProblem(usageText.badValue("moves:", quoted(text), usageText.moves));
  return moves;
}

function unknownPlayer(word: string, known: readonly string[]): UsageProblem {
  const mistake = matchText.unknownPlayer(quoted(word), [...known, "bot:COMMAND", "moves:TEXT"].join(", "));
  return suggesting(mistake, closestWord(word, known));
}
