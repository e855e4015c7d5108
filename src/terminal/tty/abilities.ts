import supportsColor from "supports-color";
import { localeOf } from "../../node/locale.js";
import type { Abilities } from "../theme.js";

/**
 * Detects DEC's terminals and the consoles of Linux and the BSDs. They have few characters, no bright backgrounds,
 * no clipboard, and mostly no alternate screen.
 */
export function isBasicTerminal(): boolean {
  return /^(vt\d|linux|cons25|wsvt25)/.test(process.env.TERM ?? "");
}

/** Detects GNU screen. TERM alone is not enough, because tmux may also set it to `screen`. */
export function isGnuScreen(): boolean {
  const { STY, TMUX, TERM = "" } = process.env;
  return Boolean(STY) || (TERM.startsWith("screen") && !TMUX);
}

/**
 * Whether the terminal can show Unicode. If no locale is set, as in a container, UTF-8 is assumed. On Windows, Node
 * writes Unicode to the console directly.
 */
export function drawsUnicode(): boolean {
  const locale = localeOf("LC_CTYPE");
  return !isBasicTerminal() && (process.platform === "win32" || locale === "" || /utf-?8/i.test(locale));
}

export function colourCount(): Abilities["colours"] {
  if (process.env.NO_COLOR || !supportsColor.stdout) return 0;
  return supportsColor.stdout.has256 && !isBasicTerminal() ? 256 : 16;
}
