import { ITEMS } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { lessonText, ruleText } from "../../text/lessons.js";
import type { Text } from "../../text/text.js";

/** A rule that only some boards need. */
export type PuzzleRule = "plates" | "doors" | "wrap" | "gates" | "poison";

/** The rules that a board needs, the least familiar first. */
export function rulesOnBoard({ doors, plates, edges, gates, items, design }: Stage): PuzzleRule[] {
  const holds: Record<PuzzleRule, boolean> = {
    plates: plates.length > 0,
    doors: doors !== null && plates.length === 0,
    wrap: edges === "wrap",
    gates: gates !== "none",
    poison: items.poison > 0 || design.rows.some((row) => row.includes(ITEMS.poison)),
  };
  return (Object.keys(holds) as PuzzleRule[]).filter((rule) => holds[rule]);
}

/**
 * The rule to show under a puzzle's board. It depends only on what is on the board, so it cannot give the
 * solution away.
 */
export function ruleLine(stage: Stage): Text {
  const [rule] = rulesOnBoard(stage);
  if (rule === undefined) return ruleText.tail;
  if (rule === "plates") return ruleText.plates;
  if (rule === "doors") return ruleText.doors(stage.design.doors.period);
  const hasOtherExit = rule === "gates" && stage.gates !== "none" && stage.gates.exit === "axis";
  return hasOtherExit ? ruleText.anyGates : lessonText[rule];
}
