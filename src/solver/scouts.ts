// Scouts are quick heuristic searches. They find some solution where proving a shortest one takes too long, and they
// prove nothing.

import { autopilot, effortSpentOn } from "../autopilot/autopilot.js";
import { itemsNeeded, needsOf } from "../autopilot/needs.js";
import type { Game } from "../engine/game.js";
import type { Cell } from "../engine/grid.js";
import { ITEM_KINDS, totalItems } from "../engine/stage/design.js";
import { step } from "../engine/step.js";
import { headOf } from "../engine/world.js";
import { MoveLog } from "../formats/replay/moves.js";
import type { LowerBound } from "./bounds/lower-bound.js";
import { Search, type Strategy } from "./search.js";
import { stateKeys } from "./state-key.js";
import type { Work } from "./work.js";

/** Where scouts hand in what they find. */
export interface BestSoFar {
  states: number;
  /** The tick of the best clear so far, or `Infinity`. */
  readonly bestTick: number;
  offer(moves: string): void;
}

/** A greedy search finds a clear soonest. One that sees only the front of the snake has far fewer states to try. */
const SEARCHES = [
  // This search values each item so highly that it never reconsiders one that it has eaten, unless it is trapped.
  { greed: 3, bodyCells: 1, movesAnItem: 1000 },
  { greed: 3, bodyCells: 1 },
  { greed: 1.5, bodyCells: 1 },
  { greed: 1, bodyCells: 1 },
  { greed: 2, bodyCells: 4 },
  { greed: 1, bodyCells: 4 },
  { greed: 3, bodyCells: Number.POSITIVE_INFINITY },
];
const MOST_BYTES = 40e6;
const MOST_AUTOPILOT_TICKS = 100_000;
const MOST_AUTOPILOT_WORK = 300_000;
const AUTOPILOT_EFFORT_PER_WORK = 30;

export function* scout(start: Game, bound: LowerBound, best: BestSoFar): Work {
  yield* followAutopilot(start, best);
  for (const { greed, bodyCells, movesAnItem = 0 } of SEARCHES) {
    const guess: Strategy["guess"] = (game, least) =>
      greed * Math.max(least, estimatedDistance(game)) + movesAnItem * itemsLeft(game);
    const search = new Search({ bound, keyOf: stateKeys(start.stage, bodyCells), guess });
    search.tickToBeat = best.bestTick;
    search.begin(start);
    while (!search.clear && search.promisedTick < Number.POSITIVE_INFINITY && search.bytes < MOST_BYTES) {
      const before = search.states;
      yield search.expand();
      best.states += search.states - before;
    }
    if (search.clear) best.offer(search.clear);
  }
}

function* followAutopilot(start: Game, best: BestSoFar): Work {
  const { stage } = start;
  const moves = new MoveLog();
  let game = start;
  let spent = 0;
  while (game.status === "playing" && game.tick < MOST_AUTOPILOT_TICKS && spent < MOST_AUTOPILOT_WORK) {
    const before = effortSpentOn(stage);
    game = step(game, autopilot(game) ?? game.heading);
    moves.add(game.move);
    best.states++;
    const work = 3 + (effortSpentOn(stage) - before) / AUTOPILOT_EFFORT_PER_WORK;
    spent += work;
    yield work;
  }
  if (game.status === "cleared") best.offer(String(moves));
}

function itemsLeft(game: Game): number {
  return totalItems(itemsNeeded(needsOf(game.stage, game)));
}

/**
 * Where items or gates appear at random, the lower bound knows no distances. This estimates them as the distance to
 * the nearest target, plus a typical walk for each of the others.
 */
function estimatedDistance(game: Game): number {
  const { stage, gates, items } = game;
  const needs = needsOf(stage, game);
  const left = itemsNeeded(needs);
  const isReplaced = ITEM_KINDS.some((kind) => left[kind] > 0 && stage.items[kind] > 0);
  if (!isReplaced && (needs.gates <= 0 || gates?.expires === null)) return 0;
  const stroll = Math.sqrt(stage.floor.indexes.length) / 2;
  const [x, y] = headOf(game);
  const targets: Cell[] = items.filter(({ kind }) => left[kind] > 0).map(({ at }) => at);
  if (gates && needs.gates > 0) targets.push(...gates.at);
  const gaps = targets.map((target) => Math.abs(target[0] - x) + Math.abs(target[1] - y));
  return Math.min(2 * stroll, ...gaps) + stroll * (totalItems(left) + Math.max(needs.gates, 0) - 1);
}
