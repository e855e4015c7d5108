import type { Stage } from "../engine/stage/stage.js";
import { type Difficulty, difficultyOf } from "./difficulty.js";
import { type Inspection, inspect } from "./inspect.js";
import { type Causes, type Summary, Tally } from "./tally.js";
import { clumsyAutopilot, Trial } from "./trial.js";

export const DEFAULT_GAMES = 200;

export type Verdict = "cleared" | "never-cleared" | "impossible";

export interface AutopilotResults extends Summary {
  /** The greatest length in any game. */
  readonly bestLength: number;
  readonly causes: Causes;
}

/** What the games so far have shown. */
export interface Findings {
  readonly verdict: Verdict;
  /** Null if the stage is impossible, and so is not played. */
  readonly autopilot: AutopilotResults | null;
  /** Null for an endless stage, and for one that the autopilot has not cleared. */
  readonly difficulty: Difficulty | null;
  /** Where the first game stands, while it has not ended. Until then it counts as unfinished. */
  readonly firstGameTick: number | null;
}

/**
 * Judges a stage by playing it, steadily for the verdict and clumsily for the difficulty. It has no clock: call
 * `playSlice` until it is `finished` or your time is up, and ask for the `findings` at any point.
 */
export class Assessment {
  readonly stage: Stage;
  readonly inspection: Inspection;
  /** The games to play in each manner. On a stage with a seed of its own, all steady games are the same one. */
  readonly games: number;
  private readonly steady = new Tally();
  private readonly clumsy = new Tally();
  private current: { readonly trial: Trial; readonly tally: Tally } | null;

  constructor(stage: Stage, games: number = DEFAULT_GAMES, inspection: Inspection = inspect(stage)) {
    this.stage = stage;
    this.games = games;
    this.inspection = inspection;
    this.current = inspection.impossible.length === 0 ? this.nextGame() : null;
  }

  get finished(): boolean {
    return this.current === null;
  }

  /** How many of its `games` have been played. */
  get played(): number {
    return this.isRated ? this.clumsy.games : this.steady.games;
  }

  /** About 2 ms of work. */
  playSlice(): void {
    if (!this.current) return;
    const { trial, tally } = this.current;
    trial.playSlice();
    if (!trial.finished) return;
    tally.add(trial.game);
    this.current = this.nextGame();
  }

  findings(): Findings {
    if (this.inspection.impossible.length > 0)
      return { verdict: "impossible", autopilot: null, difficulty: null, firstGameTick: null };
    const firstGame = this.steady.games === 0 ? this.current?.trial.game : undefined;
    const tally = firstGame ? new Tally() : this.steady;
    if (firstGame) tally.add(firstGame);
    return {
      verdict: tally.cleared > 0 ? "cleared" : "never-cleared",
      autopilot: { ...tally.summary(), bestLength: tally.bestLength, causes: tally.causes() },
      difficulty: this.clumsy.games > 0 ? difficultyOf(this.clumsy) : null,
      firstGameTick: firstGame?.tick ?? null,
    };
  }

  private get isRated(): boolean {
    return this.stage.mission !== "endless" && this.steady.cleared > 0;
  }

  /** The two manners take turns, so that both have something to show when time runs out. */
  private nextGame(): Assessment["current"] {
    const { stage, steady, clumsy, games } = this;
    const steadyLeft = steady.games < (stage.seed === null ? games : 1);
    if (this.isRated && clumsy.games < (steadyLeft ? steady.games : games))
      return {
        trial: new Trial(stage, stage.seed ?? clumsy.games, clumsyAutopilot(clumsy.games)),
        tally: clumsy,
      };
    return steadyLeft ? { trial: new Trial(stage, stage.seed ?? steady.games), tally: steady } : null;
  }
}
