import * as v from "valibot";
import type { Game } from "../../engine/game.js";
import { MAX_SEED } from "../../engine/random.js";
import { MAX_SNAKES } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { Text } from "../../text/text.js";
import { formatDocument, textSchema, wholeNumber } from "../document.js";
import { NOT_A_MOVE } from "../replay/moves.js";
import { MAX_TICK_MS, MIN_TICK_MS } from "../replay/speed.js";
import { stateJson } from "./game-lines.js";
import { pick } from "./stage-fields.js";
import { stageLines } from "./stage-text.js";

/** A record is a replay with `record`, and a save is one with `resume`. */
export const REPLAY = { snakegame: "replay", format: 1 };
export const MAX_REPLAY_TICKS = 1_000_000;

/** The options that a game was played with, and that records are kept by. */
export interface Pace {
  readonly tickMs: number;
  readonly forgiving: boolean;
}

/** Why a game was stopped before its end: the seats whose bots forfeited, or none if it reached the tick limit. */
export interface Stop {
  readonly forfeits: readonly number[];
}

/** A stage, a seed and the direction given to each tick, with the game that they lead to. */
export interface Replay extends Pace {
  readonly stage: Stage;
  readonly seed: number;
  readonly moves: string;
  readonly final: Game;
  /** How many hints were taken in a puzzle. It is absent where nobody counted them, which is not the same as 0. */
  readonly hints?: number;
  readonly stopped?: Stop;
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
  /** The name of a player's own campaign, if it has one. */
  readonly name?: Text;
}

export const movesSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_REPLAY_TICKS),
  v.check((moves) => !NOT_A_MOVE.test(moves)),
);

export const stopSchema = v.object({
  forfeits: v.pipe(v.array(wholeNumber(0, MAX_SNAKES - 1)), v.maxLength(MAX_SNAKES)),
});

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const replaySchema = v.object({
  stage: v.array(v.string()),
  seed: wholeNumber(0, MAX_SEED),
  tickMs: wholeNumber(MIN_TICK_MS, MAX_TICK_MS),
  forgiving: v.boolean(),
  moves: movesSchema,
  hints: v.optional(count),
  stopped: v.optional(stopSchema),
  // The rest of it is checked by playing the moves.
  final: v.looseObject({ tick: count, score: v.looseObject({ bestLength: count }) }),
  record: v.optional(v.object({ id: v.nullable(v.string()), date: v.string() })),
  resume: v.optional(
    v.object({
      campaign: v.union([v.string(), v.array(v.string())]),
      index: count,
      date: v.string(),
      name: v.optional(textSchema),
    }),
  ),
});

/** `more` holds the fields that a save adds. */
export function formatReplay(replay: Replay, more?: object): string {
  const { seed, tickMs, forgiving, moves, hints, stopped } = replay;
  const stage = stageLines(replay.stage.design);
  const record = pick(replay.record, "id", "date");
  const resume = pick(replay.resume, "campaign", "index", "date", "name");
  const final = stateJson(replay.final);
  return formatDocument(REPLAY, {
    stage,
    seed,
    tickMs,
    forgiving,
    record,
    resume,
    ...more,
    hints,
    stopped,
    moves,
    final,
  });
}

/**
 * Reads a record's stage id and date, at a tenth of the cost of validating it. Both are empty if the text is not a
 * record.
 */
export function peekAtRecord(text: string): { readonly id: string | null; readonly date: string } {
  const [, id = null, date = ""] = /^"record": \{"id":(?:"([^"]*)"|null),"date":"([^"]*)"/m.exec(text) ?? [];
  return { id, date };
}
