import { type Game, gameOf } from "../../engine/game.js";
import { Play } from "../../engine/play.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import { FileProblem, type Place } from "../../text/problem.js";
import { storedText } from "../../text/stored.js";
import type { Text } from "../../text/text.js";
import { inField, parseDocument, placeOfField } from "../document.js";
import { parseStoredStage } from "../stage/stored-stage.js";
import { stateJson } from "../wire/game-lines.js";
import { REPLAY, replaySchema } from "../wire/replay-1.js";
import { recordedMoves } from "./moves.js";

export { formatReplay, MAX_REPLAY_TICKS } from "../wire/replay-1.js";

/** A tick costs the snake's length, and this much takes seconds. */
const MAX_WORK = 500_000_000;

/** The options that a game was played with, and that records are kept by. */
export interface Pace {
  readonly tickMs: number;
  readonly forgiving: boolean;
}

/** A stage, a seed and the direction given to each tick, with the game that they lead to. */
export interface Replay extends Pace {
  readonly stage: Stage;
  readonly seed: number;
  readonly moves: string;
  readonly final: Game;
  /** In a record: the built-in stage's id, and when it was set. */
  readonly record?: { readonly id: string | null; readonly date: string };
  readonly resume?: Bookmark;
}

/** Where an unfinished game belongs. */
export interface Bookmark {
  /** A built-in campaign's id, or the player's own stage files. */
  readonly campaign: string | string[];
  readonly index: number;
  readonly date: string;
  /** Of a player's own campaign, if it has one. */
  readonly name?: Text;
}

/** Reads a replay, and plays it to see that it ends as it says. */
export function parseReplay(text: string): Replay {
  return parseReplayWith(parseStoredStage, text);
}

export function parseReplayWith(parseStage: typeof parseStoredStage, text: string): Replay {
  const { stage, final, ...fields } = parseDocument(text, REPLAY, replaySchema);
  const opening = { ...fields, stage: inField(text, "stage", () => parseStage(stage.join("\n"))) };
  return { ...opening, final: verifiedEnd(opening, final, placeOfField(text, "final")) };
}

/** The game that a replay's moves lead to. */
export function playReplay({ stage, seed, moves }: Pick<Replay, "stage" | "seed" | "moves">): Game {
  return gameOf(new Play(newWorld(stage, seed), [recordedMoves(moves)]).runTo(moves.length));
}

function verifiedEnd(replay: Omit<Replay, "final">, claimed: Record<string, unknown>, place: Place): Game {
  if (replay.moves.length * replay.stage.start.snake.length > MAX_WORK)
    throw new FileProblem(storedText.tooMuchWork, place);
  const reached = playReplay(replay);
  if (reached.tick < replay.moves.length) {
    throw new FileProblem(storedText.endsEarly(reached.tick, replay.moves.length), place);
  }
  for (const [field, value] of Object.entries(stateJson(reached))) {
    if (!matches(value, claimed[field])) {
      throw new FileProblem(storedText.endsOtherwise(field), place);
    }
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
