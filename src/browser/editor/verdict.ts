import { Assessment, DEFAULT_GAMES, type Findings } from "../../analysis/assessment.js";
import { sameDesign } from "../../editor/history.js";
import type { Review } from "../../editor/review.js";

/** The pause after a change before the autopilot starts, the work between two chances for input, and all its time. */
const DELAY_MS = 350;
const BURST_MS = 6;
const BUDGET_MS = 8000;
const REPORT_EVERY_MS = 400;

/** The autopilot's verdict on the stage in hand, worked out in the pauses between strokes. */
export class LiveVerdict {
  /** Null until it has something to say of the stage as it is. */
  findings: Findings | null = null;
  /** From 0, to 1 when it has stopped. */
  progress = 0;
  private readonly report: () => void;
  private assessment: Assessment | null = null;
  private spentMs = 0;
  private timer: number | undefined;

  constructor(report: () => void) {
    this.report = report;
  }

  /** Starts again if the stage plays differently, and in any case waits for a pause. */
  follow(review: Review | null): void {
    const stage = review?.stage ?? null;
    const before = this.assessment?.stage.design;
    const same =
      stage && before && sameDesign({ ...stage.design, name: before.name, hint: before.hint }, before);
    if (!same) {
      this.assessment = stage && new Assessment(stage, DEFAULT_GAMES, review?.inspection);
      this.findings = null;
      this.spentMs = this.progress = 0;
    }
    this.pause();
    const { assessment } = this;
    if (assessment && this.progress < 1) this.timer = setTimeout(() => this.work(assessment), DELAY_MS);
  }

  pause(): void {
    clearTimeout(this.timer);
  }

  private work(assessment: Assessment): void {
    const start = performance.now();
    const reports = Math.floor(this.spentMs / REPORT_EVERY_MS);
    while (!assessment.finished && performance.now() - start < BURST_MS) assessment.playSlice();
    this.spentMs += performance.now() - start;
    const done = assessment.finished || this.spentMs > BUDGET_MS;
    if (!done) this.timer = setTimeout(() => this.work(assessment));
    if (!done && Math.floor(this.spentMs / REPORT_EVERY_MS) === reports) return;
    const findings = assessment.findings();
    this.findings = done || findings.firstGameTick === null ? findings : null;
    this.progress = done
      ? 1
      : Math.min(0.99, Math.max(assessment.played / assessment.games, this.spentMs / BUDGET_MS));
    this.report();
  }
}
