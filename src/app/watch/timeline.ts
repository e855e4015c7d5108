import { effortSpentOn } from "../../autopilot/autopilot.js";
import { type Driver, Play } from "../../engine/play.js";
import type { Move, World } from "../../engine/world.js";
import { Thinking } from "../computer/thinking.js";

const CHECKPOINT_TICKS = 256;
/** This much of the autopilot's effort takes a few milliseconds. */
const EFFORT_PER_SLICE = 80_000;
const MOST_TICKS_PER_SLICE = 200;

/**
 * Gives the world at any tick of a game. The drivers are asked for each move once, and earlier ticks are
 * replayed from those moves.
 */
export class Timeline {
  readonly thinking: Thinking;
  private readonly checkpoints: World[];
  private readonly front: Play;
  private readonly review: Play;
  private readonly moves: Move[][];
  private readonly see: ((world: World) => void) | undefined;

  /** `see` is called once for each state after the first. */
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

  /** The furthest tick that has been played. */
  get reach(): number {
    return this.front.world.tick;
  }

  goesOnTo(tick: number): boolean {
    return this.front.goesOnTo(tick);
  }

  /** Plays a little more of the autopilot's game, on the way to this tick. */
  playAhead(tick: number): void {
    const { stage } = this.front.world;
    const lastTick = Math.min(tick, this.reach + MOST_TICKS_PER_SLICE);
    const mostEffort = effortSpentOn(stage) + EFFORT_PER_SLICE;
    while (this.goesOnTo(lastTick) && effortSpentOn(stage) < mostEffort) this.at(this.reach + 1);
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
