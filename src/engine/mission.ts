import { GOALS, type Goal, type Goals, ITEM_KINDS } from "./stage/design.js";
import type { Stage } from "./stage/stage.js";
import type { Score } from "./world.js";

/** How far a goal has come. None of these ever falls, so a goal that is met stays met. */
export function progress(goal: Goal, score: Score, tick: number): number {
  if (goal === "length") return score.bestLength;
  return goal === "ticks" ? tick : score[goal];
}

export function missionMet({ mission, floor }: Stage, score: Score, tick: number): boolean {
  if (mission === "endless") return score.length >= floor.indexes.length;
  // This runs in every tick, so it reads the fields directly. Calling `progress` for each goal makes `step` slower.
  if (score.bestLength < mission.length || score.gates < mission.gates || tick < mission.ticks) return false;
  for (const kind of ITEM_KINDS) if (score[kind] < mission[kind]) return false;
  return true;
}

/** The goals that this tick met, given a snake's score before it and after. */
export function goalsJustMet(goals: Goals, tick: number, before: Score, after: Score): Goal[] {
  return GOALS.filter(
    (goal) => progress(goal, before, tick - 1) < goals[goal] && progress(goal, after, tick) >= goals[goal],
  );
}
