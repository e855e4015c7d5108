import { Play } from "../../engine/play.js";
import { totalItems } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import type { World } from "../../engine/world.js";
import { storedText } from "../../text/data/stored.js";
import type { Place } from "../../text/message.js";
import { FileProblem } from "../../text/problem.js";
import { MAX_REPLAY_TICKS } from "../wire/replay-1.js";
import { recordedMoves } from "./moves.js";

/**
 * Limits the work of checking a replay to some seconds. The work of a tick is the number of snakes times their total
 * length.
 */
const MAX_WORK = 500_000_000;
/**
 * Placing an item takes as long as many ticks. This allows three in each tick of the longest game, so only a stage
 * that raises `items.most` can exceed it.
 */
const MAX_ITEMS_PLACED = 3_000_000;

/** How a replay says that it ends, and where it says so. */
interface Claim {
  readonly ticks: number;
  readonly final: Readonly<Record<string, unknown>>;
  readonly place: Place;
}

/** The longest solo game on a stage whose replay can be read again. */
export function mostTicks(stage: Stage): number {
  return Math.floor(Math.min(MAX_REPLAY_TICKS, mostTicksByWork(stage), mostTicksByItems(stage)));
}

function mostTicksByWork({ seats }: Stage): number {
  return MAX_WORK / (seats.length * seats.reduce((cells, { snake }) => cells + snake.length, 0));
}

function mostTicksByItems({ items }: Stage): number {
  return items.life > 0 ? (MAX_ITEMS_PLACED * items.life) / totalItems(items) : Number.POSITIVE_INFINITY;
}

interface Moves {
  readonly stage: Stage;
  readonly seed: number;
  /** By seat. */
  readonly moves: readonly string[];
}

/** Plays each seat's moves, and throws unless the game lasts for `ticks` ticks. */
export function playedEnd({ stage, seed, moves }: Moves, ticks: number, place: Place): World {
  if (ticks > mostTicksByWork(stage)) throw new FileProblem(storedText.tooMuchWork, place);
  if (ticks > mostTicksByItems(stage)) throw new FileProblem(storedText.tooManyItems, place);
  const reached = new Play(newWorld(stage, seed), moves.map(recordedMoves)).runTo(ticks);
  if (reached.tick < ticks) throw new FileProblem(storedText.endsEarly(reached.tick, ticks), place);
  return reached;
}

/** Plays each seat's moves, and throws unless they end as claimed. */
export function verifiedEnd(
  played: Moves,
  { ticks, final, place }: Claim,
  jsonOf: (world: World) => object,
): World {
  const reached = playedEnd(played, ticks, place);
  for (const [field, value] of Object.entries(jsonOf(reached))) {
    if (!matches(value, final[field])) throw new FileProblem(storedText.endsOtherwise(field), place);
  }
  return reached;
}

/** Deep equality that goes no deeper than the true value, however the claimed one is nested. */
function matches(real: unknown, claimed: unknown): boolean {
  if (typeof real !== "object" || real === null) return real === claimed;
  if (typeof claimed !== "object" || claimed === null) return false;
  const entries = Object.entries(real);
  return (
    entries.length === Object.keys(claimed).length &&
    entries.every(([key, value]) => matches(value, (claimed as Record<string, unknown>)[key]))
  );
}
