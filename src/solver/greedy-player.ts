import { goalsOf } from "../autopilot/needs.js";
import type { Game } from "../engine/game.js";
import { DIRECTIONS } from "../engine/grid.js";
import { progress } from "../engine/mission.js";
import { GOALS } from "../engine/stage/design.js";
import { step } from "../engine/step.js";
import { stateKeys } from "./state-key.js";
import type { Work } from "./work.js";

/**
 * Measures whether a puzzle needs thought. It returns the probability of a clear for a greedy player, who always
 * takes a shortest way to the next progress on any goal and breaks ties at random. Every tie is followed, so no
 * random numbers are needed.
 */
export function* greedyClearProbability(start: Game): Work<number> {
  const goals = goalsOf(start.stage);
  const keyOf = stateKeys(start.stage);
  const known = new Map<string, number>();
  const doneIn = ({ score, tick }: Game): number =>
    GOALS.reduce((sum, goal) => sum + Math.min(progress(goal, score, tick), goals[goal]), 0);

  function* nearestProgress(from: Game): Work<Game[]> {
    const done = doneIn(from);
    const seen = new Set([keyOf(from)]);
    const found: Game[] = [];
    for (let layer = [from]; layer.length > 0 && found.length === 0; ) {
      const games = layer;
      layer = [];
      for (const game of games) {
        for (const direction of DIRECTIONS) {
          const next = step(game, direction);
          if (next.status === "dead" || seen.size === seen.add(keyOf(next)).size) continue;
          (next.status === "cleared" || doneIn(next) > done ? found : layer).push(next);
        }
        yield 2;
      }
    }
    return found;
  }

  function* chanceFrom(game: Game): Work<number> {
    if (game.status === "cleared") return 1;
    const key = `${game.tick} ${keyOf(game)}`;
    let chance = known.get(key);
    if (chance === undefined) {
      const ties = yield* nearestProgress(game);
      chance = 0;
      for (const tie of ties) chance += (yield* chanceFrom(tie)) / ties.length;
      known.set(key, chance);
    }
    return chance;
  }

  return yield* chanceFrom(start);
}
