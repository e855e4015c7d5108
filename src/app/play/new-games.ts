import { newGame } from "../../engine/step.js";
import { playReplay, type Replay } from "../../formats/replay/replay.js";
import { type Level, levelAfter, levelsOf, stageOf } from "../campaigns/campaign.js";
import { todayOf } from "../campaigns/days.js";
import { playStyleOf } from "../game/play-style.js";
import type { Context } from "../screens/screen.js";
import type { Clear, SoloGame } from "../storage/saved-game.js";
import { leadOver } from "./ghost.js";

export interface GameOptions {
  /** A game to race, on its seed and at its speed unless the command line gives others. */
  readonly ghost?: Replay;
  /** The game takes the ghost's seed and speed, but does not show the ghost. */
  readonly hidesGhost?: boolean;
  /** Play by turns, for no record. */
  readonly isPractice?: boolean;
  /** The campaign's results so far. */
  readonly clears?: readonly Clear[];
}

export function newSoloGame(context: Context, level: Level, options: GameOptions = {}): SoloGame {
  const { given, preferences, saves } = context;
  const { ghost, isPractice = false, clears = saves.clearsBefore(level) } = options;
  const { tickMs, forgiving } = preferences.current;
  const stage = stageOf(level);
  const isOnGhostSeed = ghost && (given.seed === undefined || level.campaign.seed === ghost.seed);
  const seed = isOnGhostSeed ? ghost.seed : context.seedFor(level);
  const replay = {
    stage,
    seed,
    tickMs: ghost && given.tickMs === undefined ? ghost.tickMs : tickMs,
    forgiving,
    moves: "",
    hints: stage.pace === "turns" ? 0 : undefined,
    final: newGame(stage, seed),
  };
  const begunOn = todayOf(context);
  return {
    kind: "solo",
    id: saves.newId(),
    steps: 0,
    level,
    replay,
    begunOn,
    ghost: options.hidesGhost ? undefined : ghost,
    clears,
    isPractice,
  };
}

/** Another attempt at the same stage. A game that has beaten its ghost is the next ghost. */
export function retryOf(context: Context, game: SoloGame, ghost = nextGhost(game)): SoloGame {
  const { level, isPractice, clears, begunOn } = game;
  // A daily that was begun before midnight is still that day's after a restart.
  return { ...newSoloGame(context, level, { ghost, isPractice, clears }), begunOn };
}

/**
 * The level that follows a clear, or null if the campaign ends. A built-in campaign also ends when its only
 * uncleared stage is cleared, wherever that stage is in the order.
 */
export function levelAfterClear({ records }: Context, { level, standing }: SoloGame): Level | null {
  const isFirstClear = level.campaign.id !== null && standing?.isNew && !standing.best;
  const endsIt = isFirstClear && levelsOf(level.campaign).every((each) => records.of(each).length > 0);
  return endsIt ? null : levelAfter(level);
}

/** The game that follows a clear, if there is one. */
export function gameAfter(context: Context, game: SoloGame): SoloGame | undefined {
  const next = levelAfterClear(context, game);
  const { isPractice } = game;
  return next
    ? newSoloGame(context, next, { clears: isPractice ? [] : clearsOf(game), isPractice })
    : undefined;
}

export function isByTurns({ isPractice, replay }: SoloGame): boolean {
  return playStyleOf(replay, isPractice).byTurns;
}

/** A new game by turns, from the position before this one's last move. On a stage with a clock it is practice. */
export function beforeLastMove(context: Context, game: SoloGame): SoloGame {
  const { stage, seed, moves: all } = game.replay;
  const moves = all.slice(0, -1);
  const replay = { ...game.replay, moves, final: playReplay({ stage, seed, moves }) };
  const position = { replay, steps: moves.length, undone: all.slice(-1) };
  const retry = { ...retryOf(context, game), ...position };
  return stage.pace === "turns" ? retry : { ...retry, isPractice: true, ghost: undefined, clears: [] };
}

/** The campaign's results, with this game's clear. */
export function clearsOf({ clears, level, replay }: SoloGame): Clear[] {
  return [...clears, { index: level.index, replay }];
}

function nextGhost({ ghost, replay, standing }: SoloGame): Replay | undefined {
  return standing && ghost?.seed === replay.seed && leadOver(ghost, replay) > 0 ? replay : ghost;
}
