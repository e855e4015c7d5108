import type { Game } from "../../engine/game.js";
import type { Text } from "../../text/text.js";
import type { Command, Context } from "../screens/screen.js";
import type { GameView } from "../view.js";
import type { PlayStyle } from "./play-style.js";
import type { Position } from "./position.js";

/** What the play screen gives a round. */
export interface RoundSetup {
  readonly context: Context;
  /** The position at which the round starts or resumes. */
  readonly position: Position;
  readonly playStyle: PlayStyle;
  /** What to say before play begins, such as the time to beat. */
  readonly notes: readonly Text[];
  /** Saves the position now. The screen also saves at intervals, and when the player leaves or is away. */
  save(): void;
  /** Gives this game up for a new one of the same stage. */
  restart(): void;
}

/**
 * One way to steer a solo game: against the clock, or by turns. The play screen handles saving, leaving, the
 * ghost, the stars, the result and the progress through a campaign.
 */
export interface Round {
  readonly game: Game;
  readonly steps: number;
  readonly position: Position;
  /** Receives every command while the game is being played, except the key that leaves it. */
  handle(command: Command, now: number): void;
  /** Whether holding this key repeats it, as holding a direction does. */
  repeats?(key: string): boolean;
  /** The time at which `advance` should next be called, or null if nothing happens until a command comes. */
  wakeAt(): number | null;
  advance(now: number): void;
  /** Once the game has ended, the screen puts its own banner and actions in. */
  view(): GameView;
}
