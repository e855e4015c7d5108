import type { Grade } from "../formats/grade.js";
import { gradeOf } from "../solver/depth.js";
import type { PositionGraph } from "../solver/position-graph.js";
import { clearProbability } from "../solver/wanderer.js";
import type { Work } from "../solver/work.js";
import type { Layout } from "./layout.js";
import { MOST_PACKED_POSITIONS, packedGraph } from "./packed-graph.js";

const WORK = { board: 12, position: 0.15 };

/** A layout together with the graph of every position that can be reached on it. */
export interface Puzzle {
  readonly layout: Layout;
  readonly graph: PositionGraph;
  /** The moves of a shortest clear, or `Infinity` if there is none. */
  readonly par: number;
}

/** Returns null if the layout has too many positions, or is not a valid stage. */
export function* puzzleOf(layout: Layout, mostPositions = MOST_PACKED_POSITIONS): Work<Puzzle | null> {
  const graph = packedGraph(layout, mostPositions);
  yield WORK.board + WORK.position * (graph?.size ?? mostPositions);
  return graph && { layout, graph, par: graph.movesToClear[0] as number };
}

export function* exactGrade(graph: PositionGraph): Work<Grade | null> {
  const chance = yield* clearProbability(graph);
  return chance ? gradeOf(chance) : null;
}
