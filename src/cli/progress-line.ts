import { shorten } from "../terminal/tty/width.js";
import type { Text } from "../text/text.js";
import type { Output } from "./output.js";

const EVERY_MS = 250;
const ERASE_LINE = "\r\x1b[K";

/** A progress line on standard error, if that is a terminal. It appears only if the work takes a while. */
export class ProgressLine {
  private readonly output: Output;
  private readonly hasTerminal = process.stderr.isTTY && process.env.TERM !== "dumb";
  private shownAt = performance.now();
  private isShown = false;

  constructor(output: Output) {
    this.output = output;
  }

  show(text: () => Text): void {
    if (!this.hasTerminal || performance.now() - this.shownAt < EVERY_MS) return;
    // A line that wraps could not be erased.
    process.stderr.write(
      ERASE_LINE + shorten(text()[this.output.language], (process.stderr.columns || 80) - 1),
    );
    this.shownAt = performance.now();
    this.isShown = true;
  }

  erase(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE);
    this.isShown = false;
  }
}
