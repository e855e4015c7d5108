import type { Design } from "../../engine/stage/design.js";
import { buildStage } from "../../engine/stage/stage.js";
import { GRADES, type Grade } from "../../formats/grade.js";
import { measureDepth, type PuzzleDepth } from "../../solver/depth.js";
import { Task } from "../../solver/work.js";
import { generatedName } from "../../text/generator.js";
import { verbatim } from "../../text/text.js";
import type { Context } from "../screens/screen.js";
import { solvedPuzzles } from "./stored-puzzles.js";

/** This much work takes about 10 ms, after which keys and frames get their turn. */
const WORK_A_WAKE = 6000;

const measurements = new WeakMap<Design, Task<PuzzleDepth | null>>();

/**
 * A stored puzzle's grade is always measured again, since the release that made it may have graded
 * differently.
 */
export function measurementOf(design: Design): Task<PuzzleDepth | null> {
  const measurement = measurements.get(design) ?? new Task(measureDepth(buildStage(design)));
  measurements.set(design, measurement);
  return measurement;
}

/** Counts the generated puzzles that the player has solved, by grade. It works a little at a time. */
export class SolvedByGrade {
  readonly counts: Record<Grade, number> = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0 };
  private readonly uncounted: Design[];

  constructor(context: Context) {
    this.uncounted = solvedPuzzles(context).filter(isGenerated);
    this.work();
  }

  get isFinished(): boolean {
    return this.uncounted.length === 0;
  }

  work(): void {
    for (let budget = WORK_A_WAKE; budget > 0 && !this.isFinished; ) {
      const measurement = measurementOf(this.uncounted.at(-1) as Design);
      const { spent } = measurement;
      budget -= measurement.runUpTo(spent + budget).spent - spent;
      if (measurement.finished) this.uncounted.pop();
      if (measurement.result) this.counts[measurement.result.grade]++;
    }
  }
}

function isGenerated({ name }: Design): boolean {
  return GRADES.some((grade) => name.en.endsWith(generatedName(grade, verbatim("")).en));
}
