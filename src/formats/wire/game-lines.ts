import type { GameState } from "../../engine/game.js";
import { DEFAULT_OPTIONS, type Design, MAX_ITEMS } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Score } from "../../engine/world.js";
import type { Language } from "../../text/text.js";

/** The `stage` of a game's first JSON line. An option has a key only where it is used. */
export function stageJson(stage: Stage, language: Language): object {
  const { width, height, map, design } = stage;
  const { snakes: _snakes, ...options } = optionsJson(design);
  const doors = stage.doors && { doors: pick(stage.doors, "period", "A", "B") };
  return { name: design.name[language], width, height, map, ...rulesJson(stage), ...options, ...doors };
}

/** A stage's tables. Stage files and fingerprints hold the same values, in the same order. */
export function rulesJson({ mission, items, gates }: Pick<Design, "mission" | "items" | "gates">): object {
  const most = (items.most ?? MAX_ITEMS) === MAX_ITEMS ? [] : (["most"] as const);
  return {
    mission: pick(mission, "length", "growth", "poison", "gates", "ticks"),
    items: pick(items, "growth", "poison", "life", ...most),
    gates: pick(gates, "after", "length", "life", "exit"),
  };
}

/** The options of format 2 that a stage uses, but for `items.most`, which stands in its table. */
export function optionsJson({ edges, limit, seed, snakes, doors, rows }: Design): Record<string, unknown> {
  return {
    ...(edges !== DEFAULT_OPTIONS.edges && { edges }),
    ...(limit !== DEFAULT_OPTIONS.limit && { limit }),
    ...(seed !== DEFAULT_OPTIONS.seed && { seed }),
    ...(snakes !== DEFAULT_OPTIONS.snakes && { snakes }),
    ...(rows.some((row) => /[AB]/.test(row)) && { doors: pick(doors, "period") }),
  };
}

/** A line of `sim --json`, and a replay's `final`. */
export function stateJson(state: GameState): object {
  const { tick, move, status, cause, heading, snake } = state;
  const { items, gates } = surroundingsJson(state);
  return { tick, move, status, cause, heading, snake, items, gates, score: scoreFields(state.score) };
}

export function surroundingsJson({ items, gates }: Pick<GameState, "items" | "gates">): {
  items: object;
  gates: object | null;
} {
  return {
    items: items.map(({ kind, at, expires }) => ({ kind, at, expires })),
    gates: gates && { at: gates.at, expires: gates.expires, inUse: gates.inUse },
  };
}

export function scoreFields({ length, bestLength, growth, poison, gates }: Score): object {
  return { length, bestLength, growth, poison, gates };
}

/** Just these fields of a table, in this order. What stands in a table's place is left as it is. */
export function pick<T>(table: T, ...keys: (keyof Extract<T, object>)[]): unknown {
  if (typeof table !== "object" || table === null) return table;
  return Object.fromEntries(keys.map((key) => [key, (table as Extract<T, object>)[key]]));
}
