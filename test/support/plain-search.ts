import { DIRECTIONS } from "../../src/engine/grid.js";
import { ITEM_KINDS } from "../../src/engine/stage/design.js";
import { hasRandomness } from "../../src/engine/stage/randomness.js";
import { step } from "../../src/engine/step.js";

/** Written apart from the solver's key, and more careful: where time or chance bears on play, no two ticks are alike. */
function keyOf({ stage, tick, heading, snake, items, gates, score, passedAt, randomState }) {
  const goals = stage.mission === "endless" ? {} : stage.mission;
  const counts = [...ITEM_KINDS, "gates"].map((goal) => Math.min(score[goal], goals[goal] ?? 0));
  const phase = stage.doors && stage.plates.length === 0 ? tick % (2 * stage.doors.period) : 0;
  const isTimed = stage.limit > 0 || tick < goals.ticks || items.some(({ expires }) => expires !== null);
  const chance = hasRandomness(stage) && JSON.stringify([tick, items, gates, passedAt, randomState]);
  const places = items.map(({ at }) => at);
  return `${snake} ${heading} ${places} ${counts} ${score.bestLength} ${phase} ${isTimed && tick} ${chance}`;
}

/** Breadth first. `ticks` is the moves of a shortest clear, null if there is none, and undefined if it gave up. */
export function plainSearch(start, mostStates = Number.POSITIVE_INFINITY) {
  const seen = new Set([keyOf(start)]);
  for (let layer = [start]; layer.length > 0; ) {
    const next = [];
    for (const game of layer) {
      if (seen.size > mostStates) return { ticks: undefined, states: seen.size };
      for (const direction of DIRECTIONS) {
        const after = step(game, direction);
        if (after.status === "cleared") return { ticks: after.tick - start.tick, states: seen.size };
        if (after.status === "dead") continue;
        const before = seen.size;
        if (seen.add(keyOf(after)).size > before) next.push(after);
      }
    }
    layer = next;
  }
  return { ticks: null, states: seen.size };
}
