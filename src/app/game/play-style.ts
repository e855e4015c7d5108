import type { Stage } from "../../engine/stage/stage.js";
import type { Pace } from "../../formats/replay/replay.js";
import { HUMAN } from "./entrants.js";

/**
 * How a game is or was played. Labels that describe a game are made from this, never from the current
 * settings.
 */
export interface PlayStyle extends Pace {
  /** One key is one move, so the result is in moves, and the speed and Forgiving do not apply. */
  readonly byTurns: boolean;
  /** The game is played by turns, though its stage has a clock. */
  readonly isPractice: boolean;
  /** The players in the order in which they were chosen, named as the `match` command names them. */
  readonly players: readonly string[];
}

/** A replay has a `stage`, and the summary of a record or a save has `byTurns`. The settings have neither. */
type Source = Pick<PlayStyle, "tickMs"> & Partial<PlayStyle> & { readonly stage?: Pick<Stage, "pace"> };

/**
 * Says how a replay, a record, a save or a series was played. Given the settings, it describes the next new
 * game.
 */
export function playStyleOf(source: Source, isPractice = source.isPractice ?? false): PlayStyle {
  const { tickMs, forgiving = false, players = [HUMAN] } = source;
  const byTurns = isPractice || (source.byTurns ?? source.stage?.pace === "turns");
  return { tickMs, forgiving, byTurns, isPractice, players };
}

/** Whether two games on the clock differ in their speed or in their rule for the opposite key. */
export function differInPace(a: PlayStyle, b: PlayStyle): boolean {
  return !a.byTurns && !b.byTurns && (a.tickMs !== b.tickMs || a.forgiving !== b.forgiving);
}
