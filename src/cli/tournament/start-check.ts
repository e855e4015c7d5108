import type { Terms } from "../../formats/wire/tournament-1.js";
import { tournamentText } from "../../text/commands/tournament.js";
import { Problem } from "../../text/problem.js";
import { joined, printable, type Text, verbatim } from "../../text/text.js";
import { lastLines } from "../reports/tournament-report.js";
import { judgeOf } from "../runs/bot-judge.js";

/** Refuses to begin while any bot fails before it is told anything, since that is a mistake in its command and not a result. */
export async function checkBotsStart(players: Terms["players"], jobs: number): Promise<void> {
  const bots = players.filter(({ player }) => player.startsWith("bot:"));
  const faults: Text[] = [];
  for (let first = 0; first < bots.length; first += 2 * jobs) {
    const found = await Promise.all(bots.slice(first, first + 2 * jobs).map(faultOf));
    faults.push(...found.flat());
  }
  if (faults.length > 0) throw new Problem(joined([...faults, tournamentText.nothingPlayed], "\n"));
}

async function faultOf({ name, player }: Terms["players"][number]): Promise<Text[]> {
  const failure = await judgeOf(player.slice("bot:".length), undefined, {}).checkStart();
  if (!failure) return [];
  return [
    joined([verbatim(printable(name)), failure.reason], ": "),
    ...lastLines(failure.stderr).map(verbatim),
  ];
}
