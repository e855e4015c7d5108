import { goalsOf, growthLeft, needsOf } from "../../autopilot/needs.js";
import type { Game } from "../../engine/game.js";
import { countOf } from "../../engine/items.js";
import { ITEM_KINDS } from "../../engine/stage/design.js";
import type { Text } from "../../text/text.js";
import { shortageText } from "../../text/turns.js";

/** Why the mission can no longer be met, if counting items and moves is enough to show it. It never looks at the map. */
export function shortageIn(game: Game): Text | undefined {
  const { stage, items, tick, status } = game;
  if (status !== "playing") return undefined;
  const needs = needsOf(stage, game);
  const needed = { growth: growthLeft(needs), poison: Math.max(needs.poison, 0) };
  for (const kind of ITEM_KINDS) {
    const left = countOf(items, kind);
    if (stage.items[kind] === 0 && left < needed[kind]) return shortageText[kind](needed[kind], left);
  }
  // A move eats one item at most, and passes one gate at most.
  const moves = Math.max(needed.growth + needed.poison, needs.gates, goalsOf(stage).ticks - tick);
  const movesLeft = stage.limit - tick;
  return stage.limit > 0 && movesLeft < moves ? shortageText.moves(moves, movesLeft) : undefined;
}
