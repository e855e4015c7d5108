import { IMMUNE } from "../engine/stage/board.js";
import { type Design, DOORS, GATE, GOALS } from "../engine/stage/design.js";
import { buildStage, type Stage } from "../engine/stage/stage.js";
import { canBeCleared, MOST_POSITIONS, positionGraph } from "./position-graph.js";
import type { Work } from "./work.js";

/**
 * Whether a puzzle cannot be cleared with walls in place of its gates, even with the goal of passing gates dropped.
 * Null if there are more than `most` positions to look at.
 */
export function* areGatesNeeded(stage: Stage, most = MOST_POSITIONS): Work<boolean | null> {
  const mission = stage.mission === "endless" ? stage.mission : { ...stage.mission, gates: 0 };
  if (mission !== "endless" && GOALS.every((goal) => mission[goal] === 0)) return false;
  return yield* isImpossible({ ...walledUp(stage, [GATE]), mission, gates: "none" }, most);
}

/**
 * Whether a puzzle cannot be cleared with walls in place of all its doors. Null if there are more than `most`
 * positions.
 */
export function areDoorsNeeded(stage: Stage, most = MOST_POSITIONS): Work<boolean | null> {
  return isImpossible(walledUp(stage, DOORS), most);
}

function walledUp({ design, mission }: Stage, symbols: readonly string[]): Design {
  const rows = design.rows.map((row) =>
    symbols.reduce((cells, symbol) => cells.replaceAll(symbol, IMMUNE), row),
  );
  return { ...design, rows, mission };
}

function* isImpossible(design: Design, most: number): Work<boolean | null> {
  const graph = yield* positionGraph(buildStage(design), most);
  return graph && !canBeCleared(graph);
}
