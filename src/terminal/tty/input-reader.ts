import { clockNow } from "./clock.js";
import { ESCAPE_MS, InputDecoder, type InputEvent } from "./input.js";
import { KeyRepeats } from "./key-repeats.js";

/** Turns the terminal's input into events. A timer releases any key that was held back to see what follows it. */
export class InputReader {
  private readonly decoder = new InputDecoder();
  private readonly repeats: KeyRepeats;
  private readonly deliver: (events: readonly InputEvent[]) => void;
  private timer: NodeJS.Timeout | undefined;
  private readAt = 0;

  constructor(deliver: (events: readonly InputEvent[]) => void, mayWait: (key: string) => boolean) {
    this.deliver = deliver;
    this.repeats = new KeyRepeats(mayWait);
  }

  read(chunk: string): void {
    const now = clockNow();
    // An Esc is recognized only once more input follows, but repeat detection needs the time at which it arrived.
    const escapes = chunk === "\x1b" ? this.marked(this.decoder.flush()) : [];
    this.readAt = now;
    this.pass([...escapes, ...this.marked(this.decoder.feed(chunk, now))]);
  }

  /** Stops the timer, and discards any key that is being held back. */
  stop(): void {
    clearTimeout(this.timer);
    this.repeats.flush();
  }

  private marked(events: readonly InputEvent[]): InputEvent[] {
    return events.flatMap((event) => this.repeats.feed(event, this.readAt));
  }

  private pass(events: readonly InputEvent[]): void {
    clearTimeout(this.timer);
    const { dueAt } = this.repeats;
    if (this.decoder.holdsEscape)
      this.timer = setTimeout(() => this.pass(this.marked(this.decoder.flush())), ESCAPE_MS);
    else if (dueAt !== null)
      this.timer = setTimeout(() => this.pass(this.repeats.flush()), Math.max(0, dueAt - clockNow()));
    this.deliver(events);
  }
}
