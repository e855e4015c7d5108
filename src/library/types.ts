import type { GameState } from "../engine/game.js";
import type { Cell, Direction } from "../engine/grid.js";
import type { StageFacts } from "../engine/stage/stage.js";

declare const madeHere: unique symbol;

/** A checked level, from `parseStage` or `builtInStage`. */
export interface Stage extends StageFacts {
  readonly [madeHere]: true;
}

/** One moment of a game, from `newGame`, `gameFromState` or `step`. */
export interface Game extends GameState {
  readonly [madeHere]: true;
}

/** One moment of a match, from `newMatch`, `matchFromState` or `stepMatch`. */
export interface Match extends Pick<GameState, "tick" | "items" | "gates"> {
  readonly status: "playing" | "over";
  /** The winning seats, counted from 0. Once the match is over, no winner or several means a tie. */
  readonly winners: readonly number[];
  /** One snake for each seat, including those that have died. */
  readonly snakes: readonly Omit<GameState, "tick" | "items" | "gates">[];
  readonly [madeHere]: true;
}

/** The `stage` of the first line that a bot reads. */
export interface StageJson extends StageFacts {
  readonly limit?: number;
  readonly seed?: number;
  readonly doors?: { readonly period: number; readonly A: readonly Cell[]; readonly B: readonly Cell[] };
  /** If a stage has plates, they control the doors, and `period` has no effect. */
  readonly plates?: readonly Cell[];
}

/** Each later line that a bot reads. */
export interface StateJson extends Omit<GameState, "status"> {
  readonly status: GameState["status"] | "lost";
  /** On a stage with plates: the doors that the next move finds open. */
  readonly open?: "A" | "B";
  /** In a match: the living opponents. */
  readonly others?: readonly Pick<GameState, "heading" | "snake" | "score">[];
  /** Present on the last state of a game that was stopped before its end. */
  readonly truncated?: true;
}

/** A solo game: what `newGame` was given, and then each `step`. */
export interface Replay {
  readonly stage: Stage;
  readonly seed: number;
  readonly moves: readonly (Direction | null)[];
  /** The ms that a tick lasts when it is watched; 500 if it is left out. */
  readonly tickMs?: number;
  readonly players?: undefined;
}

/** A match: what `newMatch` was given, and then each `stepMatch`. */
export interface MatchReplay extends Omit<Replay, "moves" | "players"> {
  /** A name for each seat. */
  readonly players: readonly string[];
  /** For each tick, a direction for each seat. */
  readonly moves: readonly (readonly (Direction | null)[])[];
}
