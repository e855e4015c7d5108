import { gatesDue, type Passage, passageAt, renewGates } from "./gates.js";
import { type Cell, type Direction, neighbour, opposite } from "./grid.js";
import { itemAt, itemsDue, renewItems } from "./items.js";
import { missionMet } from "./mission.js";
import { Random } from "./random.js";
import { FLOOR, terrainAt } from "./stage/board.js";
import { ITEM_EFFECTS, MIN_LENGTH } from "./stage/design.js";
import { report } from "./tick-event.js";
import { type Cause, type Draft, headOf, type Item, type Snake, type Surroundings } from "./world.js";

type Shared = Draft<Surroundings>;

/** Where a snake is about to go, and what that would do to it. */
export interface Aim {
  readonly target: Cell;
  readonly heading: Direction;
  readonly passage: Passage | null;
  /** The snake one cell on, or why it cannot go there. */
  outcome: Cell[] | Cause;
}

/** The steps of docs/rules.md, on drafts that hold the new tick's number and moves. */
export function playTick(world: Shared, snakes: readonly Draft<Snake>[]): void {
  const snake = snakes[0] as Draft<Snake>;
  const aimed = aim(world, snake);
  if (typeof aimed.outcome === "string") die(world, snake, 0, aimed.outcome, aimed.target);
  else {
    move(world, snake, 0, aimed, aimed.outcome);
    // One more cell of the snake comes through in each tick since the pass.
    const inUse = snake.passedAt !== null && world.tick - snake.passedAt + 1 < snake.snake.length;
    if (world.gates && world.gates.inUse !== inUse) world.gates = { ...world.gates, inUse };
  }
  if (snake.status !== "playing") return;
  if (missionMet(world.stage, snake.score, world.tick)) {
    snake.status = "cleared";
    report(world, { type: "cleared", seat: 0 });
  } else renew(world, snakes);
}

function aim({ stage, gates }: Surroundings, snake: Snake): Aim {
  const heading = snake.move ?? snake.heading;
  const ahead = neighbour(headOf(snake), heading);
  if (heading === opposite(snake.heading))
    return { target: ahead, heading, passage: null, outcome: "reversed" };
  const passage = passageAt(stage, gates, ahead, heading);
  const target = passage ? neighbour(passage.exit, passage.heading) : ahead;
  const outcome = terrainAt(stage, target) === FLOOR ? slither(snake.snake, target) : "wall";
  return { target, heading: passage ? passage.heading : heading, passage, outcome };
}

/** The tail's cell is free: the tail stays only for an item, and no item lies under a snake. */
function slither(snake: readonly Cell[], target: Cell): Cell[] | "body" {
  const x = target[0];
  const y = target[1];
  const moved = new Array<Cell>(snake.length);
  moved[0] = target;
  for (let index = 1; index < moved.length; index++) {
    const cell = snake[index - 1] as Cell;
    if (cell[0] === x && cell[1] === y) return "body";
    moved[index] = cell;
  }
  return moved;
}

function die(world: Shared, snake: Draft<Snake>, seat: number, cause: Cause, at: Cell): void {
  snake.status = "dead";
  snake.cause = cause;
  snake.fatalCell = at;
  report(world, { type: "died", seat, cause, at });
}

function move(world: Shared, snake: Draft<Snake>, seat: number, aimed: Aim, moved: Cell[]): void {
  if (aimed.passage) {
    snake.passedAt = world.tick;
    snake.score = { ...snake.score, gates: snake.score.gates + 1 };
    report(world, { type: "passed", seat, passage: aimed.passage });
  }
  const item = itemAt(world.items, aimed.target);
  if (item) eat(world, snake, seat, item, moved);
  snake.heading = aimed.heading;
  snake.snake = moved;
  if (moved.length < MIN_LENGTH) die(world, snake, seat, "poisoned", aimed.target);
}

function eat(world: Shared, snake: Draft<Snake>, seat: number, item: Item, moved: Cell[]): void {
  const change = ITEM_EFFECTS[item.kind].length;
  if (change > 0) moved.push(snake.snake.at(-1) as Cell);
  else moved.length += change;
  const score = { ...snake.score, length: moved.length };
  score.bestLength = Math.max(score.bestLength, score.length);
  score[item.kind]++;
  snake.score = score;
  world.items = world.items.filter((other) => other !== item);
  report(world, { type: "ate", seat, item });
}

export function renew(world: Shared, snakes: readonly Snake[]): void {
  const itemsAreDue = itemsDue(world);
  const gatesAreDue = gatesDue(world, snakes);
  if (!itemsAreDue && !gatesAreDue) return;
  const random = new Random(world.randomState);
  if (itemsAreDue) renewItems(world, snakes, random);
  if (gatesAreDue) renewGates(world, random);
  world.randomState = random.state;
}
