import { isBasicTerminal } from "./abilities.js";

/** Asks the terminal to copy (OSC 52). It does not say whether it obeyed, so the text is kept, to be printed afterwards. */
export class Clipboard {
  lastCopied: string | null = null;

  copy(text: string): void {
    this.lastCopied = text;
    if (!isBasicTerminal()) process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }
}
