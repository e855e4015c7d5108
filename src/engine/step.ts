import { type Cause, expiry, type Game, type Gates, headOf, type Item, type Score } from "./game.js";
import { gateExpiry, gatesDue, passageAt, renewGates } from "./gates.js";
import { type Cell, type Direction, neighbour, opposite, sameCell } from "./grid.js";
import { itemsDue, renewItems } from "./items.js";
import { missionMet } from "./mission.js";
import { Random, seedRandom } from "./random.js";
import { FLOOR, terrainAt } from "./stage/board.js";
import { type ItemKind, MIN_LENGTH } from "./stage/design.js";
import type { Stage } from "./stage/stage.js";

/** A game while its tick is still being worked out. */
type NextGame = { -readonly [Field in keyof Game]: Game[Field] };

export function newGame(stage: Stage, seed: number): Game {
  const { snake, heading, items, gates } = stage.start;
  return renew({
    tick: 0,
    move: null,
    status: "playing",
    cause: null,
    heading,
    snake,
    items: items.map(({ kind, at }) => ({ kind, at, expires: expiry(0, stage.items.life) })),
    gates: gates && { at: gates, expires: gateExpiry(stage, 0), inUse: false },
    score: { length: snake.length, bestLength: snake.length, growth: 0, poison: 0, gates: 0 },
    stage,
    randomState: seedRandom(seed),
    ate: null,
    passedAt: null,
    fatalCell: null,
  });
}

/** One tick, in the six steps of docs/rules.md. The game given is left as it was. */
export function step(game: Game, direction: Direction | null = null): Game {
  if (game.status !== "playing") return game;
  const next = beginTick(game, direction);

  // Steer.
  const heading = direction ?? game.heading;
  if (heading === opposite(game.heading)) return die(next, "reversed", neighbour(headOf(game), heading));

  // Aim.
  const ahead = neighbour(headOf(game), heading);
  const passage = passageAt(game.stage, game.gates, ahead, heading);
  const target = passage ? neighbour(passage.exit, passage.heading) : ahead;

  // Crash.
  if (terrainAt(game.stage, target) !== FLOOR) return die(next, "wall", target);
  const snake = slither(game.snake, target);
  if (!snake) return die(next, "body", target);

  // Move.
  next.heading = passage ? passage.heading : heading;
  move(next, snake, passage !== null);
  if (next.snake.length < MIN_LENGTH) return die(next, "poisoned", target);

  // Mission.
  if (!missionMet(next.stage, next.score, next.tick)) return renew(next);
  next.status = "cleared";
  return next;
}

// Written out field by field: object spread is several times slower, and bots call this millions of times.
function beginTick(game: Game, direction: Direction | null): NextGame {
  return {
    tick: game.tick + 1,
    move: direction,
    status: game.status,
    cause: null,
    heading: game.heading,
    snake: game.snake,
    items: game.items,
    gates: game.gates,
    score: game.score,
    stage: game.stage,
    randomState: game.randomState,
    ate: null,
    passedAt: game.passedAt,
    fatalCell: null,
  };
}

function die(next: NextGame, cause: Cause, cell: Cell): Game {
  next.status = "dead";
  next.cause = cause;
  next.fatalCell = cell;
  return next;
}

/**
 * The snake one cell on, or null if it would bite itself. The tail's cell is free: the tail stays only for a growth
 * item, and no item lies under the snake.
 */
function slither(snake: readonly Cell[], target: Cell): Cell[] | null {
  const x = target[0];
  const y = target[1];
  const moved = new Array<Cell>(snake.length);
  moved[0] = target;
  for (let index = 1; index < moved.length; index++) {
    const cell = snake[index - 1] as Cell;
    if (cell[0] === x && cell[1] === y) return null;
    moved[index] = cell;
  }
  return moved;
}

/** Takes on the moved snake, and what its head finds. */
function move(next: NextGame, snake: Cell[], passed: boolean): void {
  const eaten = itemAt(next.items, snake[0] as Cell);
  if (eaten) {
    next.ate = eaten.kind;
    next.items = next.items.filter((item) => item !== eaten);
    if (eaten.kind === "growth") snake.push(next.snake.at(-1) as Cell);
    else snake.pop();
  }
  if (eaten || passed) next.score = scored(next.score, next.ate, passed);
  if (passed) next.passedAt = next.tick;
  next.snake = snake;

  // One more cell of the snake comes through in each tick since the pass.
  const inUse = next.passedAt !== null && next.tick - next.passedAt + 1 < snake.length;
  next.gates = withUse(next.gates, inUse);
}

function itemAt(items: readonly Item[], cell: Cell): Item | null {
  for (const item of items) if (sameCell(item.at, cell)) return item;
  return null;
}

function scored(score: Score, ate: ItemKind | null, passed: boolean): Score {
  const growth = ate === "growth" ? 1 : 0;
  const poison = ate === "poison" ? 1 : 0;
  const length = score.length + growth - poison;
  return {
    length,
    bestLength: Math.max(score.bestLength, length),
    growth: score.growth + growth,
    poison: score.poison + poison,
    gates: score.gates + (passed ? 1 : 0),
  };
}

function withUse(gates: Gates | null, inUse: boolean): Gates | null {
  return gates && gates.inUse !== inUse ? { at: gates.at, expires: gates.expires, inUse } : gates;
}

function renew(next: NextGame): Game {
  const itemsAreDue = itemsDue(next);
  const gatesAreDue = gatesDue(next);
  if (!itemsAreDue && !gatesAreDue) return next;
  const random = new Random(next.randomState);
  if (itemsAreDue) next.items = renewItems(next, random);
  if (gatesAreDue) next.gates = renewGates(next, random);
  next.randomState = random.state;
  return next;
}
