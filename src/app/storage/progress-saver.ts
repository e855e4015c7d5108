import { MAX_REPLAY_TICKS, type Replay } from "../../formats/replay/replay.js";
import { type Level, levelAfter } from "../campaigns/campaign.js";
import type { Round } from "../play/round.js";
import type { Context } from "../screens/screen.js";
import type { Standing } from "./records.js";
import type { Save } from "./saves.js";

/** The most play that a power cut or SIGKILL can lose: this long, or this part of a very long game, whose saves are large. */
const AUTOSAVE_MS = 15_000;
const AUTOSAVE_PART = 0.05;

/** What is kept of a person's way through a campaign, and when: one save, the last game, records and progress. */
export class ProgressSaver {
  private readonly context: Context;
  /** The one save that is this player's to replace. Other games' saves, of the same stage too, are left alone. */
  private saveFile: string | undefined;
  private savedTick: number;
  private setAsideAt: number;

  constructor(context: Context, resumed?: Save) {
    this.context = context;
    this.saveFile = resumed?.file;
    this.savedTick = resumed?.replay.final.tick ?? 0;
    this.setAsideAt = this.savedTick;
  }

  ticked(level: Level, round: Round): void {
    const { tick } = round.game;
    const due = Math.max(AUTOSAVE_MS / round.pace.tickMs, AUTOSAVE_PART * tick);
    if (tick - this.savedTick >= due) this.save(level, round.replay);
  }

  /** Keeps everything, since the player may never come back. */
  setAside(level: Level, round: Round): void {
    const isSaved = this.saveFile === undefined || this.context.saves.has(this.saveFile);
    if (round.game.tick === this.setAsideAt && isSaved) return;
    this.setAsideAt = round.game.tick;
    this.save(level, round.replay);
    this.keepReplay(level, round.replay);
  }

  /** The game will not go on. `opening` gives tick 0 of a level. */
  conclude(level: Level, replay: Replay, opening: (level: Level) => Replay): Standing {
    const { preferences } = this.context;
    const standing = this.keepReplay(level, replay);
    const cleared = replay.final.status === "cleared";
    if (cleared) preferences.markCleared(level);
    const next = cleared ? levelAfter(level) : level;
    // A record that could not be written is all the more reason to keep the game that led to it.
    if (standing.unsaved) this.forgetSave(standing.unsaved);
    // The settings know only the built-in campaigns, so a save marks the place in the player's own.
    if (next && next.index > 0 && next.campaign.id === null) this.save(next, opening(next));
    else this.forgetSave();
    this.savedTick = 0;
    this.setAsideAt = 0;
    return standing;
  }

  private forgetSave(heir?: string): void {
    if (this.saveFile) this.context.saves.forget(this.saveFile, heir);
    this.saveFile = undefined;
  }

  private save(level: Level, replay: Replay): void {
    const { saves, host } = this.context;
    this.savedTick = replay.final.tick;
    if (replay.final.tick <= MAX_REPLAY_TICKS)
      this.saveFile = saves.keep(level, replay, host.timestamp(), this.saveFile);
  }

  private keepReplay(level: Level, replay: Replay): Standing {
    const { host, saves, records } = this.context;
    if (replay.final.tick === 0 || replay.final.tick > MAX_REPLAY_TICKS) return { best: null, isNew: false };
    saves.keepAsLastGame(replay);
    return records.submit(level, replay, host.timestamp());
  }
}
