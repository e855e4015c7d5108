import { type Driver, Play } from "../../engine/play.js";
import type { Move, World } from "../../engine/world.js";
import { Thinking } from "../computer/thinking.js";

const CHECKPOINT_TICKS = 256;

/** Any tick of a game. Its drivers are asked for each move once, and earlier ticks are played again from those moves. */
export class Timeline {
  readonly thinking: Thinking;
  private readonly checkpoints: World[];
  private readonly front: Play;
  private readonly review: Play;
  private readonly moves: Move[][];
  private readonly see: ((world: World) => void) | undefined;

  /** `see` is shown each state after the first, once. */
  constructor(start: World, drivers: readonly Driver[], see?: (world: World) => void) {
    this.checkpoints = [start];
    this.front = new Play(start, drivers);
    this.thinking = new Thinking(this.front);
    this.moves = drivers.map(() => []);
    this.review = new Play(
      start,
      this.moves.map((moves) => ({ move: ({ tick }) => moves[tick] ?? null })),
    );
    this.see = see;
  }

  /** The world at this tick, or as near to it as the game's end or a driver that is still thinking allows. */
  at(tick: number): World {
    const { checkpoints, front, review } = this;
    while (front.goesOnTo(tick) && this.thinking.isDone()) {
      front.tick();
      for (const [seat, { move }] of front.world.snakes.entries()) this.moves[seat]?.push(move);
      if (front.world.tick % CHECKPOINT_TICKS === 0) checkpoints.push(front.world);
      this.see?.(front.world);
    }
    if (front.world.tick <= tick) return front.world;
    const nearest = checkpoints[Math.floor(tick / CHECKPOINT_TICKS)] as World;
    if (review.world.tick < nearest.tick || review.world.tick > tick) review.world = nearest;
    return review.runTo(tick);
  }
}
