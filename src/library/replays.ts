import { Play } from "../engine/play.js";
import { buildStage, type Stage as WholeStage } from "../engine/stage/stage.js";
import { newWorld } from "../engine/step.js";
import type { Move } from "../engine/world.js";
import {
  formatMatchReplay,
  MAX_MATCH_TICKS,
  MatchLog,
  parseAnyReplay,
} from "../formats/replay/match-replay.js";
import { formatMove, moveAfter } from "../formats/replay/moves.js";
import { formatReplay as formatSoloReplay, MAX_REPLAY_TICKS, playReplay } from "../formats/replay/replay.js";
import { MAX_TICK_MS, MIN_TICK_MS, SPEEDS } from "../formats/replay/speed.js";
import { FileProblem } from "../text/problem.js";
import { checkedList, checkedMove, checkedNumber, checkedSeed, checkedStage, shown } from "./checks.js";
import { checkedMoves, seatedStage } from "./matches.js";
import type { MatchReplay, Replay, Stage } from "./types.js";

/**
 * Reads the text of a replay file, and plays it to check that it ends as recorded. The replay of a match has
 * `players`. Throws a `SyntaxError` with `line` and `column` if the text is not a valid replay.
 */
export function parseReplay(text: string): Replay | MatchReplay {
  if (typeof text !== "string") throw new TypeError("parseReplay takes a replay file's text, as a string");
  const { replay, match } = read(text.replace(/^\ufeff/, ""));
  const { stage, seed, tickMs, final } = replay ?? match;
  const byTick = <T>(movesOf: (tick: number) => T): T[] =>
    Array.from({ length: final.tick }, (_, tick) => movesOf(tick));
  // The library always returns a stage built for one player, so a match's stage is built again.
  const facts = { stage: (match ? buildStage(stage.design) : stage) as WholeStage & Stage, seed, tickMs };
  if (replay) return { ...facts, moves: byTick((tick) => moveAfter(replay.moves, tick)) };
  const moves = byTick((tick) => match.moves.map((letters) => moveAfter(letters, tick)));
  return { ...facts, players: match.players, moves };
}

/** The text of a replay file, which `snakegame replay` shows. Moves after the end are left out. */
export function formatReplay(replay: Replay | MatchReplay): string {
  if (typeof replay !== "object" || replay === null)
    throw new TypeError(`formatReplay takes { stage, seed, moves }, not ${shown(replay)}`);
  const seed = checkedSeed(replay.seed);
  const tickMs = checkedNumber("tickMs", replay.tickMs ?? SPEEDS.classic, MIN_TICK_MS, MAX_TICK_MS);
  const given = checkedList("moves", replay.moves);
  checkedNumber("number of moves", given.length, 0, replay.players ? MAX_MATCH_TICKS : MAX_REPLAY_TICKS);
  if (replay.players === undefined) {
    const stage = checkedStage(replay.stage);
    const moves = given.map((move) => formatMove(checkedMove(move))).join("");
    const final = playReplay({ stage, seed, moves });
    return formatSoloReplay({
      stage,
      seed,
      tickMs,
      forgiving: false,
      moves: moves.slice(0, final.tick),
      final,
    });
  }
  const players = checkedList("players", replay.players).map(String);
  const stage = seatedStage(replay.stage, players.length);
  const moves = given.map((directions) => checkedMoves(directions, players.length));
  return formatMatchReplay(logOf(stage, seed, moves).replay({ seed, tickMs, players }));
}

function logOf(stage: WholeStage, seed: number, moves: readonly Move[][]): MatchLog {
  const log = new MatchLog();
  const drivers = stage.seats.map((_, seat) => ({
    move: ({ tick }: { tick: number }): Move => moves[tick]?.[seat] ?? null,
  }));
  const play = new Play(newWorld(stage, seed), drivers);
  for (log.add(play.world); play.goesOnTo(moves.length); log.add(play.world)) play.tick();
  return log;
}

function read(text: string): ReturnType<typeof parseAnyReplay> {
  try {
    return parseAnyReplay(text);
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    throw Object.assign(new SyntaxError(error.message), { line: error.line, column: error.column });
  }
}
