import { Play } from "../../engine/play.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import { isOver, isPlaying, type World, winnersOf } from "../../engine/world.js";
import type { Output } from "../output.js";
import { BotFailure, BotPlayer } from "./bot-player.js";
import type { GameSetup, Player, SeeingDriver } from "./player.js";

const TICKS_BETWEEN_DRAINS = 256;

/** A game that a bot lost by its conduct, and not by the rules. */
export interface Forfeit {
  readonly seat: number;
  readonly failure: BotFailure;
  /** It is false for a bot that cannot start at all. */
  readonly started: boolean;
  /** The end of the bot's standard error, if that was held. */
  readonly stderr: string;
}

export interface Ending {
  readonly last: World;
  readonly forfeits: readonly Forfeit[];
  /** The seat of the sole winner. After a forfeit, that is the only other snake that is left. */
  readonly winner: number | null;
  /** It is false for a game that was cut off, and for one that a forfeit stopped with several snakes left. */
  readonly isDecided: boolean;
}

/**
 * One game with no screen and no clock, with a player in each seat. `see` is shown every state. A bot that fails
 * forfeits, which ends the game. That bot is killed, and its next game starts it again.
 */
export async function playHeadless(
  stage: Stage,
  players: readonly Player[],
  setup: GameSetup,
  see: (world: World) => void,
  output: Output,
): Promise<Ending> {
  const failures = new Map<number, BotFailure>();
  const drivers = players.map((player) => holdingFailures(player.driver(setup), failures));
  const play = new Play(newWorld(stage, setup.seed), drivers);
  for (;;) {
    const { world } = play;
    see(world);
    for (const [seat, driver] of drivers.entries()) driver.see?.(world, seat);
    if (world.tick % TICKS_BETWEEN_DRAINS === TICKS_BETWEEN_DRAINS - 1) await output.drained();
    // Bots are asked even at the tick limit, because they answer that state too, and an unread answer would
    // steer the next game.
    if (!isOver(world)) await play.think();
    if (failures.size > 0 || !play.goesOnTo(setup.lastTick)) break;
    play.tick();
  }
  await output.drained();

  const last = play.world;
  const forfeits = await discardFailed(players, failures);
  // A failure to answer the state in which a game is cut off comes too late to change it.
  if (forfeits.length === 0 || (last.tick > 0 && last.tick === setup.lastTick)) return endingOf(last);
  const left = last.snakes.flatMap((snake, seat) => (isPlaying(snake) && !failures.has(seat) ? [seat] : []));
  for (const seat of left) drivers[seat]?.stop?.(last, seat, left.length === 1 ? "cleared" : "lost");
  return { last, forfeits, winner: soleOf(left), isDecided: left.length <= 1 };
}

/** How a game ended in which no bot failed. */
export function endingOf(last: World): Ending {
  return { last, forfeits: [], winner: soleOf(winnersOf(last)), isDecided: isOver(last) };
}

/**
 * Records a failure without throwing it, so that the other bots have their full time to answer, or to fail
 * too.
 */
function holdingFailures(driver: SeeingDriver, failures: Map<number, BotFailure>): SeeingDriver {
  const { think } = driver;
  if (!think) return driver;
  return {
    ...driver,
    think: (world, seat) =>
      think(world, seat).catch((error: unknown) => {
        if (!(error instanceof BotFailure)) throw error;
        failures.set(seat, error);
      }),
  };
}

async function discardFailed(
  players: readonly Player[],
  failures: ReadonlyMap<number, BotFailure>,
): Promise<Forfeit[]> {
  const forfeits: Forfeit[] = [];
  for (const [seat, player] of players.entries()) {
    const failure = failures.get(seat);
    if (failure && player instanceof BotPlayer)
      forfeits.push({ seat, failure, started: !player.judge.startFailure, stderr: await player.discard() });
  }
  return forfeits;
}

function soleOf(seats: readonly number[]): number | null {
  return seats.length === 1 ? (seats[0] as number) : null;
}
