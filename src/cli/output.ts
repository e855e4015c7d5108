import { formatJson, type Language, type Text } from "../text/text.js";

/** Prints a command's output in the user's language. Each call adds a newline. */
export class Output {
  readonly language: Language;

  constructor(language: Language) {
    this.language = language;
  }

  /** Prints to standard output. */
  say(text: Text | string): void {
    process.stdout.write(`${this.inLanguage(text)}\n`);
  }

  /** Prints to standard error. */
  warn(text: Text | string): void {
    process.stderr.write(`${this.inLanguage(text)}\n`);
  }

  json(value: unknown): void {
    this.say(formatJson(value));
  }

  /** Long runs wait here, so that output never piles up in memory and a closed pipe is noticed. */
  drained(): Promise<void> {
    return new Promise((resolve) => {
      if (process.stdout.writableNeedDrain) process.stdout.once("drain", resolve);
      else setImmediate(resolve);
    });
  }

  private inLanguage(text: Text | string): string {
    return typeof text === "string" ? text : text[this.language];
  }
}
