import { openDoors } from "../../engine/doors.js";
import type { Game, GameState } from "../../engine/game.js";
import { itemKindsOf } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Gates, Item, Score, World } from "../../engine/world.js";
import type { Language } from "../../text/text.js";
import { type Fields, optionsJson, pick, rulesJson } from "./stage-fields.js";

/** The `stage` of a game's first JSON line. An option has a key only where it is used. */
export function stageJson(stage: Stage, language: Language): object {
  const { width, height, map, design, doors, plates } = stage;
  return {
    name: design.name[language],
    width,
    height,
    map,
    ...rulesJson(stage),
    ...optionsJson(design, "inLines"),
    ...(doors && { doors: pick(doors, "period", "A", "B") }),
    ...(plates.length > 0 && { plates }),
  };
}

/** A line of `sim --json`, and a replay's `final`. */
export function stateJson(game: Game): Fields<GameState> {
  const { tick, move, status, cause, heading, snake } = game;
  const { items, gates } = surroundingsJson(game);
  const line = {
    tick,
    move,
    status,
    cause,
    heading,
    snake,
    items,
    gates,
    score: scoreFields(game.stage, game.score),
  };
  return Object.assign(line, openJson(game));
}

export function surroundingsJson({ items, gates }: Game | World): Fields<Pick<World, "items" | "gates">> {
  return { items: items.map(itemJson), gates: gates && gatesJson(gates) };
}

/** The `open` key appears only on a stage with plates, so that the lines of other stages stay as they were released. */
export function openJson(world: Game | World): object | null {
  return world.stage.plates.length > 0 ? { open: openDoors(world) } : null;
}

function itemJson({ kind, at, expires }: Item): Fields<Item> {
  return { kind, at, expires };
}

function gatesJson({ at, expires, inUse }: Gates): Fields<Gates> {
  return { at, expires, inUse };
}

export function scoreFields({ design }: Stage, score: Score): unknown {
  return pick(score, "length", "bestLength", ...itemKindsOf(design), "gates");
}
