import { mostTicks } from "../../formats/replay/verify.js";
import { countDaily, dayOf } from "../campaigns/streak.js";
import { GameKeeper } from "../game/game-keeper.js";
import type { Round } from "../game/round.js";
import type { Context } from "../screens/screen.js";
import type { Submitted } from "../storage/records.js";
import { movesCampaignOn, type SoloGame } from "../storage/saved-game.js";
import { gameAfter, retryOf } from "./new-games.js";
import { otherAttempts } from "./resume-or-start.js";

/** Decides when to store a solo game's save, last replay, record, streak and campaign progress. */
export class ProgressSaver {
  readonly keeper: GameKeeper;
  /** The file of this game's record, if that could not be written at once. */
  unsavedRecord: string | undefined;
  private readonly context: Context;
  private leftAtSteps: number;

  constructor(context: Context, game: SoloGame, isStored: boolean) {
    this.context = context;
    this.keeper = new GameKeeper(context, game, isStored);
    this.leftAtSteps = game.steps;
  }

  isDue({ steps, game }: Round, tickMs: number): boolean {
    return this.keeper.isDue(steps, tickMs) && game.tick <= mostTicks(game.stage);
  }

  save(game: SoloGame): void {
    if (!fitsReplay(game)) return;
    if (game.steps > 0 && !game.standing) this.keeper.keep(game);
    // The result replaces the saved game only once its record is written, so that a failed write loses
    // nothing.
    else if (this.unsavedRecord === undefined || this.context.store.isSaved(this.unsavedRecord))
      this.keeper.keepForReload(game);
  }

  /** Keeps everything, since the player may never come back. */
  keepAll(game: SoloGame): void {
    const hasMoved = game.steps !== this.leftAtSteps && !this.keeper.isBehind(game.steps);
    this.leftAtSteps = game.steps;
    this.save(game);
    if (hasMoved) this.keepReplay(game);
  }

  /** The player gives the game up for another attempt. */
  abandon(game: SoloGame): void {
    this.context.saves.forget(game, this.keepReplay(game).unsaved);
    this.markPlace(game);
  }

  /** Stores a game that has been cleared or lost, and returns it with its standing among the records. */
  conclude(game: SoloGame): SoloGame {
    const { context } = this;
    const { level, replay, begunOn, isPractice } = game;
    const day = dayOf(level.campaign);
    if (day !== undefined && !isPractice) countDaily(context, day, begunOn, replay.stage);
    const { unsaved, ...standing } = this.keepReplay(game);
    const ended = { ...game, standing };
    this.leftAtSteps = game.steps;
    this.unsavedRecord = unsaved;
    if (replay.final.status === "cleared" && movesCampaignOn(game)) context.preferences.markCleared(level);
    // Another window, or an earlier release, may have left a second attempt at the puzzle that is now solved.
    for (const stale of otherAttempts(context, game)) context.saves.forget(stale, unsaved);
    if (unsaved !== undefined || !fitsReplay(game)) context.saves.forget(game, unsaved);
    this.save(ended);
    this.markPlace(ended);
    return ended;
  }

  private markPlace(game: SoloGame): void {
    const { context } = this;
    const { level, replay, clears } = game;
    const isCleared = replay.final.status === "cleared";
    const hasPlace = level.campaign.id === null ? level.index > 0 : clears.length > 0;
    if (!movesCampaignOn(game) || !(isCleared || hasPlace)) return;
    context.saves.markPlace(level, isCleared ? gameAfter(context, game) : retryOf(context, game));
  }

  private keepReplay(game: SoloGame): Submitted {
    const { host, saves, records } = this.context;
    const { level, replay, isPractice } = game;
    // Practice is not stored as a replay, because it would look like a game against the clock.
    if (isPractice || replay.final.tick === 0 || !fitsReplay(game)) return { isNew: false };
    saves.keepAsLastGame(replay);
    return records.submit(level, replay, host.timestamp());
  }
}

function fitsReplay({ replay }: SoloGame): boolean {
  return replay.final.tick <= mostTicks(replay.stage);
}
