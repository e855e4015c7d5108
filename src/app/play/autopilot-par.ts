import { DEFAULT_MAX_TICKS } from "../../analysis/tally.js";
import { AUTOPILOT } from "../../autopilot/driver.js";
import { type Game, gameOf } from "../../engine/game.js";
import { Play } from "../../engine/play.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";

/** Ticks times cells: enough for a usual stage at one go, and a few moves on the largest. */
const WORK_PER_SLICE = 400_000;

/** The autopilot's game on the player's stage and seed, played in slices so that keys are never kept waiting. */
export class AutopilotPar {
  private readonly play: Play;

  constructor(stage: Stage, seed: number) {
    this.play = new Play(newWorld(stage, seed), [AUTOPILOT]);
  }

  get game(): Game {
    return gameOf(this.play.world);
  }

  get finished(): boolean {
    return !this.play.goesOnTo(DEFAULT_MAX_TICKS);
  }

  playSlice(): void {
    const { stage, tick } = this.play.world;
    this.play.runTo(Math.min(DEFAULT_MAX_TICKS, tick + WORK_PER_SLICE / (stage.width * stage.height)));
  }
}
