import { Trial } from "../../analysis/trial.js";

/** This much effort takes about half a second. */
const MOST_EFFORT = 10_000_000;

/** The autopilot's game on the player's stage and seed. It is only a line in a result, so it gives up early. */
export class AutopilotPar extends Trial {
  override get finished(): boolean {
    return super.finished || this.effort >= MOST_EFFORT;
  }
}
