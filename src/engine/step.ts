// The drafts are written out field by field: spread is several times slower, and bots step millions of times.

import { type Game, gameFrom, gameOf } from "./game.js";
import { gateExpiry } from "./gates.js";
import { seedRandom } from "./random.js";
import { NO_ITEMS } from "./stage/design.js";
import type { Stage } from "./stage/stage.js";
import { playTick, renew } from "./tick.js";
import { NO_EVENTS } from "./tick-event.js";
import { expiry, isOver, type Move, type Snake, type World } from "./world.js";

export function newWorld(stage: Stage, seed: number): World {
  const { items, gates } = stage.start;
  const world = {
    stage,
    tick: 0,
    items: items.map(({ kind, at }) => ({ kind, at, expires: expiry(0, stage.items.life) })),
    gates: gates && { at: gates, expires: gateExpiry(stage, 0), inUse: false },
    randomState: seedRandom(seed),
    events: NO_EVENTS,
    snakes: stage.seats.map(
      ({ snake, heading }): Snake => ({
        move: null,
        status: "playing",
        cause: null,
        heading,
        snake,
        score: { length: snake.length, bestLength: snake.length, ...NO_ITEMS, gates: 0 },
        passedAt: null,
        fatalCell: null,
      }),
    ),
  };
  renew(world, world.snakes);
  return world;
}

/** One tick, with a move for each seat. The world given is left as it was. */
export function stepWorld(world: World, moves: readonly Move[]): World {
  if (isOver(world)) return world;
  const { stage, tick, items, gates, randomState } = world;
  const snakes = world.snakes.map(({ status, cause, heading, snake, score, passedAt, fatalCell }, seat) => {
    const move = status === "playing" ? (moves[seat] ?? null) : null;
    return { move, status, cause, heading, snake, score, passedAt, fatalCell };
  });
  const next = { stage, tick: tick + 1, items, gates, randomState, events: NO_EVENTS, snakes };
  playTick(next, snakes);
  return next;
}

export function newGame(stage: Stage, seed: number): Game {
  return gameOf(newWorld(stage, seed));
}

/** The same tick for a solo game, where one draft is both the snake and its surroundings. */
export function step(game: Game, move: Move = null): Game {
  if (game.status !== "playing") return game;
  const next = gameFrom(game, game, game.tick + 1, move, NO_EVENTS);
  playTick(next, [next]);
  return next;
}
