import { countNeeds, itemsNeeded, needsOf } from "../../autopilot/needs.js";
import type { Game } from "../../engine/game.js";
import type { Item } from "../../engine/world.js";
import type { Work } from "../work.js";
import { bestTour, fitsBestTour, type TourBound } from "./best-tour.js";
import { NeededItems } from "./needed-items.js";
import { NO_ROUTE, Routes } from "./routes.js";
import { spanningTree } from "./spanning-tree.js";

/** The moves that a game in play still needs at least, or `Infinity` if it is lost. It must never overestimate. */
export type LowerBound = (game: Game) => number;

/** The bound for this game, and for all that can follow from it. */
export function* lowerBound(start: Game): Work<LowerBound> {
  const { stage } = start;
  const byRoutes = yield* routeBound(start);
  const lastTick = stage.limit || Number.POSITIVE_INFINITY;
  return (game) => {
    const needs = needsOf(stage, game);
    const { moves: byCounting, lacking } = countNeeds(game, needs);
    const moves = Math.max(1, byCounting, byRoutes(game, needs.gates));
    return lacking || game.tick + moves > lastTick ? Number.POSITIVE_INFINITY : moves;
  };
}

function* routeBound(start: Game): Work<(game: Game, passes: number) => number> {
  const routes = Routes.of(start);
  if (!routes) return () => 0;
  const needs = needsOf(start.stage, start);
  const neededItems = new NeededItems(start, itemsNeeded(needs));
  const passesNeeded = Math.max(needs.gates, 0);
  const tour: TourBound = yield* fitsBestTour(neededItems, passesNeeded)
    ? bestTour(routes, neededItems, passesNeeded)
    : spanningTree(routes, neededItems);
  // Most moves eat nothing, and keep the very list of items that the last game had.
  let lastItems: readonly Item[] | undefined;
  let left = 0;
  return (game, passes) => {
    if (game.items !== lastItems) [lastItems, left] = [game.items, neededItems.leftIn(game)];
    const moves = tour(routes.poseOf(game), left, Math.max(passes, 0));
    return moves < NO_ROUTE ? moves : Number.POSITIVE_INFINITY;
  };
}
