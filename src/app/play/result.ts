import { gameText } from "../../text/game.js";
import type { Text } from "../../text/text.js";
import { turnText } from "../../text/turns.js";
import { AutopilotPar } from "../computer/autopilot-par.js";
import { endBanner } from "../game/game-view.js";
import { KeyDelay } from "../game/key-delay.js";
import { playStyleOf } from "../game/play-style.js";
import { markText, resultAgainstPar, ticksText, withOtherPace } from "../labels.js";
import type { SoloGame } from "../storage/saved-game.js";
import type { Banner } from "../view.js";
import type { Ghost } from "./ghost.js";
import { isByTurns } from "./new-games.js";
import { StarChase } from "./star-chase.js";

interface ResultOptions {
  readonly ghost: Ghost | undefined;
  /** This is undefined for a result that is opened again. */
  readonly endedAt?: number;
  /** Whether its record is still waiting to be written. */
  isUnsaved?(): boolean;
}

/** What follows a death or a clear: a moment in which keys are ignored, what was earned, the autopilot's try, and the record. */
export class Result {
  private readonly game: SoloGame;
  private readonly options: ResultOptions;
  private readonly stars: StarChase | undefined;
  private readonly autopilot: AutopilotPar | undefined;
  private readonly keyDelay: KeyDelay | undefined;
  private lastAdvance: number;

  constructor(game: SoloGame, options: ResultOptions) {
    const { level, replay, standing, isPractice } = game;
    const { ghost, endedAt } = options;
    this.game = game;
    this.options = options;
    this.stars = isPractice ? undefined : StarChase.after(standing?.best, level);
    // The autopilot's time is left out if the player already has stars or a ghost to compare with.
    const wantsPar = replay.final.status === "cleared" && !this.stars && !ghost && !isByTurns(game);
    this.autopilot = wantsPar ? new AutopilotPar(replay.stage, replay.seed) : undefined;
    // A game by turns needs no delay, because nobody is still steering when it ends.
    this.keyDelay = endedAt === undefined || isByTurns(game) ? undefined : new KeyDelay(endedAt);
    this.lastAdvance = endedAt ?? 0;
  }

  get takesKeys(): boolean {
    return this.keysIgnoredUntil === null;
  }

  /** Whether there is a record to race. */
  get hasBest(): boolean {
    const { standing } = this.game;
    return !isByTurns(this.game) && (standing?.isNew === true || standing?.best !== undefined);
  }

  wakeAt(): number | null {
    return this.autopilot && !this.autopilot.finished ? this.lastAdvance : this.keysIgnoredUntil;
  }

  advance(now: number): void {
    this.lastAdvance = now;
    this.keyDelay?.advance(now);
    this.autopilot?.playSlice();
  }

  banner(lastLine?: Text): Banner {
    const { autopilot, stars } = this;
    const { ghost, isUnsaved } = this.options;
    const { replay, standing, isPractice } = this.game;
    const { stage, final, tickMs } = replay;
    const cleared = final.status === "cleared";
    const newRecord = isUnsaved?.() ? gameText.newRecordUnsaved : gameText.newRecord;
    const best = standing?.best;
    const lines = [
      (cleared || stage.mission === "endless") &&
        gameText.you(isPractice ? turnText.moves(final.tick) : resultAgainstPar(replay)),
      isPractice && turnText.practiceOver,
      ghost?.verdict(replay),
      cleared && stars?.nearness(final.tick, tickMs),
      autopilot && gameText.autopilotTook(this.autopilotText(autopilot)),
      standing?.isNew
        ? newRecord
        : best &&
          gameText.best(
            withOtherPace(markText(stage, best), playStyleOf({ ...best, stage }), playStyleOf(replay)),
          ),
      lastLine,
    ].filter((line): line is Text => Boolean(line));
    return {
      ...endBanner(final, lines),
      highlight: newRecord,
      stars: cleared ? stars?.earnedBy(final.tick) : undefined,
    };
  }

  private get keysIgnoredUntil(): number | null {
    return this.keyDelay?.until ?? null;
  }

  private autopilotText({ finished, game }: AutopilotPar): Text {
    if (!finished) return gameText.stillPlaying;
    return game.status === "cleared" ? ticksText(game.tick, this.game.replay.tickMs) : gameText.notCleared;
  }
}
