import { type Direction, opposite } from "../../engine/grid.js";

const MAX_TURNS = 2;
const MIN_GATE_GUARD_MS = 300;
/** In a terminal, a key that has not come for this long has been released. */
const RELEASE_MS = 1000;

interface LastKey {
  readonly direction: Direction;
  readonly at: number;
  /** It has come more than once in a row. */
  readonly repeating: boolean;
  beforeGate: boolean;
}

/** Turns key presses into one direction for each tick, by the rules in docs/rules.md. */
export class Steering {
  private turns: Direction[] = [];
  private guard: { readonly direction: Direction; readonly until: number } | null = null;
  private last: LastKey | null = null;

  /** The turn that the next tick will take. */
  get next(): Direction | undefined {
    return this.turns[0];
  }

  /** Takes a key. "reverse" means that it was the opposite of the heading, and is not queued. */
  press(direction: Direction, heading: Direction, now: number, repeat?: boolean): "reverse" | undefined {
    if (this.heldSinceGate(direction, heading, now, repeat)) return undefined;
    const waiting = this.turns.at(-1);
    if (direction === (waiting ?? heading)) return undefined;
    if (direction === opposite(waiting ?? heading)) {
      if (!waiting)
        return direction === this.guard?.direction && now < this.guard.until ? undefined : "reverse";
      this.turns.pop();
    }
    if (this.turns.length < MAX_TURNS) this.turns.push(direction);
    return undefined;
  }

  take(): Direction | null {
    return this.turns.shift() ?? null;
  }

  /** Called when a gate changes the heading, so that keys meant for the old heading cannot kill the snake. */
  turnedByGate(heading: Direction, now: number, tickMs: number): void {
    this.turns = [];
    this.guard = { direction: opposite(heading), until: now + Math.max(tickMs, MIN_GATE_GUARD_MS) };
    if (this.last) this.last.beforeGate = true;
  }

  private heldSinceGate(direction: Direction, heading: Direction, now: number, repeat?: boolean): boolean {
    const { last } = this;
    const same = last?.direction === direction && (repeat ?? now - last.at < RELEASE_MS);
    // In a terminal, a second tap looks like a held key's first repeat. It is taken as a tap where that
    // is not fatal, or a player who tapped Left into a gate could not tap Left after it.
    const held = same && last.beforeGate && (repeat || last.repeating || direction === opposite(heading));
    this.last = { direction, at: now, repeating: same, beforeGate: held };
    return held;
  }
}
