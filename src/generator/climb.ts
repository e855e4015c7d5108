import type { Grade } from "../formats/grade.js";
import { canBeCleared } from "../solver/position-graph.js";
import type { Work } from "../solver/work.js";
import { changed, furnished } from "./changes.js";
import type { Dice } from "./dice.js";
import { shortfallAtNoDepth, shortfallOf } from "./judge.js";
import type { Kind } from "./kinds.js";
import type { Layout } from "./layout.js";
import { type Puzzle, puzzleOf } from "./puzzle.js";
import { RECIPES } from "./recipes.js";
import { carve, newFrame } from "./terrain.js";
import { hasTidyWalls } from "./tidiness.js";

const WORK = { frame: 40, carving: 20, furnishing: 8, change: 3 };
const CARVINGS_PER_FRAME = 8;
const FURNISHINGS_PER_BOARD = 12;
/** A change is kept unless it is this much worse than the best so far, which lets the search escape a local optimum. */
const SLACK = 0.6;
const LEAST_GAIN = 0.1;
/** A board gets this many more tries for each unit by which its shortfall has been reduced. */
const PATIENCE_PER_GAIN = 30;
/**
 * A small penalty for size: of two equally deep boards, the one with fewer positions is quicker to judge and easier
 * to think about.
 */
const SHORTFALL_PER_POSITION = 0.002;
/** A board starts with no more positions than this, and one change may do little more than double them. */
const FIRST_POSITIONS = 250;

/** Hill climbing on one new board, a small change at a time. */
export class Climb {
  private readonly dice: Dice;
  private readonly grade: Grade;
  private readonly onTry: () => void;
  private readonly seen = new Set<string>();
  private current: Puzzle;
  private best = Number.POSITIVE_INFINITY;
  private wasted = 0;

  constructor(first: Puzzle, dice: Dice, grade: Grade, onTry: () => void) {
    this.current = first;
    this.dice = dice;
    this.grade = grade;
    this.onTry = onTry;
  }

  /** Continues to the next puzzle that has no shortfall, or returns null when the board seems to have none. */
  *next(): Work<Puzzle | null> {
    const { grade, dice } = this;
    for (; this.wasted < this.patience; this.wasted++) {
      const layout = changed(this.current.layout, dice);
      yield WORK.change;
      if (!layout || !this.isNew(layout)) continue;
      this.onTry();
      const most = Math.min(RECIPES[grade].mostPositions, 2 * this.current.graph.size + FIRST_POSITIONS);
      const puzzle = yield* puzzleOf(layout, most);
      if (!puzzle || !canBeCleared(puzzle.graph)) continue;
      const forSize = SHORTFALL_PER_POSITION * puzzle.graph.size;
      const cutOff = Math.max(0, this.best + SLACK - forSize);
      const shortfall = yield* shortfallOf(puzzle, grade, cutOff);
      if (shortfall > cutOff) continue;
      this.current = puzzle;
      if (shortfall + forSize < this.best - LEAST_GAIN) [this.best, this.wasted] = [shortfall + forSize, 0];
      if (shortfall === 0) return puzzle;
    }
    return null;
  }

  private get patience(): number {
    const gain = Math.max(0, shortfallAtNoDepth(this.grade) - this.best);
    return RECIPES[this.grade].patience + PATIENCE_PER_GAIN * gain;
  }

  private isNew({ cells, snake, doorPeriod }: Layout): boolean {
    const before = this.seen.size;
    return this.seen.add(`${cells.join("")} ${snake} ${doorPeriod}`).size > before;
  }
}

/** Makes a new board of this kind that can be cleared, however easily. Returns null if this attempt fails. */
export function* firstPuzzle(dice: Dice, grade: Grade, kind: Kind): Work<Puzzle | null> {
  // A board that is covered in food starts with all of it, so it needs the full limit. Other kinds start with their
  // least food.
  const most = kind.food === "everywhere" ? RECIPES[grade].mostPositions : FIRST_POSITIONS;
  const frame = newFrame(dice, kind, RECIPES[grade]);
  yield WORK.frame;
  for (let carvings = 0; carvings < CARVINGS_PER_FRAME; carvings++) {
    const cells = carve(dice, frame, RECIPES[grade].floor);
    yield WORK.carving;
    if (!cells || !hasTidyWalls(frame, cells)) continue;
    for (let furnishings = 0; furnishings < FURNISHINGS_PER_BOARD; furnishings++) {
      const layout = furnished(frame, cells, dice);
      yield WORK.furnishing;
      const puzzle = layout && (yield* puzzleOf(layout, most));
      if (puzzle && canBeCleared(puzzle.graph)) return puzzle;
    }
  }
  return null;
}
