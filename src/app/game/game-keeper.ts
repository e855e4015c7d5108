import { savedGameText } from "../../text/saved-games.js";
import { asBriefNotice } from "../notices.js";
import type { Context } from "../screens/screen.js";
import type { SavedGame } from "../storage/saved-game.js";

/**
 * A game is saved at this interval, which is the most play that a power cut or SIGKILL can lose. A very long
 * game has large saves, so it is saved each time that it grows by `AUTOSAVE_PART`.
 */
const AUTOSAVE_MS = 15_000;
const AUTOSAVE_PART = 0.05;

/** Keeps the game on a screen in sync with its stored copy, which another window may also be playing. */
export class GameKeeper {
  private readonly context: Context;
  private readonly id: string;
  /**
   * The steps at the last save. It is null until the game is first stored, and until then no other window can
   * have it.
   */
  private savedSteps: number | null;

  constructor(context: Context, { id, steps }: Pick<SavedGame, "id" | "steps">, isStored: boolean) {
    this.context = context;
    this.id = id;
    this.savedSteps = isStored ? steps : null;
  }

  isDue(steps: number, tickMs: number): boolean {
    return steps - (this.savedSteps ?? 0) >= Math.max(AUTOSAVE_MS / tickMs, AUTOSAVE_PART * steps);
  }

  /** Stores a game that is under way. */
  keep(game: SavedGame): void {
    this.savedSteps = game.steps;
    this.context.saves.keep(game);
  }

  /** Stores a game that has ended or not begun, if a reload or another window could ask for it. */
  keepForReload(game: SavedGame): void {
    if (this.savedSteps !== null || this.context.host.canReload) this.keep(game);
  }

  /** Whether it has been stored, and another window has removed it since. */
  get isLost(): boolean {
    return this.savedSteps !== null && this.context.saves.stepsOf(this.id) === undefined;
  }

  isBehind(steps: number): boolean {
    return this.savedSteps !== null && (this.context.saves.stepsOf(this.id) ?? 0) > steps;
  }

  /** Returns the stored game if another window has played it further, and tells the player so. */
  further(steps: number): SavedGame | undefined {
    const game = this.isBehind(steps) ? this.context.saves.find(this.id) : undefined;
    if (game) this.context.tell(asBriefNotice(savedGameText.wentOnElsewhere));
    return game;
  }
}
