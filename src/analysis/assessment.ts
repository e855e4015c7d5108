import type { Stage } from "../engine/stage/stage.js";
import { newGame } from "../engine/step.js";
import { measureDepth, type PuzzleDepth } from "../solver/depth.js";
import { isDecidable } from "../solver/quick-proof.js";
import type { Solution, Solver } from "../solver/solver.js";
import { Task } from "../solver/work.js";
import { warningText } from "../text/check.js";
import { solverText } from "../text/solver.js";
import type { Text } from "../text/text.js";
import { type Difficulty, difficultyOf } from "./difficulty.js";
import { type Inspection, inspect, type Warning } from "./inspect.js";
import { solverFor } from "./solving.js";
import { type Causes, type Summary, Tally } from "./tally.js";
import { clumsyAutopilot, Trial } from "./trial.js";

export const DEFAULT_GAMES = 200;
/** This much work takes about five seconds. */
const MOST_SOLVER_WORK = 2_500_000;

export type Verdict = "cleared" | "never-cleared" | "impossible";

export interface AutopilotResults extends Summary {
  /** The greatest length in any game. */
  readonly bestLength: number;
  readonly causes: Causes;
}

/** What the games so far have shown. */
export interface Findings {
  readonly verdict: Verdict;
  /** Null on a stage that has randomness or several snakes. */
  readonly solution: Solution | null;
  /** Null for a stage that has no depth, and until it has been measured. */
  readonly puzzle: PuzzleDepth | null;
  /** The length of the winning game that the stage came with. */
  readonly provenTicks: number | null;
  /** Null if the autopilot does not play, because inspection or the solver has already given the verdict. */
  readonly autopilot: AutopilotResults | null;
  /** Null for an endless stage, and for one that the autopilot has not cleared. */
  readonly difficulty: Difficulty | null;
  /**
   * The tick that the first game has reached, or null once it has ended. Until then it counts as an unfinished game.
   */
  readonly firstGameTick: number | null;
}

export interface AssessmentOptions {
  /** The moves of a game that cleared the stage. */
  readonly clear?: string;
  /** The autopilot plays even where the solver has given the verdict. */
  readonly alwaysPlays?: boolean;
}

/**
 * Judges a stage. A stage without randomness is solved, and its depth is measured. Any other is played by the
 * autopilot: "steady" games without mistakes give the verdict, and "clumsy" games with missed turns give the
 * difficulty. This class has no clock. Call `playSlice` until it is `finished` or your time is up, and ask for the
 * `findings` at any point.
 */
export class Assessment {
  readonly stage: Stage;
  readonly inspection: Inspection;
  /** How many games to play steadily, and as many clumsily. On a stage with a seed of its own, all steady games are the same one. */
  readonly games: number;
  readonly solver: Solver | null;
  private readonly options: AssessmentOptions;
  private readonly grading: Task<PuzzleDepth | null>;
  private readonly steady = new Tally();
  private readonly clumsy = new Tally();
  private current: { readonly trial: Trial; readonly tally: Tally } | null;

  constructor(
    stage: Stage,
    games: number = DEFAULT_GAMES,
    inspection: Inspection = inspect(stage),
    options: AssessmentOptions = {},
  ) {
    this.stage = stage;
    this.games = games;
    this.inspection = inspection;
    this.options = options;
    this.solver = isDecidable(stage) ? solverFor(newGame(stage, 0), inspection) : null;
    this.grading = new Task(measureDepth(stage));
    if (options.clear) this.solver?.proof.offer(options.clear);
    this.current = inspection.impossible.length === 0 ? this.nextGame() : null;
  }

  get finished(): boolean {
    return !this.isSolving && !this.isGrading && (this.current === null || !this.needsGames);
  }

  get isSolving(): boolean {
    const { solver } = this;
    if (!solver || solver.finished) return false;
    return solver.solution.verdict !== "impossible" && solver.spent < MOST_SOLVER_WORK;
  }

  /** The inspection's warnings, and one for a par that the solver has proved out of reach. */
  get warnings(): readonly Warning[] {
    const { par } = this.stage;
    const fewest = this.solver?.proof.fewestMoves ?? 0;
    const isOutOfReach = par !== null && par < fewest && Number.isFinite(fewest);
    const { warnings } = this.inspection;
    return isOutOfReach
      ? [...warnings, { code: "par", text: warningText.par(par, fewest), cells: [] }]
      : warnings;
  }

  /** Why the mission cannot be met. */
  get impossible(): readonly Text[] {
    const { impossible } = this.inspection;
    return impossible.length === 0 && this.solver?.solution.verdict === "impossible"
      ? [solverText.noWay]
      : impossible;
  }

  /** How many of its `games` have been played. */
  get played(): number {
    return this.isRated ? this.clumsy.games : this.steady.games;
  }

  /** Does about 2 ms of work. */
  playSlice(): void {
    if (this.isSolving) this.solver?.runSlice();
    else if (this.isGrading) this.grading.runSlice();
    else if (this.current) this.playOn(this.current);
  }

  findings(): Findings {
    const solution = this.solver?.solution ?? null;
    const puzzle = this.grading.result ?? null;
    const provenTicks = this.options.clear?.length ?? null;
    const isCleared = this.steady.cleared > 0 || solution?.verdict === "solved" || provenTicks !== null;
    const verdict = this.impossible.length > 0 ? "impossible" : isCleared ? "cleared" : "never-cleared";
    if (this.inspection.impossible.length > 0 || !this.needsGames)
      return {
        verdict,
        solution,
        puzzle,
        provenTicks,
        autopilot: null,
        difficulty: null,
        firstGameTick: null,
      };
    const firstGame = this.steady.games === 0 ? this.current?.trial.game : undefined;
    const tally = firstGame ? new Tally() : this.steady;
    if (firstGame) tally.add(firstGame);
    return {
      verdict,
      solution,
      puzzle,
      provenTicks,
      autopilot: { ...tally.summary(), bestLength: tally.bestLength, causes: tally.causes() },
      difficulty: this.clumsy.games > 0 ? difficultyOf(this.clumsy) : null,
      firstGameTick: firstGame?.tick ?? null,
    };
  }

  private get isGrading(): boolean {
    return !this.grading.finished && this.solver?.solution.verdict === "solved";
  }

  private get needsGames(): boolean {
    return this.options.alwaysPlays || (this.solver?.solution.verdict ?? "unknown") === "unknown";
  }

  private playOn({ trial, tally }: NonNullable<Assessment["current"]>): void {
    trial.playSlice();
    if (!trial.finished) return;
    // Without randomness, every seed gives this same steady game.
    const isEverySeed = tally === this.steady && this.solver !== null && this.stage.seed === null;
    for (let copies = isEverySeed ? this.games : 1; copies > 0; copies--) tally.add(trial.game);
    this.current = this.nextGame();
  }

  private get isRated(): boolean {
    return this.stage.mission !== "endless" && this.steady.cleared > 0;
  }

  /** Steady and clumsy games take turns, so that both have something to show when time runs out. */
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
