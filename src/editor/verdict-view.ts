import type { Findings } from "../analysis/assessment.js";
import { findingsText } from "../analysis/findings-text.js";
import { builtInLevels, designOf, levelId } from "../app/campaigns/campaign.js";
import type { Message, VerdictView } from "../app/editor-view.js";
import type { Stage } from "../engine/stage/stage.js";
import { solutionText } from "../solver/solution-text.js";
import { parText, verdictText } from "../text/editing/verdict.js";
import { solverText } from "../text/solver.js";
import { type Text, verbatim } from "../text/text.js";
import type { Editor } from "./editor.js";

export function verdictView({ review: { stage }, verdict, parOffer }: Editor): VerdictView | null {
  if (!stage) return null;
  const { findings, bySolver, progress, solution } = verdict;
  const working = bySolver ? verdictText.solving : verdictText.trying;
  const nearest = findings?.difficulty?.nearest;
  return {
    bySolver,
    brief: findings ? inBrief(stage, findings) : { tone: "calm", text: working },
    likeness: nearest ? verdictText.asHardAs(nameOf(nearest)) : undefined,
    lines: findings ? findingsText(stage, findings, nameOf) : [working],
    progress,
    hasSolution: Boolean(solution?.moves),
    parOffer: parOffer && parText[parOffer.source](parOffer.ticks),
  };
}

function inBrief({ mission }: Stage, { solution, puzzle, autopilot }: Findings): Message {
  if (puzzle && solution?.shortest && solution.ticks !== null)
    return { tone: "good", text: solverText.solvableAtGrade(solution.ticks, puzzle.grade) };
  if (solution && solution.verdict !== "unknown")
    return { tone: solution.verdict === "solved" ? "good" : "bad", text: solutionText(solution) };
  if (!autopilot) return { tone: "bad", text: solverText.impossible };
  if (mission === "endless") return { tone: "good", text: verdictText.endless(autopilot.bestLength) };
  if (!autopilot.cleared)
    return { tone: "calm", text: solution ? verdictText.undecided : verdictText.neverCleared };
  return { tone: "good", text: verdictText.cleared(Math.floor((100 * autopilot.cleared) / autopilot.games)) };
}

function nameOf(id: string): Text {
  const level = builtInLevels().find((each) => levelId(each) === id);
  return level ? designOf(level).name : verbatim(id);
}
