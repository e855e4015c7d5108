import { type Aim, aim, collide } from "./aim.js";
import { openAmong } from "./doors.js";
import { gatesDue, renewGates } from "./gates.js";
import type { Cell } from "./grid.js";
import { itemAt, itemsDue, renewItems } from "./items.js";
import { goalsJustMet, missionMet } from "./mission.js";
import { Random } from "./random.js";
import { type DoorKind, ITEM_RULES, MIN_LENGTH } from "./stage/design.js";
import { report } from "./tick-event.js";
import {
  type Cause,
  type Draft,
  headOf,
  type Item,
  isPlaying,
  type Passage,
  type Snake,
  type Surroundings,
} from "./world.js";

type Shared = Draft<Surroundings>;

/** The steps of docs/rules.md, on drafts that hold the new tick's number and moves. */
export function playTick(world: Shared, snakes: readonly Draft<Snake>[]): void {
  // No snake has moved yet, so these are the doors of the state before.
  const open = openAmong(world.stage, world.tick - 1, snakes);
  if (snakes.length > 1) moveTogether(world, snakes, open);
  else moveAlone(world, snakes[0] as Draft<Snake>, open);
  if (goesOn(world, snakes)) renew(world, snakes);
  else if (world.stage.doors && world.events.some(({ type }) => type === "died"))
    report(world, { type: "ended-by-death", open });
}

/**
 * A solo snake cannot collide with another, so this builds no list of aims. That saves time for bots that search
 * ahead.
 */
function moveAlone(world: Shared, snake: Draft<Snake>, open: DoorKind): void {
  if (follow(world, snake, 0, aim(world, snake, open))) markUse(world, isPassing(world, snake));
}

function moveTogether(world: Shared, snakes: readonly Draft<Snake>[], open: DoorKind): void {
  const aims = snakes.map((snake) => (isPlaying(snake) ? aim(world, snake, open) : null));
  collide(world, snakes, aims);
  let inUse = false;
  for (let seat = 0; seat < aims.length; seat++) {
    const snake = snakes[seat] as Draft<Snake>;
    const aimed = aims[seat];
    if (aimed) follow(world, snake, seat, aimed);
    inUse ||= isPlaying(snake) && isPassing(world, snake);
  }
  markUse(world, inUse);
}

/** Crashes or moves, and says whether it moved. */
function follow(world: Shared, snake: Draft<Snake>, seat: number, aimed: Aim): boolean {
  if (typeof aimed.outcome === "string") die(world, snake, seat, aimed.outcome, aimed.target);
  else move(world, snake, seat, aimed, aimed.outcome);
  return typeof aimed.outcome !== "string";
}

/**
 * Whether part of the snake has yet to come through the gates. One cell comes through in each tick after the head's
 * pass.
 */
function isPassing({ tick }: Shared, { passedAt, snake }: Snake): boolean {
  return passedAt !== null && tick - passedAt + 1 < snake.length;
}

function markUse(world: Shared, inUse: boolean): void {
  const { gates } = world;
  if (gates && gates.inUse !== inUse) world.gates = { at: gates.at, expires: gates.expires, inUse };
}

function move(world: Shared, snake: Draft<Snake>, seat: number, aimed: Aim, moved: Cell[]): void {
  const { score } = snake;
  if (aimed.passage) pass(world, snake, seat, aimed.passage);
  const item = itemAt(world.items, aimed.target);
  if (item) eat(world, snake, seat, item, moved);
  snake.heading = aimed.heading;
  snake.snake = moved;
  const { mission } = world.stage;
  if (moved.length < MIN_LENGTH) die(world, snake, seat, "poisoned", aimed.target);
  else if (mission !== "endless" && (snake.score !== score || world.tick === mission.ticks))
    for (const goal of goalsJustMet(mission, world.tick, score, snake.score))
      report(world, { type: "goal-met", seat, goal });
}

function pass(world: Shared, snake: Draft<Snake>, seat: number, passage: Passage): void {
  snake.passedAt = world.tick;
  snake.score = { ...snake.score, gates: snake.score.gates + 1 };
  report(world, { type: "passed", seat, passage });
}

function eat(world: Shared, snake: Draft<Snake>, seat: number, item: Item, moved: Cell[]): void {
  const change = ITEM_RULES[item.kind].length;
  if (change > 0) moved.push(snake.snake.at(-1) as Cell);
  else moved.length += change;
  const score = { ...snake.score, length: moved.length };
  score.bestLength = Math.max(score.bestLength, score.length);
  score[item.kind]++;
  snake.score = score;
  world.items = world.items.filter((other) => other !== item);
  report(world, { type: "ate", seat, item });
}

function die(world: Shared, snake: Draft<Snake>, seat: number, cause: Cause, at: Cell): void {
  snake.status = "dead";
  snake.cause = cause;
  snake.fatalCell = at;
  report(world, { type: "died", seat, cause, at });
}

/**
 * Whether the game continues. A completed mission is checked first, then whether too few snakes are left, and then
 * the time limit.
 */
function goesOn(world: Shared, snakes: readonly Draft<Snake>[]): boolean {
  const { stage, tick } = world;
  let playing = 0;
  let cleared = false;
  for (let seat = 0; seat < snakes.length; seat++) {
    const snake = snakes[seat] as Draft<Snake>;
    if (!isPlaying(snake)) continue;
    playing++;
    if (!missionMet(stage, snake.score, tick)) continue;
    cleared = true;
    snake.status = "cleared";
    report(world, { type: "cleared", seat });
  }
  if (cleared || playing < Math.min(2, snakes.length)) return false;
  if (tick === stage.limit) timeOut(world, snakes);
  return tick !== stage.limit;
}

function timeOut(world: Shared, snakes: readonly Draft<Snake>[]): void {
  for (const [seat, snake] of snakes.entries())
    if (isPlaying(snake)) die(world, snake, seat, "timeout", headOf(snake));
}

export function renew(world: Shared, snakes: readonly Snake[]): void {
  const living = snakes.length > 1 ? snakes.filter(isPlaying) : snakes;
  const itemsAreDue = itemsDue(world);
  const gatesAreDue = gatesDue(world, living);
  if (!itemsAreDue && !gatesAreDue) return;
  const random = new Random(world.randomState);
  if (itemsAreDue) renewItems(world, living, random);
  if (gatesAreDue) renewGates(world, random);
  world.randomState = random.state;
}
