import { isBasicTerminal, isGnuScreen } from "./abilities.js";

/** Asks the terminal to copy (OSC 52). It does not say whether it obeyed, so the text is kept, to be printed afterwards. */
export class Clipboard {
  lastCopied: string | null = null;

  copy(text: string): void {
    this.lastCopied = text;
    const request = `\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`;
    if (!isBasicTerminal()) process.stdout.write(isGnuScreen() ? throughScreen(request) : request);
  }
}

/**
 * Wraps a request in device control strings, which GNU screen passes on to the real terminal. A string that is too
 * long for screen would spill onto the display.
 */
function throughScreen(request: string): string {
  return request.replace(/.{1,200}/g, (piece) => `\x1bP${piece}\x1b\\`);
}
