import { latinKeysOf } from "./hangul.js";
import { type MouseEvent, mouseEvents, oldMouseEvents } from "./mouse.js";

export type { MouseEvent };

export interface KeyEvent {
  readonly type: "key";
  /** The app's name for the key, such as `up` or `ctrl+s`. */
  readonly key: string;
  /** What it would type into a text field, if anything. */
  readonly text: string;
  /**
   * True if the key comes from being held down. It is never false, because a terminal cannot be sure of a fresh
   * press.
   */
  readonly repeat?: true;
  /** True if the key was worked out from Hangul. An input method has then delayed it until the next key. */
  readonly hangul?: true;
}

export type InputEvent =
  | KeyEvent
  | MouseEvent
  | { readonly type: "paste"; readonly text: string }
  | { readonly type: "blur" }
  | { readonly type: "cursor"; readonly column: number };

const ESC = "\x1b";
const PASTE_END = `${ESC}[201~`;
/** How long an Esc waits to see whether it begins a sequence. */
export const ESCAPE_MS = 50;
/** How long the rest of a sequence, or of a bracketed paste, may take over a slow link. */
const STRAGGLER_MS = 1000;
/** Nobody types this much between two reads, so it is a paste from a terminal that does not bracket them. */
const FLOOD_LENGTH = 64;
const MAX_PASTE_LENGTH = 1000;

/** The old mouse report has three raw bytes. Read as UTF-8, the last two may have become one character. A place beyond its range is a NUL. */
const OLD_MOUSE = /^\[M(.[\u0080-\u07ff]|[\0 -\uffff]{3}|.{0,2}?(?=[^\0 -\uffff]))/s;
/** After an Esc: a whole sequence (the Linux console's F1 to F5 come first), and the start of one. */
const SEQUENCE = /^(?:\[\[[A-E]|\[(?![[M])([0-?]*)[ -/]*([@-~])|O\d*([@-~]))/;
const UNFINISHED = /^(?:\[\[|\[M.{0,2}|\[[ -?]{0,32}|O\d?)?$/;

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\x7f": "backspace",
  "\b": "backspace",
};
const FINAL_KEYS: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  M: "enter",
  Z: "backtab",
};
const TILDE_KEYS: Readonly<Record<string, string>> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

const named = (key: string | undefined): InputEvent[] => (key ? [{ type: "key", key, text: "" }] : []);

/**
 * Decodes a terminal's input into events, however it is split between reads. `node:readline` is not used because it
 * turns mouse reports and delayed parts of an arrow key into letters, and letters steer.
 */
export class InputDecoder {
  private pending = "";
  /** The pending Esc has been reported as a key, though a sequence may yet follow. */
  private escapeReported = false;
  private paste: string | null = null;
  private lastInputAt = Number.NEGATIVE_INFINITY;
  private flooding = false;

  /** Whether to call `flush` if nothing comes for `ESCAPE_MS`. */
  get holdsEscape(): boolean {
    return this.pending === ESC && !this.escapeReported && this.paste === null;
  }

  flush(): InputEvent[] {
    if (!this.holdsEscape) return [];
    this.escapeReported = true;
    return named("escape");
  }

  feed(chunk: string, now: number): InputEvent[] {
    const silence = now - this.lastInputAt;
    this.lastInputAt = now;
    if (silence > STRAGGLER_MS) this.paste = null;
    if (silence > STRAGGLER_MS || (this.escapeReported && !/^(\[|O[A-D])/.test(chunk))) this.pending = "";
    this.escapeReported = false;
    const text = this.pending + chunk;
    this.pending = "";
    this.flooding = this.paste === null && ((this.flooding && silence < ESCAPE_MS) || isFlood(text));
    if (!this.flooding) return this.decode(text);
    return text.endsWith("\x03")
      ? named("ctrl+c")
      : [{ type: "paste", text: text.slice(0, MAX_PASTE_LENGTH) }];
  }

  private decode(text: string): InputEvent[] {
    const events: InputEvent[] = [];
    for (let rest = text; rest !== ""; ) {
      if (this.paste !== null) rest = this.readPaste(rest, events);
      else if (rest.startsWith(ESC)) rest = this.readEscape(rest.slice(1), events);
      else {
        const char = String.fromCodePoint(rest.codePointAt(0) as number);
        events.push(...keysOf(char));
        rest = rest.slice(char.length);
      }
    }
    return events;
  }

  /** Consumes pasted text, and returns the input that is left, as the other `read` methods do. */
  private readPaste(text: string, events: InputEvent[]): string {
    const end = text.indexOf(PASTE_END);
    const body = end < 0 ? text.slice(0, 1 - PASTE_END.length) : text.slice(0, end);
    this.paste = (this.paste + body).slice(0, MAX_PASTE_LENGTH);
    if (end < 0) {
      this.pending = text.slice(body.length);
      return "";
    }
    events.push({ type: "paste", text: this.paste });
    this.paste = null;
    return text.slice(end + PASTE_END.length);
  }

  private readEscape(text: string, events: InputEvent[]): string {
    const [report, bytes = ""] = OLD_MOUSE.exec(text) ?? [];
    if (report) {
      events.push(...oldMouseEvents(bytes));
      return text.slice(report.length);
    }
    const [sequence, parameters = "", csiFinal, ss3Final] = SEQUENCE.exec(text) ?? [];
    if (sequence === undefined) {
      if (!UNFINISHED.test(text)) {
        events.push(...named("escape"));
        return text;
      }
      this.pending = ESC + text;
    } else if (sequence === "[200~") this.paste = "";
    else events.push(...(csiFinal ? eventsOf(parameters, csiFinal) : named(FINAL_KEYS[ss3Final ?? ""])));
    return text.slice(sequence?.length ?? text.length);
  }
}

function isFlood(text: string): boolean {
  if (text.length <= FLOOD_LENGTH || text.includes(`${ESC}[200~`)) return false;
  return text.split(ESC).some((run) => run.length > FLOOD_LENGTH);
}

function keysOf(char: string): InputEvent[] {
  if (char === " ") return [{ type: "key", key: "space", text: char }];
  if (char < " " || char === "\x7f")
    return named(CONTROLS[char] ?? `ctrl+${String.fromCharCode(char.charCodeAt(0) + 96)}`);
  const keys = latinKeysOf(char);
  if (keys[0] === char) return [{ type: "key", key: char.toLowerCase(), text: char }];
  return keys.map((key, index) => ({ type: "key", key, text: index === 0 ? char : "", hangul: true }));
}

function eventsOf(parameters: string, final: string): InputEvent[] {
  const [first = 0, second = 1, third = 1] = parameters.replace("<", "").split(";").map(Number);
  if (parameters.startsWith("<")) return mouseEvents(first, second - 1, third - 1, final === "m");
  if (final === "O") return [{ type: "blur" }];
  if (final === "R") return [{ type: "cursor", column: second }];
  return named(final === "~" ? TILDE_KEYS[first] : final === "M" ? undefined : FINAL_KEYS[final]);
}
