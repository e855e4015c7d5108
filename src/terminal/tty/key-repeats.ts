import type { InputEvent, KeyEvent } from "./input.js";

/** Keyboards repeat 11 to 30 times a second unless they are set otherwise. A finger taps more slowly. */
const REPEAT_MS = 90;
/** Once a key is known to be held, its repeats may come this unevenly. */
const UNEVEN_REPEAT_MS = 150;
/** The longest that a keyboard waits before its first repeat. */
const FIRST_REPEAT_MS = 1100;
/** Keys this close were read together, which says nothing of how they were typed. */
const TOGETHER_MS = 4;

/**
 * Marks the keys that come from holding one down, which a terminal does not report. The first repeat looks just
 * like a second tap, and only the next repeat tells them apart. So a key that comes again is delayed for one repeat
 * interval, unless it must act at once.
 */
export class KeyRepeats {
  private readonly mayWait: (key: string) => boolean;
  private last = { key: "", at: 0, again: false, held: false };
  private waiting: KeyEvent | null = null;

  constructor(mayWait: (key: string) => boolean) {
    this.mayWait = mayWait;
  }

  /** When to call `flush` if no key has come; null if none is kept back. */
  get dueAt(): number | null {
    return this.waiting && this.last.at + REPEAT_MS;
  }

  /** Releases the delayed key as a tap, since no repeat has followed it. */
  flush(): InputEvent[] {
    const { waiting } = this;
    this.waiting = null;
    return waiting ? [waiting] : [];
  }

  /** The events to pass on now, in their order. */
  feed(event: InputEvent, now: number): InputEvent[] {
    if (event.type !== "key") return [...this.flush(), event];
    const { last } = this;
    const gap = event.key === last.key ? now - last.at : Number.POSITIVE_INFINITY;
    const held = last.held ? gap <= UNEVEN_REPEAT_MS : last.again && gap <= REPEAT_MS;
    const again = gap >= TOGETHER_MS && gap <= FIRST_REPEAT_MS;
    this.last = { key: event.key, at: now, again, held };
    const earlier = this.flush();
    if (held) return [...earlier, event].map((each) => ({ ...each, repeat: true }));
    if (!again || !this.mayWait(event.key)) return [...earlier, event];
    this.waiting = event;
    return earlier;
  }
}
