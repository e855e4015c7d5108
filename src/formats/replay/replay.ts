import * as v from "valibot";
import { type Game, gameState } from "../../engine/game.js";
import { MAX_SEED } from "../../engine/random.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newGame, step } from "../../engine/step.js";
import { FileProblem, type Place } from "../../text/problem.js";
import { storedText } from "../../text/stored.js";
import { formatDocument, parseDocument, placeOfField, wholeNumber } from "../document.js";
import { formatStage, parseStage } from "../stage/stage-file.js";
import { moveAfter, NOT_A_MOVE } from "./moves.js";
import { MAX_TICK_MS, MIN_TICK_MS } from "./speed.js";

const REPLAY = { snakegame: "replay", format: 1 };
export const MAX_REPLAY_TICKS = 1_000_000;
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
}

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const schema = v.object({
  stage: v.array(v.string()),
  seed: wholeNumber(0, MAX_SEED),
  tickMs: wholeNumber(MIN_TICK_MS, MAX_TICK_MS),
  forgiving: v.boolean(),
  moves: v.pipe(
    v.string(),
    v.maxLength(MAX_REPLAY_TICKS),
    v.check((moves) => !NOT_A_MOVE.test(moves)),
  ),
  // The rest of it is checked by playing the moves.
  final: v.looseObject({ tick: count, score: v.looseObject({ bestLength: count }) }),
  record: v.optional(v.object({ id: v.nullable(v.string()), date: v.string() })),
  resume: v.optional(
    v.object({ campaign: v.union([v.string(), v.array(v.string())]), index: count, date: v.string() }),
  ),
});

export function formatReplay({
  stage,
  seed,
  tickMs,
  forgiving,
  moves,
  final,
  record,
  resume,
}: Replay): string {
  const lines = formatStage(stage.design).trimEnd().split("\n");
  return formatDocument(REPLAY, {
    stage: lines,
    seed,
    tickMs,
    forgiving,
    record,
    resume,
    moves,
    final: gameState(final),
  });
}

/** Reads a replay, and plays it to see that it ends as it says. */
export function parseReplay(text: string): Replay {
  const { stage, final, ...fields } = parseDocument(text, REPLAY, schema);
  const opening = { ...fields, stage: parseOwnStage(stage, text) };
  return { ...opening, final: verifiedEnd(opening, final, placeOfField(text, "final")) };
}

function parseOwnStage(lines: readonly string[], text: string): Stage {
  try {
    return parseStage(lines.join("\n"));
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    throw new FileProblem(storedText.badStage(error.text), placeOfField(text, "stage"));
  }
}

/** The game that a replay's moves lead to. */
export function playReplay({ stage, seed, moves }: Pick<Replay, "stage" | "seed" | "moves">): Game {
  let game = newGame(stage, seed);
  while (game.status === "playing" && game.tick < moves.length)
    game = step(game, moveAfter(moves, game.tick));
  return game;
}

/** Whether a game of some stage is an unfinished one of that stage, played further. */
export function goesOnFrom(later: Replay, earlier: Replay): boolean {
  return (
    earlier.final.status === "playing" && later.seed === earlier.seed && later.moves.startsWith(earlier.moves)
  );
}

function verifiedEnd(replay: Omit<Replay, "final">, claimed: Record<string, unknown>, place: Place): Game {
  if (replay.moves.length * replay.stage.start.snake.length > MAX_WORK)
    throw new FileProblem(storedText.tooMuchWork, place);
  const reached = playReplay(replay);
  if (reached.tick < replay.moves.length) {
    throw new FileProblem(storedText.endsEarly(reached.tick, replay.moves.length), place);
  }
  for (const [field, value] of Object.entries(gameState(reached))) {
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
