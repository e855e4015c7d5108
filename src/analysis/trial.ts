import { effortSpentOn } from "../autopilot/autopilot.js";
import { AUTOPILOT } from "../autopilot/driver.js";
import { type Game, gameOf } from "../engine/game.js";
import { type Driver, Play } from "../engine/play.js";
import { Random, seedRandom } from "../engine/random.js";
import type { Stage } from "../engine/stage/stage.js";
import { newWorld } from "../engine/step.js";
import type { Move } from "../engine/world.js";
import { DEFAULT_MAX_TICKS } from "./tally.js";

/** About 2 ms. */
const EFFORT_PER_SLICE = 40_000;
/** What a tick costs besides the autopilot's searches. */
const EFFORT_PER_TICK = 100;
const MISSES_ONE_TURN_IN = 20;

/** One game of the autopilot's, played in slices of about equal work, so that the caller can keep time and take keys. */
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

  /** One move at least, which on the largest boards may be several slices' worth. */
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

/** The autopilot with a player's fingers: now and then a turn comes too late for its tick. It serves for one game. */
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
