import { type Driver, Play } from "../../engine/play.js";
import type { World } from "../../engine/world.js";

const CHECKPOINT_TICKS = 256;

/** Any tick of a game whose moves follow from its state, as a replay's and the autopilot's do. */
export class Timeline {
  private readonly checkpoints: World[];
  private readonly play: Play;

  constructor(start: World, drivers: readonly Driver[]) {
    this.checkpoints = [start];
    this.play = new Play(start, drivers);
  }

  /** The world at this tick, or at its end if that comes first. */
  at(tick: number): World {
    const { checkpoints, play } = this;
    const nearest = checkpoints[
      Math.min(Math.floor(tick / CHECKPOINT_TICKS), checkpoints.length - 1)
    ] as World;
    if (play.world.tick < nearest.tick || play.world.tick > tick) play.world = nearest;
    while (play.goesOnTo(tick)) {
      play.tick();
      if (play.world.tick === checkpoints.length * CHECKPOINT_TICKS) checkpoints.push(play.world);
    }
    return play.world;
  }
}
