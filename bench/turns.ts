import { levelsOf, PUZZLES, stageOf } from "../src/app/campaigns/campaign.js";
import { PuzzleSupply } from "../src/app/puzzles/puzzle-supply.js";
import { TurnHistory } from "../src/app/turns/turn-history.js";
import { DIRECTIONS, type Direction } from "../src/engine/grid.js";
import { Random, seedRandom } from "../src/engine/random.js";
import type { Stage } from "../src/engine/stage/stage.js";
import { newGame } from "../src/engine/step.js";
import { GRADES, type Grade } from "../src/formats/grade.js";
import { moveAfter } from "../src/formats/replay/moves.js";
import { HintSearch } from "../src/solver/hint.js";
import { Solver } from "../src/solver/solver.js";
import { medianAndWorst, msOf, report, rounded, sleep } from "./figures.js";
import { ARROWS } from "./terminal.js";
import { snakegame, TimedProgram } from "./timed-program.js";

const KEYS = 200;
const PUZZLES_A_GRADE = 3;
const WALKS_A_PUZZLE = 10;

/** In the last built-in puzzle: plays all of its solution but the last move, undoes it, and so on. */
export async function turns(): Promise<void> {
  const { solution } = new Solver(newGame(PUZZLES.stage(PUZZLES.size - 1), 1)).runUpTo(
    Number.POSITIVE_INFINITY,
  );
  const moves = [...(solution.moves ?? "")]
    .slice(0, -1)
    .map((move) => ARROWS[moveAfter(move, 0) as Direction]);
  const keys = [...moves, ...moves.map(() => "z")];
  const program = new TimedProgram(snakegame("play", `puzzles/${PUZZLES.size}`));
  await program.writes();
  const delays: number[] = [];
  while (delays.length < KEYS) {
    await sleep(40);
    delays.push(await program.delayAfter(keys[delays.length % keys.length] as string));
  }
  report("by turns, a key until it shows", medianAndWorst(delays), "5");
  program.type("?");
  // V8 collects garbage some seconds after any work, so the first 20 s are reported apart from the next.
  report("wake-ups a second between turns", `${rounded(await program.wakeUps(20))} in the first 20 s`);
  report("  in the next 20 s", rounded(await program.wakeUps(20)), "0");
  await program.end();
}

/** Times hints in every built-in puzzle and some generated ones, which are generated in steps, as in the game. */
export function hints(): void {
  let seed = 0;
  const supply = new PuzzleSupply(() => ++seed);
  const generated: Stage[] = [];
  const wakes: number[] = [];
  for (const grade of GRADES.flatMap((each) => Array<Grade>(PUZZLES_A_GRADE).fill(each))) {
    supply.request(grade, (level) => generated.push(stageOf(level)));
    while (supply.awaited) wakes.push(msOf(() => supply.work(grade)));
  }
  report("a wake that makes a puzzle", medianAndWorst(wakes), "50");
  report(
    "a hint in a built-in puzzle",
    medianAndWorst(levelsOf(PUZZLES).map(stageOf).flatMap(hintTimes)),
    "1000",
  );
  report("a hint in a generated puzzle", medianAndWorst(generated.flatMap(hintTimes)), "1000");
}

/** Times hints from the start and after random walks, most of which leave the puzzle unsolvable. */
function hintTimes(stage: Stage, seed: number): number[] {
  const random = new Random(seedRandom(seed));
  return Array.from({ length: WALKS_A_PUZZLE }, (_, walk) => {
    const history = new TurnHistory({ stage, seed, moves: "" });
    for (let key = 0; key < 8 * walk; key++) history.move(DIRECTIONS[random.below(4)] as Direction);
    if (history.game.status === "cleared") history.undo();
    return msOf(() => new HintSearch(history.games).runUpTo(Number.POSITIVE_INFINITY));
  });
}
