import { HUMAN } from "../../app/game/entrants.js";
import type { Terms } from "../../formats/wire/tournament-1.js";
import { matchText } from "../../text/commands/bots.js";
import { tournamentText } from "../../text/commands/tournament.js";
import { quoted } from "../../text/text.js";
import { type Options, UsageProblem } from "../options.js";
import type { Output } from "../output.js";
import { checkNames, computerPlayer, splitName } from "../runs/match-players.js";
import { type Submission, submissionsIn } from "../submissions.js";

const MAX_PLAYERS = 200;
const BOT = "bot:";

/** A player. Only a student of `--each` has a folder. */
export type Entrant = Terms["players"][number] & Partial<Submission>;

/** The students of `--each`, and the players that the words name. The second unnamed `easy` is called `easy 2`. */
export function parseEntries(words: readonly string[], options: Options, output: Output): Entrant[] {
  const { each, run, out } = options;
  const students = each ? submissionsIn(each, (text) => output.warn(text), out) : [];
  const count = students.length + words.length;
  if (count < 2 || count > MAX_PLAYERS)
    throw new UsageProblem(tournamentText.playerCount(count, MAX_PLAYERS));
  checkNames(words);
  const given = words.map(splitName);
  const twice = students.find((student) => given.some(({ name }) => name === student.name));
  if (twice) throw new UsageProblem(matchText.nameTwice(quoted(twice.name)));
  const taken = new Set([...students, ...given].map(({ name }) => name));
  const freeName = (id: string): string => {
    let name = id;
    for (let count = 2; taken.has(name); count++) name = `${id} ${count}`;
    taken.add(name);
    return name;
  };
  const entrants = [
    ...students.map((student) => ({ ...student, player: BOT + run })),
    ...given.map(({ id, name = freeName(id) }) => ({ name, player: id })),
  ];
  for (const { player } of entrants) {
    if (player === HUMAN) throw new UsageProblem(tournamentText.noPeople);
    // This call only validates the player. The workers create their own players.
    computerPlayer(player, { isNamed: false, holdsErrors: false }, options, output);
  }
  return entrants;
}

/** Undefined for a player that is no bot. */
export function commandOf({ player }: Entrant): string | undefined {
  return player.startsWith(BOT) ? player.slice(BOT.length) : undefined;
}
