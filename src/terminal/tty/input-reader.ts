import { clockNow } from "./clock.js";
import { ESCAPE_MS, InputDecoder, type InputEvent } from "./input.js";
import { KeyRepeats } from "./key-repeats.js";

/** Turns what is read into events, with one timer for a key that only silence can explain. */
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
    // An Esc is known only from what follows it, but its rhythm is that of its own arrival.
    const escapes = chunk === "\x1b" ? this.marked(this.decoder.flush()) : [];
    this.readAt = now;
    this.pass([...escapes, ...this.marked(this.decoder.feed(chunk, now))]);
  }

  /** Forgets a key that is kept back. */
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
