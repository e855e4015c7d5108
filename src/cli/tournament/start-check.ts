import { tournamentText } from "../../text/commands/tournament.js";
import { Problem } from "../../text/problem.js";
import { joined } from "../../text/text.js";
import { describeStartFailure } from "../reports/tournament-report.js";
import { judgeOf, type StartFailure } from "../runs/bot-judge.js";
import { commandOf, type Entrant } from "./entries.js";

/** Tries these players' bots, so many at once, and adds those that cannot start to the failures. */
export async function findStartFailures(
  entrants: readonly Entrant[],
  atOnce: number,
  failures: Map<string, StartFailure>,
): Promise<void> {
  const waiting = entrants.values();
  const tryEach = async (): Promise<void> => {
    for (const entrant of waiting) {
      const failure = await startFailureOf(entrant);
      if (failure) failures.set(entrant.name, failure);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, tryEach));
}

/** A student's bot that cannot start is a result. One that is named on the command line is a mistake in that line. */
export function refuseNamedFailures(
  entrants: readonly Entrant[],
  failures: ReadonlyMap<string, StartFailure>,
): void {
  const faults = entrants.flatMap(({ name, folder }) => {
    const failure = failures.get(name);
    return failure && !folder ? describeStartFailure(name, failure) : [];
  });
  if (faults.length > 0) throw new Problem(joined([...faults, tournamentText.nothingPlayed], "\n"));
}

async function startFailureOf(entrant: Entrant): Promise<StartFailure | undefined> {
  if (entrant.fault) return { reason: entrant.fault, stderr: "" };
  const command = commandOf(entrant);
  return command === undefined ? undefined : judgeOf(command, entrant.folder, {}).checkStart();
}
