import { Assessment, DEFAULT_GAMES, type Findings } from "../analysis/assessment.js";
import type { Design } from "../engine/stage/design.js";
import { isDecidable } from "../solver/quick-proof.js";
import type { Solution } from "../solver/solver.js";
import { playsAlike } from "./history.js";
import type { Review } from "./review.js";

/**
 * A slice takes about 2 ms. These are the slices between two checks for input, between two reports, and in
 * total.
 */
const SLICES_AT_ONCE = 3;
const SLICES_PER_REPORT = 50 * SLICES_AT_ONCE;
const MOST_SLICES = 4000;

/**
 * The solver's or the autopilot's verdict on the stage being edited. It is computed in the pauses between
 * strokes.
 */
export class LiveVerdict {
  /** Null until there is a result for the current stage. */
  findings: Findings | null = null;
  /** Runs from 0 to 1, and is 1 when the work has stopped. */
  progress = 1;
  /** True if the stage has no randomness, so the solver judges it and not the autopilot. */
  bySolver = false;
  /** The solver has proved that no clear has fewer moves than this. */
  fewestMoves = 0;
  private design: Design | undefined;
  /** Dropped once it has stopped, since a solver can hold much memory. */
  private assessment: Assessment | null = null;
  private slices = 0;

  get isWorking(): boolean {
    return this.assessment !== null;
  }

  get isSolving(): boolean {
    return this.assessment?.isSolving === true;
  }

  get solution(): Solution | null {
    return this.findings?.solution ?? null;
  }

  /** Starts again if the stage plays differently. */
  follow(review: Review | null): void {
    const stage = review?.stage ?? null;
    if (stage && this.design && playsAlike(stage.design, this.design)) return;
    this.design = stage?.design;
    this.assessment = stage && new Assessment(stage, DEFAULT_GAMES, review?.inspection);
    this.bySolver = stage !== null && isDecidable(stage);
    this.findings = null;
    this.slices = this.fewestMoves = 0;
    this.progress = stage ? 0 : 1;
  }

  /** Works for a few milliseconds. Returns whether there is anything new to show. */
  work(): boolean {
    const { assessment } = this;
    if (!assessment) return false;
    for (let slice = 0; slice < SLICES_AT_ONCE && !assessment.finished; slice++) assessment.playSlice();
    this.slices += SLICES_AT_ONCE;
    const done = assessment.finished || this.slices >= MOST_SLICES;
    if (!done && this.slices % SLICES_PER_REPORT !== 0) return false;
    const findings = assessment.findings();
    const share = Math.max(assessment.played / assessment.games, this.slices / MOST_SLICES);
    this.findings = done || findings.firstGameTick === null ? findings : null;
    this.fewestMoves = assessment.solver?.proof.fewestMoves ?? 0;
    this.progress = done ? 1 : Math.min(0.99, share);
    if (done) this.assessment = null;
    return true;
  }
}
