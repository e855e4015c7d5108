// What `import ... from "snakegame"` gives. Whatever is exported here stays for good.
import type { GameState, Game as WholeGame } from "./engine/game.js";
import { DIRECTIONS, type Direction, isDirection } from "./engine/grid.js";
import { MAX_SEED } from "./engine/random.js";
import type { StageFacts, Stage as WholeStage } from "./engine/stage/stage.js";
import * as rules from "./engine/step.js";
import * as stageFile from "./formats/stage/stage-file.js";
import { tomlPlaces } from "./formats/stage/toml-places.js";

export type { Cell, Direction } from "./engine/grid.js";
export { StageError } from "./formats/stage/stage-error.js";

declare const madeHere: unique symbol;

/** A checked level, from `parseStage`. */
export interface Stage extends StageFacts {
  readonly [madeHere]: true;
}

/** One moment of a game, from `newGame` or `step`. */
export interface Game extends GameState {
  readonly [madeHere]: true;
}

/** Reads the text of a stage file. Throws a `StageError` if it is no stage. */
export function parseStage(text: string): Stage {
  if (typeof text !== "string") throw new TypeError("parseStage takes a stage file's text, as a string");
  return stageFile.parseStage(text, "stage", tomlPlaces) as WholeStage & Stage;
}

/** Tick 0 of a stage. The seed is a whole number from 0 to 2^32 - 1. */
export function newGame(stage: Stage, seed: number): Game {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(`the seed must be a whole number from 0 to ${MAX_SEED}, not ${seed}`);
  }
  return rules.newGame(stage as WholeStage & Stage, seed) as WholeGame & Game;
}

/** The game one tick later. The game given is left as it was, and a finished one comes back unchanged. */
export function step(game: Game, direction: Direction | null = null): Game {
  if (direction !== null && !isDirection(direction)) {
    throw new RangeError(`the direction must be one of ${DIRECTIONS.join(", ")}, not ${direction}`);
  }
  return rules.step(game as WholeGame & Game, direction) as WholeGame & Game;
}
