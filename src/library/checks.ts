// These functions check arguments at run time, since JavaScript callers have no type checker. Stages and games are
// recognised by their shape, so that copies are accepted.
import type { Game } from "../engine/game.js";
import { DIRECTIONS, isDirection } from "../engine/grid.js";
import { MAX_SEED } from "../engine/random.js";
import type { Stage } from "../engine/stage/stage.js";
import type { Move, World } from "../engine/world.js";
import { quoted } from "../text/text.js";

export function checkedStage(value: unknown): Stage {
  const stage = value as Stage | null | undefined;
  if (stage?.seats === undefined) throw notMadeBy("stage", "parseStage or builtInStage", value);
  return stage;
}

export function checkedGame(value: unknown): Game {
  const game = value as Game | null | undefined;
  if (game?.stage === undefined || game.snake === undefined)
    throw notMadeBy("game", "newGame, gameFromState or step", value);
  return game;
}

export function checkedMatch(value: unknown): World {
  const match = value as World | null | undefined;
  if (match?.stage === undefined || match.snakes === undefined)
    throw notMadeBy("match", "newMatch, matchFromState or stepMatch", value);
  return match;
}

export function checkedMove(value: unknown): Move {
  if (value === null || value === undefined) return null;
  if (isDirection(value)) return value;
  throw new RangeError(`the direction must be one of ${DIRECTIONS.join(", ")}, not ${shown(value)}`);
}

export function checkedSeed(value: unknown): number {
  return checkedNumber("seed", value, 0, MAX_SEED);
}

export function checkedNumber(what: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`the ${what} must be a whole number from ${least} to ${most}, not ${shown(value)}`);
}

export function checkedList(what: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new TypeError(`the ${what} must be an array, not ${shown(value)}`);
}

/** Describes a value for an error message. Strings are quoted, so that "7" is not mistaken for the number. */
export function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "this object";
}

function notMadeBy(what: string, makers: string, value: unknown): TypeError {
  return new TypeError(`the ${what} must be one from ${makers}, not ${shown(value)}`);
}
