import type { Stage } from "../../engine/stage/stage.js";
import type { Pace } from "../../formats/replay/replay.js";
import { HUMAN } from "./entrants.js";

/** How a game is or was played. Every label that says so is made from this, and never from the settings in force. */
export interface Account extends Pace {
  /** One key is one move, so its result is in moves, and its speed and Forgiving mean nothing. */
  readonly byTurns: boolean;
  /** It goes by turns though its stage has a clock. */
  readonly isPractice: boolean;
  /** In the order in which they were chosen, and named as `match` names them. */
  readonly players: readonly string[];
}

/** A replay has a `stage`, and the summary of a record or a save has `byTurns`. The settings have neither. */
type Source = Pick<Account, "tickMs"> & Partial<Account> & { readonly stage?: Pick<Stage, "pace"> };

/** The account of a replay, a record, a save or a series. That of the settings describes the next new game. */
export function accountOf(source: Source, isPractice = source.isPractice ?? false): Account {
  const { tickMs, forgiving = false, players = [HUMAN] } = source;
  const byTurns = isPractice || (source.byTurns ?? source.stage?.pace === "turns");
  return { tickMs, forgiving, byTurns, isPractice, players };
}

/** Whether two games on the clock differ in their speed or in their rule for the opposite key. */
export function differInPace(a: Account, b: Account): boolean {
  return !a.byTurns && !b.byTurns && (a.tickMs !== b.tickMs || a.forgiving !== b.forgiving);
}
