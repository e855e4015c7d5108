import { AUTOPILOT } from "../../autopilot/driver.js";
import type { Driver } from "../../engine/play.js";
import type { World } from "../../engine/world.js";
import { recordedMoves } from "../../formats/replay/moves.js";

export interface SeeingDriver extends Driver {
  /** Called once for each state, from tick 0 on. */
  see?(world: World, seat: number): void;
  /**
   * Called when the match is ended early by a forfeit or a reset. The driver has already answered this state.
   */
  stop?(world: World, seat: number, status: "cleared" | "lost"): void;
}

/** What a player is told before a game. */
export interface GameSetup {
  readonly seed: number;
  /** The game is cut off after this tick. */
  readonly lastTick: number;
}

/** Someone who takes part in a run of games, with a new driver for each. */
export interface Player {
  /** The name that it was given, or else as `match` takes it: `hard`, `bot:COMMAND`. */
  readonly name: string;
  /** Whether its moves come from the requests of `--stdio`, and not from its driver. */
  readonly isCaller?: boolean;
  driver(setup: GameSetup): SeeingDriver;
  /** Called once when the run is over, however it ended. */
  leave?(): Promise<void>;
}

export const AUTOPILOT_PLAYER: Player = { name: "autopilot", driver: () => AUTOPILOT };

export const CALLER_PLAYER: Player = { ...movesPlayer(""), name: "caller", isCaller: true };

export function movesPlayer(moves: string): Player {
  return { name: `moves:${moves}`, driver: () => recordedMoves(moves) };
}

/** Runs the games, and then lets the players go. */
export async function withPlayers<T>(players: readonly Player[], run: () => Promise<T>): Promise<T> {
  try {
    return await run();
  } finally {
    await Promise.all(players.map((player) => player.leave?.()));
  }
}
