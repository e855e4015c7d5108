import { formatJson, type Language, type Text } from "../text/text.js";

/** A command's way to speak, in the user's language. Each call is one line. */
export class Output {
  readonly language: Language;

  constructor(language: Language) {
    this.language = language;
  }

  /** To standard output. */
  say(text: Text | string): void {
    process.stdout.write(`${this.inLanguage(text)}\n`);
  }

  /** To standard error. */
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
