import { gameOf } from "../../engine/game.js";
import { isOver, type World } from "../../engine/world.js";
import { formatMatchReplay, MatchLog } from "../../formats/replay/match-replay.js";
import { MoveLog } from "../../formats/replay/moves.js";
import { formatReplay, MAX_REPLAY_TICKS, type Stop } from "../../formats/replay/replay.js";
import { SPEEDS } from "../../formats/replay/speed.js";
import type { Ending } from "./headless.js";
import type { Player } from "./player.js";

/** A game's moves as they are made. */
export interface GameLog {
  /** Call this with every state, from tick 0 on. */
  add(world: World): void;
  /** Notes how a game with no screen ended, since its moves do not show a forfeit or the tick limit. */
  end(ending: Ending): void;
  /** The replay file of the game so far, or of as much as one holds. */
  format(): string;
}

/**
 * `looks` gives each seat's player as an index in the order given, so that a player keeps its colour when the
 * seats rotate.
 */
export function gameLog(
  bySeat: readonly Player[],
  seed: number,
  tickMs: number = SPEEDS.classic,
  looks?: readonly number[],
): GameLog {
  if (bySeat.length === 1) return soloLog(seed, tickMs);
  const log = new MatchLog();
  let stopped: Stop | undefined;
  return {
    add: (world) => log.add(world),
    end(ending): void {
      stopped = stopOf(ending);
    },
    format: () =>
      formatMatchReplay(
        log.replay({ seed, tickMs, looks, stopped, players: bySeat.map(({ name }) => name) }),
      ),
  };
}

function stopOf({ last, forfeits }: Ending): Stop | undefined {
  return isOver(last) ? undefined : { forfeits: forfeits.map(({ seat }) => seat) };
}

function soloLog(seed: number, tickMs: number): GameLog {
  const moves = new MoveLog();
  let latest: World;
  let stopped: Stop | undefined;
  return {
    add(world): void {
      if (world.tick > MAX_REPLAY_TICKS) return;
      if (world.tick > 0) moves.add(world.snakes[0]?.move ?? null);
      latest = world;
    },
    end(ending): void {
      stopped = stopOf(ending);
    },
    format: () =>
      formatReplay({
        stage: latest.stage,
        seed,
        tickMs,
        forgiving: false,
        stopped,
        moves: String(moves),
        final: gameOf(latest),
      }),
  };
}
