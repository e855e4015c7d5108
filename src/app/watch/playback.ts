import { AUTOPILOT } from "../../autopilot/driver.js";
import type { Driver } from "../../engine/play.js";
import type { Stage } from "../../engine/stage/stage.js";
import type { World } from "../../engine/world.js";
import { type AnyReplay, type MatchReplay, playersOf } from "../../formats/replay/match-replay.js";
import { recordedMoves } from "../../formats/replay/moves.js";
import type { Replay, Stop } from "../../formats/replay/replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import { gameText } from "../../text/game.js";
import type { Problem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import { versusText } from "../../text/versus.js";
import { type Level, levelAddress, levelAfter, stageOf } from "../campaigns/campaign.js";
import { placeFacts } from "../game/game-view.js";
import { type PlayStyle, playStyleOf } from "../game/play-style.js";
import { scoreBefore } from "../game/series.js";
import type { Context, Screen } from "../screens/screen.js";

/** A game to watch: a recorded one, or one that its drivers play as it is watched. */
export interface Playback {
  readonly title: Text;
  readonly facts?: readonly Text[];
  readonly stage: Stage;
  readonly seed: number;
  readonly drivers: readonly Driver[];
  /** How the game was played. Times are reported at that speed, whatever speed it is watched at. */
  readonly playStyle: PlayStyle;
  /** By seat, where the players do not sit in the order in which they were chosen. */
  readonly looks?: readonly number[];
  /** In a series: which round it is, from 0, and how many each player won before it. */
  readonly round?: number;
  readonly scoreBefore?: readonly number[];
  /** Why a recorded game stops before its end, where that is known. */
  readonly stopped?: Stop;
  /** A recorded game's length. */
  readonly lastTick?: number;
  /** The tick at which a game that is still being played is cut off. */
  readonly maxTicks?: number;
  /** Its driver is the autopilot, so it can be played ahead of what is shown. */
  readonly looksAhead?: boolean;
  readonly shared?: AnyReplay;
  /** The address from which `screenAt` reopens a game that is not recorded. */
  readonly address?: string;
  /** Gives the screen on which the watcher tries to do better. */
  beat?(): Screen;
  sequel?(): Playback;
  previousRound?(): Playback;
  /** Called once for each state, from tick 0 on. */
  see?(world: World): void;
  failed?(problem: Problem): void;
}

export function playbackOfReplay(replay: Replay): Playback {
  const { stage, seed, moves, stopped } = replay;
  return {
    title: gameText.replay,
    stage,
    seed,
    playStyle: playStyleOf(replay),
    stopped,
    drivers: [recordedMoves(moves)],
    lastTick: moves.length,
    shared: { replay },
  };
}

/** A match, or a series from one of its rounds on. */
export function playbackOfMatch(match: MatchReplay, round = 0): Playback {
  const { earlier } = match;
  const { stage, seed, moves, tickMs, players, looks, final } = earlier?.[round] ?? match;
  return {
    title: gameText.replay,
    facts: earlier && [versusText.round(round + 1)],
    stage,
    seed,
    playStyle: playStyleOf({ tickMs, players: playersOf({ players, looks }) }),
    // An earlier round that is not over must have been called off.
    stopped: earlier?.[round] ? { forfeits: [] } : match.stopped,
    looks,
    round,
    scoreBefore: earlier && scoreBefore({ players, earlier: earlier.slice(0, round) }),
    drivers: moves.map(recordedMoves),
    lastTick: final.tick,
    shared: { match },
    sequel: earlier?.[round] && (() => playbackOfMatch(match, round + 1)),
    previousRound: round > 0 ? () => playbackOfMatch(match, round - 1) : undefined,
  };
}

export function playbackOfAutopilot(context: Context, level: Level, seed = context.seedFor(level)): Playback {
  const next = levelAfter(level);
  return {
    title: gameText.autopilot,
    facts: placeFacts(level),
    stage: stageOf(level),
    seed,
    address: `autopilot/${levelAddress(level) ?? ""}@${seed}`,
    drivers: [AUTOPILOT],
    looksAhead: true,
    // The default speed leaves a person time to think, which is dull to watch.
    playStyle: playStyleOf({
      stage: stageOf(level),
      tickMs: Math.min(context.preferences.current.tickMs, SPEEDS.fast),
    }),
    sequel: next ? () => playbackOfAutopilot(context, next) : undefined,
  };
}
