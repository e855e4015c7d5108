import { RIVALS, type RivalName } from "../autopilot/rivals/names.js";
import { rivalDriver } from "../autopilot/rivals/rivals.js";
import type { Direction } from "../engine/grid.js";
import { DesignProblem, MAX_SNAKES } from "../engine/stage/design.js";
import { seatPlayers } from "../engine/stage/seating.js";
import type { Stage as WholeStage } from "../engine/stage/stage.js";
import { newWorld, stepWorld } from "../engine/step.js";
import { isOver, type Move, type World, winnersOf } from "../engine/world.js";
import {
  checkedList,
  checkedMatch,
  checkedMove,
  checkedNumber,
  checkedSeed,
  checkedStage,
  shown,
} from "./checks.js";
import type { Match, Stage } from "./types.js";

/** Caches each stage as seated for each number of players, because seating takes far longer than starting a match. */
const seatings = new WeakMap<WholeStage, WholeStage[]>();

/** Tick 0 of a match of 2 to 4 players. Snakes that the stage does not draw are placed, if there is room. */
export function newMatch(stage: Stage, seed: number, players: number): Match {
  return matchOf(newWorld(seatedStage(stage, players), checkedSeed(seed)));
}

/** The match one tick later, given a direction or null for each seat. It is to a match what `step` is to a game. */
export function stepMatch(match: Match, directions: readonly (Direction | null)[]): Match {
  const world = checkedMatch(match);
  const next = stepWorld(world, checkedMoves(directions, world.snakes.length));
  return next === world ? match : matchOf(next);
}

/**
 * The direction that a rival would take in this seat, or null to keep the heading. The seed decides its random
 * choices: given the match's own seed, it plays as it does in `snakegame match`. Later releases may play better.
 */
export function rival(name: RivalName, match: Match, seat: number, seed = 0): Direction | null {
  if (!RIVALS.includes(name))
    throw new RangeError(`the rival must be one of ${RIVALS.join(", ")}, not ${shown(name)}`);
  const world = checkedMatch(match);
  const driver = rivalDriver(name, checkedSeed(seed));
  checkedNumber("seat", seat, 0, world.snakes.length - 1);
  return isOver(world) ? null : driver.move(world, seat);
}

export function matchOf(world: World): Match {
  const { stage, tick, snakes, items, gates, randomState, events } = world;
  const status = isOver(world) ? "over" : "playing";
  const winners = status === "over" ? winnersOf(world) : [];
  return { tick, status, winners, snakes, items, gates, stage, randomState, events } as unknown as Match;
}

export function checkedMoves(directions: unknown, seats: number): Move[] {
  const moves = checkedList("directions", directions);
  if (moves.length === seats) return moves.map(checkedMove);
  throw new RangeError(`there must be a direction, or null, for each of ${seats} seats, not ${moves.length}`);
}

export function seatedStage(given: Stage, players: number): WholeStage {
  const stage = checkedStage(given);
  const seated = seatings.get(stage) ?? [];
  seatings.set(stage, seated);
  try {
    seated[checkedNumber("number of players", players, 2, MAX_SNAKES)] ??= seatPlayers(stage, players);
  } catch (error) {
    throw error instanceof DesignProblem ? new RangeError(error.message) : error;
  }
  return seated[players] as WholeStage;
}
