import type { Stage } from "../engine/stage/stage.js";
import type { Cause } from "../engine/world.js";
import { solutionText } from "../solver/solution-text.js";
import { causeName, findingText } from "../text/check.js";
import { solverText } from "../text/solver.js";
import { joined, type Text, verbatim } from "../text/text.js";
import type { AutopilotResults, Findings } from "./assessment.js";
import type { Difficulty } from "./difficulty.js";
import { type Causes, DEFAULT_MAX_TICKS } from "./tally.js";

/** The findings in words: the verdict, then lines that add to it. `nameOf` names a built-in stage, given its id. */
export function findingsText(stage: Stage, findings: Findings, nameOf = verbatim): [Text, ...Text[]] {
  const { solution, puzzle, provenTicks } = findings;
  if (solution && solution.verdict !== "unknown")
    return [solutionText(solution), ...(puzzle ? [solverText.depth(puzzle.grade, puzzle.depth)] : [])];
  const played = gamesText(stage, findings, nameOf);
  return provenTicks === null ? played : [solverText.clearedByReplay(provenTicks), ...played];
}

function gamesText(
  stage: Stage,
  { autopilot, difficulty, firstGameTick }: Findings,
  nameOf: (id: string) => Text,
): [Text, ...Text[]] {
  if (!autopilot) return [findingText.failed];
  if (firstGameTick !== null) return [findingText.inFirstGame(firstGameTick)];
  const { games, dead, unfinished, medianTicks, bestLength, causes } = autopilot;
  const lines: Text[] = [];
  if (medianTicks !== null || stage.mission !== "endless") lines.push(verdictText(stage, autopilot));
  if (stage.mission === "endless")
    lines.push(findingText.endless(games, bestLength, stage.floor.indexes.length));
  if (dead > 0) lines.push(findingText.died(dead, causesText(causes)));
  if (unfinished > 0) lines.push(findingText.unfinished(unfinished, DEFAULT_MAX_TICKS));
  if (difficulty) lines.push(...difficultyText(difficulty, nameOf(difficulty.nearest)));
  return lines as [Text, ...Text[]];
}

function verdictText({ seed }: Stage, { games, cleared, medianTicks }: AutopilotResults): Text {
  if (medianTicks === null)
    return seed === null ? findingText.neverCleared(games) : findingText.notClearedOwnSeed(seed);
  if (seed !== null) return findingText.clearedOwnSeed(seed, medianTicks);
  return findingText.cleared(cleared, games, percent(cleared, games), medianTicks);
}

function difficultyText({ games, cleared, causes }: Difficulty, nearest: Text): Text[] {
  const rate = findingText.difficulty(percent(cleared, games), games, nearest);
  return Object.keys(causes).length > 0 ? [rate, findingText.clumsyDeaths(causesText(causes))] : [rate];
}

/** Such as "wall 12, own body 3". */
export function causesText(causes: Causes): Text {
  const counts = Object.entries(causes) as [Cause, number][];
  return joined(
    counts.map(([cause, count]) => findingText.cause(causeName[cause], count)),
    ", ",
  );
}

/** Rounded down, so that only a perfect run reads 100%. */
function percent(cleared: number, games: number): number {
  return Math.floor((1000 * cleared) / games) / 10;
}
