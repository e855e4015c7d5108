import type { Play } from "../../engine/play.js";
import { isOver } from "../../engine/world.js";
import { Problem } from "../../text/problem.js";

/** How often a game that waits for a bot checks whether the bot has answered. */
export const POLL_MS = 4;

/** Lets a real-time game poll drivers that answer asynchronously, such as bots, without blocking. */
export class Thinking {
  /** The error of a driver that failed. Once it is set, the game stops. */
  problem: Problem | undefined;
  private readonly play: Play;
  private bug: unknown;
  private askedAt = -1;
  private answeredAt = -1;

  constructor(play: Play) {
    this.play = play;
  }

  /** Whether the next tick can be played. The first call in each tick sets the drivers thinking. */
  isDone(): boolean {
    const { play } = this;
    const { tick } = play.world;
    if (this.bug) throw this.bug;
    if (!play.hasThinkers || isOver(play.world)) return true;
    if (this.askedAt !== tick) {
      this.askedAt = tick;
      play.think().then(
        () => {
          this.answeredAt = tick;
        },
        (error: unknown) => {
          if (error instanceof Problem) this.problem = error;
          else this.bug = error;
        },
      );
    }
    return this.answeredAt === tick;
  }
}
