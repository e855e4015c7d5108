import { DEFAULT_MAX_TICKS } from "../../analysis/tally.js";
import { autopilot } from "../../autopilot/autopilot.js";
import type { Game } from "../../engine/game.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newGame, step } from "../../engine/step.js";

/** Ticks times cells: enough for a usual stage at one go, and a few moves on the largest. */
const WORK_PER_SLICE = 400_000;

/** The autopilot's game on the player's stage and seed, played in slices so that keys are never kept waiting. */
export class AutopilotPar {
  game: Game;

  constructor(stage: Stage, seed: number) {
    this.game = newGame(stage, seed);
  }

  get finished(): boolean {
    return this.game.status !== "playing" || this.game.tick >= DEFAULT_MAX_TICKS;
  }

  playSlice(): void {
    const { width, height } = this.game.stage;
    for (let work = 0; work < WORK_PER_SLICE && !this.finished; work += width * height) {
      this.game = step(this.game, autopilot(this.game));
    }
  }
}
