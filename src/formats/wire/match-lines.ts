import { gameOf } from "../../engine/game.js";
import type { Stage } from "../../engine/stage/stage.js";
import { isOver, type Snake, type World, winnersOf } from "../../engine/world.js";
import type { Language } from "../../text/text.js";
import { openJson, scoreFields, stageJson, stateJson, surroundingsJson } from "./game-lines.js";

/** The first line of `match --json`. The players are in seat order. */
export function matchStageJson(
  stage: Stage,
  seed: number,
  players: readonly string[],
  language: Language,
): object {
  return { stage: stageJson(stage, language), seed, players };
}

/** A line of `match --json`, and a match replay's `final`. */
export function matchStateJson(world: World): object {
  const snakes = world.snakes.map((each) => ({
    move: each.move,
    status: each.status,
    cause: each.cause,
    ...seenJson(world, each),
  }));
  const status = isOver(world) ? "over" : "playing";
  return {
    tick: world.tick,
    status,
    winners: winnersOf(world),
    snakes,
    ...surroundingsJson(world),
    ...openJson(world),
  };
}

/** What a bot in a match is told: `sim`'s line about its own snake, and its living opponents. */
export function botStateJson(world: World, seat: number): object {
  const game = gameOf(world, seat);
  const others = world.snakes.filter(({ status }, other) => other !== seat && status !== "dead");
  const ending = winnersOf(world).includes(seat) ? "cleared" : "lost";
  const status = game.status !== "dead" && isOver(world) ? ending : game.status;
  return {
    ...stateJson(game),
    ...openJson(world),
    status,
    others: others.map((other) => seenJson(world, other)),
  };
}

function seenJson({ stage }: World, { heading, snake, score }: Snake): object {
  return { heading, snake, score: scoreFields(stage, score) };
}
