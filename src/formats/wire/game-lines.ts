import type { GameState } from "../../engine/game.js";
import type { Design } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Language } from "../../text/text.js";

/** The `stage` of a game's first JSON line. */
export function stageJson(stage: Stage, language: Language): object {
  const { width, height, map } = stage;
  return { name: stage.design.name[language], width, height, map, ...rulesJson(stage) };
}

/** A stage's tables. Stage files and fingerprints hold the same values, in the same order. */
export function rulesJson({ mission, items, gates }: Pick<Design, "mission" | "items" | "gates">): object {
  return {
    mission: pick(mission, "length", "growth", "poison", "gates", "ticks"),
    items: pick(items, "growth", "poison", "life"),
    gates: pick(gates, "after", "length", "life", "exit"),
  };
}

/** A line of `sim --json`, and a replay's `final`. */
export function stateJson(state: GameState): object {
  const { tick, move, status, cause, heading, snake } = state;
  const items = state.items.map(({ kind, at, expires }) => ({ kind, at, expires }));
  const gates = pick(state.gates, "at", "expires", "inUse");
  const score = pick(state.score, "length", "bestLength", "growth", "poison", "gates");
  return { tick, move, status, cause, heading, snake, items, gates, score };
}

/** Just these fields of a table, in this order. What stands in a table's place is left as it is. */
export function pick<T>(table: T, ...keys: (keyof Extract<T, object>)[]): unknown {
  if (typeof table !== "object" || table === null) return table;
  return Object.fromEntries(keys.map((key) => [key, (table as Extract<T, object>)[key]]));
}
