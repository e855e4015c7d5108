import * as v from "valibot";
import { MAX_SEED } from "../../engine/random.js";
import { MAX_SNAKES } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { World } from "../../engine/world.js";
import { formatDocument, wholeNumber } from "../document.js";
import { MAX_TICK_MS, MIN_TICK_MS } from "../replay/speed.js";
import { matchStateJson } from "./match-lines.js";
import { movesSchema, type Stop, stopSchema } from "./replay-1.js";
import { stageLines } from "./stage-text.js";

/** A match. A solo game is still written as format 1, which every release reads. */
export const MATCH_REPLAY = { snakegame: "replay", format: 2 };
/** With this limit, four snakes' moves, the largest stage and the last state all fit in a file. */
export const MAX_MATCH_TICKS = 500_000;
const MAX_NAME_LENGTH = 1000;
const MAX_EARLIER_ROUNDS = 200;

export interface MatchReplay {
  /** From `seatPlayers`, so with every snake drawn. */
  readonly stage: Stage;
  readonly seed: number;
  readonly tickMs: number;
  /**
   * Each seat's player, as `match` names it: `human`, `hard`, `bot:COMMAND`. These are only labels, and are never
   * run.
   */
  readonly players: readonly string[];
  /** By seat, one letter for each tick that the snake began alive. */
  readonly moves: readonly string[];
  readonly final: World;
  readonly stopped?: Stop;
  /**
   * For each seat, its player's index in the order in which the players were chosen. If it is absent, they sit in
   * that order.
   */
  readonly looks?: readonly number[];
  /** In a series, the rounds before this one. A release that knows no series shows only this round. */
  readonly earlier?: readonly MatchReplay[];
}

const round = {
  seed: wholeNumber(0, MAX_SEED),
  tickMs: wholeNumber(MIN_TICK_MS, MAX_TICK_MS),
  looks: v.optional(v.array(wholeNumber(0, MAX_SNAKES - 1))),
  moves: v.array(movesSchema),
};

export const matchSchema = v.object({
  stage: v.array(v.string()),
  ...round,
  earlier: v.optional(
    v.pipe(
      v.array(v.object({ ...round, ticks: wholeNumber(0, MAX_MATCH_TICKS) })),
      v.maxLength(MAX_EARLIER_ROUNDS),
    ),
  ),
  players: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
    v.minLength(2),
    v.maxLength(MAX_SNAKES),
  ),
  stopped: v.optional(stopSchema),
  // The rest of it is checked by playing the moves.
  final: v.looseObject({ tick: wholeNumber(0, MAX_MATCH_TICKS) }),
});

/** `more` holds the fields that a save adds. */
export function formatMatchReplay(match: MatchReplay, more?: object): string {
  const { stage, seed, tickMs, players, looks, earlier, stopped, moves, final } = match;
  return formatDocument(MATCH_REPLAY, {
    stage: stageLines(stage.design),
    seed,
    tickMs,
    players: players.map((name) => name.slice(0, MAX_NAME_LENGTH)),
    looks,
    earlier: earlier?.map((each) => ({
      seed: each.seed,
      tickMs: each.tickMs,
      looks: each.looks,
      moves: each.moves,
      ticks: each.final.tick,
    })),
    ...more,
    stopped,
    moves,
    final: matchStateJson(final),
  });
}
