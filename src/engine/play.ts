import { stepWorld } from "./step.js";
import { isOver, type Move, type World } from "./world.js";

/** A source of the next direction: keys, the autopilot, a bot, recorded moves. The rules cannot tell them apart. */
export interface Driver {
  move(world: World, seat: number): Move;
  /** A driver that answers asynchronously has this method. `move` is called after its promise has settled. */
  think?(world: World, seat: number): Promise<void>;
}

/**
 * The game loop: it advances a world with one driver for each seat. It has no clock, so real-time callers call `tick`
 * themselves.
 */
export class Play {
  world: World;
  /** The world before the latest tick that was played here. */
  previous: World | null = null;
  private readonly drivers: readonly Driver[];

  constructor(world: World, drivers: readonly Driver[]) {
    this.world = world;
    this.drivers = drivers;
  }

  get hasThinkers(): boolean {
    return this.drivers.some(({ think }) => think !== undefined);
  }

  tick(): void {
    const { world } = this;
    const moves = this.drivers.map((driver, seat) => (this.isAlive(seat) ? driver.move(world, seat) : null));
    this.previous = world;
    this.world = stepWorld(world, moves);
  }

  /** Whether there is another tick to play, up to this one. */
  goesOnTo(lastTick: number): boolean {
    return this.world.tick < lastTick && !isOver(this.world);
  }

  runTo(lastTick: number): World {
    while (this.goesOnTo(lastTick)) this.tick();
    return this.world;
  }

  /** As `runTo`, but it waits for drivers that think, and for `see`, which is shown every state. */
  async follow(lastTick: number, see: (world: World) => Promise<void> | void): Promise<World> {
    await see(this.world);
    while (this.goesOnTo(lastTick)) {
      await this.think();
      this.tick();
      await see(this.world);
    }
    return this.world;
  }

  think(): Promise<unknown> {
    return Promise.all(
      this.drivers.map((driver, seat) => this.isAlive(seat) && driver.think?.(this.world, seat)),
    );
  }

  private isAlive(seat: number): boolean {
    return this.world.snakes[seat]?.status === "playing";
  }
}
