import { type Direction, opposite } from "../../engine/grid.js";
import type { Driver } from "../../engine/play.js";
import type { Move, Snake } from "../../engine/world.js";
import { Steering } from "./steering.js";

/** A driver that takes its moves from a person's keys. */
export class KeyDriver implements Driver {
  private readonly forgiving: boolean;
  private steering = new Steering();
  private fatal: Direction | null = null;

  constructor(forgiving: boolean) {
    this.forgiving = forgiving;
  }

  /** The turn that the next tick will take. */
  get turn(): Direction | undefined {
    return this.steering.next;
  }

  /** The opposite key has been pressed, and the next tick will be the last. */
  get doomed(): boolean {
    return this.fatal !== null;
  }

  press(direction: Direction, { heading }: Snake, now: number, repeat?: boolean): void {
    if (this.steering.press(direction, heading, now, repeat) === "reverse" && !this.forgiving)
      this.fatal ??= opposite(heading);
  }

  move(): Move {
    return this.fatal ?? this.steering.take();
  }

  ticked(before: Snake, after: Snake, now: number, tickMs: number): void {
    if (after.heading !== (after.move ?? before.heading))
      this.steering.turnedByGate(after.heading, now, tickMs);
  }

  clear(): void {
    this.steering = new Steering();
    this.fatal = null;
  }
}
