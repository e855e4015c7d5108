import type { Game } from "../../engine/game.js";
import type { Text } from "../../text/text.js";
import type { Command, Context } from "../screens/screen.js";
import type { GameView } from "../view.js";
import type { Account } from "./account.js";
import type { Position } from "./position.js";

/** What the play screen gives a round. */
export interface RoundSetup {
  readonly context: Context;
  /** Where it begins or goes on. */
  readonly position: Position;
  readonly account: Account;
  /** What to say before play begins, such as the time to beat. */
  readonly notes: readonly Text[];
  /** Stores the position now. The screen does so by itself now and then, and when the player leaves or is away. */
  save(): void;
  /** Gives this game up for a new one of the same stage. */
  restart(): void;
}

/**
 * One way to steer a solo game: against the clock, or by turns. The play screen around it sees to saving, leaving, the
 * ghost, the stars, the result and the way through a campaign.
 */
export interface Round {
  readonly game: Game;
  readonly steps: number;
  readonly position: Position;
  /** Is given every command while the game is being played, but for the key that leaves it. */
  handle(command: Command, now: number): void;
  /** Whether holding this key repeats it, as holding a direction does. */
  repeats?(key: string): boolean;
  /** When `advance` is next needed; null for not until a command comes. */
  wakeAt(): number | null;
  advance(now: number): void;
  /** Once the game has ended, the screen puts its own banner and actions in. */
  view(): GameView;
}
