import type * as v from "valibot";
import { gameOf, type Game as WholeGame } from "../engine/game.js";
import { passageAt } from "../engine/gates.js";
import { type Cell, DIRECTIONS, neighbour, sameCell } from "../engine/grid.js";
import { seedRandom } from "../engine/random.js";
import { cellAhead, onBoard } from "../engine/stage/board.js";
import { DEFAULT_OPTIONS, DesignProblem, DOORS, PLATE, plainDesign } from "../engine/stage/design.js";
import type { Pose } from "../engine/stage/drawn-snake.js";
import { buildStage, type Stage as WholeStage } from "../engine/stage/stage.js";
import { NO_EVENTS } from "../engine/tick-event.js";
import type { Snake, World } from "../engine/world.js";
import { checkedSeed } from "./checks.js";
import { checkedJson, stageSchema, stateSchema } from "./json-lines.js";
import { matchOf } from "./matches.js";
import type { Game, Match, Stage, StageJson, StateJson } from "./types.js";

type State = v.InferOutput<typeof stateSchema>;

/**
 * Built stages are cached, because a bot passes the same object in every tick, and building one costs as much as
 * hundreds of steps.
 */
const builtStages = new WeakMap<object, WholeStage>();

/**
 * Makes a game to search ahead from, out of the JSON lines that a bot reads. The lines do not say where later items
 * and gates will appear, so the seed given here decides that. Any `others` are left off the board, and press no
 * plates.
 */
export function gameFromState(stage: StageJson | Stage, state: StateJson, seed: number): Game {
  const world = worldFrom(stage, checkedJson("state", stateSchema, state), seed);
  return gameOf(world) as WholeGame & Game;
}

/** Like `gameFromState`, for a bot in a match. The bot's own snake has seat 0, and its `others` follow. */
export function matchFromState(stage: StageJson | Stage, state: StateJson, seed: number): Match {
  const checked = checkedJson("state", stateSchema, state);
  if (checked.status !== "playing" || !checked.others?.length)
    throw new RangeError('the state must be a "playing" one of a match, with "others"');
  return matchOf(worldFrom(stage, checked, seed));
}

function worldFrom(given: StageJson | Stage, state: State, seed: number): World {
  const { tick, items, gates, move, cause, others = [] } = state;
  const poses = [state, ...others];
  const stage = stageFrom(given, poses);
  const cells = [...poses.flatMap(({ snake }) => snake), ...items.map(({ at }) => at), ...(gates?.at ?? [])];
  const stray = cells.find((cell) => !onBoard(stage, cell));
  if (stray) throw new RangeError(`the state is of another stage: [${stray.join(", ")}] is off this board`);
  const status = state.status === "lost" ? "dead" : state.status;
  const snakes = poses.map(({ heading, snake, score }, seat): Snake => {
    const own =
      seat === 0 ? { move, status, cause } : ({ move: null, status: "playing", cause: null } as const);
    return { ...own, heading, snake, score, passedAt: passedAt(stage, state, snake), fatalCell: null };
  });
  return { stage, tick, items, gates, snakes, randomState: seedRandom(checkedSeed(seed)), events: NO_EVENTS };
}

function stageFrom(given: StageJson | Stage, poses: readonly Pose[]): WholeStage {
  if ((given as WholeStage | null)?.seats) return given as WholeStage & Stage;
  const stage = builtStages.get(given) ?? buildFromJson(checkedJson("stage", stageSchema, given), poses);
  builtStages.set(given, stage);
  return stage;
}

/** The lines do not say where the snakes started, but the floor that they can reach is the same from where they are. */
function buildFromJson(json: v.InferOutput<typeof stageSchema>, poses: readonly Pose[]): WholeStage {
  const { name, map, doors, plates, ...rules } = json;
  const rows = map.map((row) => [...row]);
  for (const kind of DOORS) for (const [x, y] of doors?.[kind] ?? []) rows[y]?.splice(x, 1, kind);
  for (const [x, y] of plates) rows[y]?.splice(x, 1, PLATE);
  const drawn = rows.map((row) => row.join(""));
  try {
    return buildStage(
      { ...plainDesign(name, drawn), ...rules, doors: doors ?? DEFAULT_OPTIONS.doors },
      1,
      poses,
    );
  } catch (error) {
    throw error instanceof DesignProblem ? new RangeError(`the stage is wrong: ${error.message}`) : error;
  }
}

/**
 * Works out the tick in which a snake entered the gates. A snake that is passing through them has a gap in its body,
 * and the gap moves back by one cell in each tick.
 */
function passedAt(stage: WholeStage, { tick, gates }: State, snake: readonly Cell[]): number | null {
  if (!gates?.inUse) return null;
  const leads = (from: Cell, to: Cell, throughGate: boolean): boolean =>
    DIRECTIONS.some((direction) => {
      const ahead = cellAhead(stage, from, direction);
      const passage = throughGate ? passageAt(stage, gates, ahead, direction) : null;
      return throughGate
        ? !!passage && sameCell(neighbour(passage.exit, passage.heading), to)
        : sameCell(ahead, to);
    });
  const joints = snake.slice(1).map((from, index) => [from, snake[index] as Cell] as const);
  const gap = joints.findIndex(([from, to]) => !leads(from, to, false));
  // If the exit cell is next to the cell before the entrance, the body has no gap. Then a joint that fits a gate
  // passage is used.
  const index = gap >= 0 ? gap : joints.findIndex(([from, to]) => leads(from, to, true));
  return index >= 0 ? tick - index : null;
}
