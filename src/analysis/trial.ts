import { effortSpentOn } from "../autopilot/autopilot.js";
import { AUTOPILOT } from "../autopilot/driver.js";
import { type Game, gameOf } from "../engine/game.js";
import { type Driver, Play } from "../engine/play.js";
import { Random, seedRandom } from "../engine/random.js";
import type { Stage } from "../engine/stage/stage.js";
import { newWorld } from "../engine/step.js";
import type { Move } from "../engine/world.js";
import { DEFAULT_MAX_TICKS } from "./tally.js";

/** This much effort takes about 2 ms. */
const EFFORT_PER_SLICE = 40_000;
/** What a tick costs besides the autopilot's searches. */
const EFFORT_PER_TICK = 100;
const MISSES_ONE_TURN_IN = 20;

/**
 * One autopilot game, played in slices of about equal work, so that the caller can check the time and read keys in
 * between.
 */
export class Trial {
  /** The work so far. It is counted and not timed, so a budget of it ends at the same tick on every machine. */
  effort = 0;
  private readonly play: Play;

  constructor(stage: Stage, seed: number, driver: Driver = AUTOPILOT) {
    this.play = new Play(newWorld(stage, seed), [driver]);
  }

  get game(): Game {
    return gameOf(this.play.world);
  }

  get finished(): boolean {
    return !this.play.goesOnTo(DEFAULT_MAX_TICKS);
  }

  /** Plays at least one move. On the largest boards, one move may take as long as several slices. */
  playSlice(): void {
    const { stage } = this.play.world;
    const end = this.effort + EFFORT_PER_SLICE;
    while (this.effort < end && !this.finished) {
      const before = effortSpentOn(stage);
      this.play.tick();
      this.effort += EFFORT_PER_TICK + effortSpentOn(stage) - before;
    }
  }
}

/**
 * An autopilot that now and then misses a turn, as a person does. Make a new one for each game, since it has random
 * state.
 */
export function clumsyAutopilot(seed: number): Driver {
  const fingers = new Random(seedRandom(~seed));
  return {
    move(world, seat): Move {
      const turn = AUTOPILOT.move(world, seat);
      return turn && fingers.below(MISSES_ONE_TURN_IN) > 0 ? turn : null;
    },
  };
}

/** The last state of the autopilot's game on this seed. */
export function playOut(stage: Stage, seed: number, driver: Driver = AUTOPILOT): Game {
  return gameOf(new Play(newWorld(stage, seed), [driver]).runTo(DEFAULT_MAX_TICKS));
}
