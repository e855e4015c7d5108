import { autopilot } from "../autopilot/autopilot.js";
import type { Game } from "../engine/game.js";
import type { Stage } from "../engine/stage/stage.js";
import { newGame, step } from "../engine/step.js";
import { DEFAULT_MAX_TICKS } from "./tally.js";

/** The last state of the autopilot's game on this seed. */
export function playOut(stage: Stage, seed: number): Game {
  let game = newGame(stage, seed);
  while (game.status === "playing" && game.tick < DEFAULT_MAX_TICKS) game = step(game, autopilot(game));
  return game;
}
