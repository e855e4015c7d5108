import { tournamentText } from "../../text/commands/tournament.js";
import { Problem } from "../../text/problem.js";
import { joined } from "../../text/text.js";
import { describeStartFailure } from "../reports/tournament-report.js";
import { judgeOf, type StartFailure } from "../runs/bot-judge.js";
import { commandOf, type Entrant } from "./entries.js";

/** Tries to start these players' bots, `atOnce` at a time, and adds those that cannot start to `failures`. */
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

/**
 * Throws if a bot that was named on the command line cannot start, since that is the user's mistake. A
 * student's bot just forfeits.
 */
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
