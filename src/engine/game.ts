import type { Cell, Direction } from "./grid.js";
import type { RandomState } from "./random.js";
import type { ItemKind } from "./stage/design.js";
import type { Pair, Stage } from "./stage/stage.js";

export type Status = "playing" | "cleared" | "dead";
export type Cause = "reversed" | "wall" | "body" | "poisoned";

export interface Item {
  readonly kind: ItemKind;
  readonly at: Cell;
  /** The last tick in which it can be eaten, or null for never. */
  readonly expires: number | null;
}

export interface Gates {
  readonly at: Pair;
  /** The tick in which the pair moves unless it is held, or null for never. */
  readonly expires: number | null;
  readonly inUse: boolean;
}

export interface Score {
  readonly length: number;
  readonly bestLength: number;
  readonly growth: number;
  readonly poison: number;
  readonly gates: number;
}

/** What a player sees, and all that `sim --json` and the library show of a game. */
export interface GameState {
  readonly tick: number;
  /** The direction that this tick was given. */
  readonly move: Direction | null;
  readonly status: Status;
  readonly cause: Cause | null;
  readonly heading: Direction;
  /** From head to tail. */
  readonly snake: readonly Cell[];
  readonly items: readonly Item[];
  readonly gates: Gates | null;
  readonly score: Score;
}

export interface Game extends GameState {
  readonly stage: Stage;
  readonly randomState: RandomState;
  /** What this tick ate. */
  readonly ate: ItemKind | null;
  /** The tick of the latest pass through a gate. */
  readonly passedAt: number | null;
  readonly fatalCell: Cell | null;
}

export function headOf(game: GameState): Cell {
  return game.snake[0] as Cell;
}

/** When a thing placed in this tick runs out. A life of 0 never does. */
export function expiry(tick: number, life: number): number | null {
  return life === 0 ? null : tick + life;
}
