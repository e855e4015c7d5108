import { inspect } from "../analysis/inspect.js";
import { seedRandom } from "../engine/random.js";
import type { Design } from "../engine/stage/design.js";
import { buildStage } from "../engine/stage/stage.js";
import type { Grade } from "../formats/grade.js";
import { areDoorsNeeded, areGatesNeeded } from "../solver/needed.js";
import { positionGraph } from "../solver/position-graph.js";
import { finish, Task, type Work, withCost } from "../solver/work.js";
import { generatedName, TITLES } from "../text/generator.js";
import type { Text } from "../text/text.js";
import { Climb, firstPuzzle } from "./climb.js";
import { Dice } from "./dice.js";
import { hasIdlePiece, trimmed } from "./idle.js";
import { shortfallOf } from "./judge.js";
import { KINDS, type Kind, type KindName, kindsOf } from "./kinds.js";
import { designOf } from "./layout.js";
import { bestNudge } from "./nudges.js";
import { exactGrade, type Puzzle } from "./puzzle.js";

/**
 * The work spent on one kind of puzzle before another is tried. It covers many boards, or else the kinds that are
 * easiest to make deep would crowd out the rest.
 */
const WORK_PER_KIND = 400_000;
/**
 * A board is abandoned after this many of its puzzles fail the final checks, since it is likely to go on failing
 * them.
 */
const MOST_NEAR_MISSES = 4;

/** Makes the puzzle of a grade and a seed. It counts work and never time, so every machine makes the same one. */
export class PuzzleGenerator extends Task<Design> {
  private readonly progress: { tried: number };

  constructor(grade: Grade, seed: number) {
    const progress = { tried: 0 };
    super(generate(grade, seed, () => progress.tried++));
    this.progress = progress;
  }

  /** How many boards have been judged so far. */
  get tried(): number {
    return this.progress.tried;
  }

  /** Null until it has finished. */
  get design(): Design | null {
    return this.result ?? null;
  }
}

export function generatePuzzle(grade: Grade, seed: number): Design {
  return finish(generate(grade, seed, () => {}));
}

/**
 * Searches until it has a puzzle of the grade. If that takes long, it tries another kind of puzzle, but never an
 * easier one.
 */
function* generate(grade: Grade, seed: number, onTry: () => void): Work<Design> {
  // With the seed alone, neighbouring grades would begin from the same board.
  const dice = new Dice(seedRandom(seed ^ (grade << 24)));
  for (;;) {
    const kind = dice.pick(kindsOf(grade)) as KindName;
    for (let spent = 0; spent < WORK_PER_KIND; ) {
      const [design, cost] = yield* withCost(tryBoard(dice, grade, KINDS[kind], onTry));
      if (design) return { ...design, name: generatedName(grade, dice.pick(TITLES[kind]) as Text) };
      spent += cost;
    }
  }
}

function* tryBoard(dice: Dice, grade: Grade, kind: Kind, onTry: () => void): Work<Design | null> {
  const first = yield* firstPuzzle(dice, grade, kind);
  if (!first) return null;
  const climb = new Climb(first, dice, grade, onTry);
  for (let misses = 0; misses < MOST_NEAR_MISSES; misses++) {
    const found = yield* climb.next();
    if (!found) return null;
    const puzzle = yield* trimmed(found, grade);
    if (!puzzle || (puzzle !== found && (yield* shortfallOf(puzzle, grade, 0)) > 0)) continue;
    const design = (yield* hasIdlePiece(puzzle, grade)) ? null : yield* proved(puzzle, grade);
    if (design) return design;
  }
  return null;
}

/**
 * Checks the grade, the par, the gates and the doors again with the real engine, and adds a hint. Returns null if a
 * check fails.
 */
function* proved({ layout }: Puzzle, grade: Grade): Work<Design | null> {
  const stage = buildStage(designOf(layout));
  if (inspect(stage).warnings.length > 0) return null;
  const graph = yield* positionGraph(stage);
  if (!graph || (yield* exactGrade(graph)) !== grade) return null;
  if (stage.start.gates && !(yield* areGatesNeeded(stage))) return null;
  if (stage.doors && !(yield* areDoorsNeeded(stage))) return null;
  const hint = yield* bestNudge(stage, graph, grade);
  return hint && { ...stage.design, par: graph.movesToClear[0] as number, hint };
}
