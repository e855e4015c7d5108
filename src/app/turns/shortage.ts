import { countNeeds, itemsNeeded, needsOf } from "../../autopilot/needs.js";
import type { Game } from "../../engine/game.js";
import { countOf } from "../../engine/items.js";
import type { Text } from "../../text/text.js";
import { shortageText } from "../../text/turns.js";

/** Why the mission can no longer be met, if counting items and moves is enough to show it. It never looks at the map. */
export function shortageIn(game: Game): Text | undefined {
  const { stage, items, tick, status } = game;
  if (status !== "playing") return undefined;
  const needs = needsOf(stage, game);
  const { moves, lacking } = countNeeds(game, needs);
  if (lacking) return shortageText[lacking](itemsNeeded(needs)[lacking], countOf(items, lacking));
  const movesLeft = stage.limit - tick;
  return stage.limit > 0 && movesLeft < moves ? shortageText.moves(moves, movesLeft) : undefined;
}
