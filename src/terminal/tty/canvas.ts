import { printable } from "../../text/text.js";
import { PLAIN, penForBlank, restyle, type Style } from "./style.js";
import { charWidth, shorten } from "./width.js";

/** The right half of a wide character. */
const COVERED = "";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function holds(box: Box, place: readonly [x: number, y: number]): boolean {
  const [x, y] = [place[0] - box.x, place[1] - box.y];
  return x >= 0 && y >= 0 && x < box.width && y < box.height;
}

/** One frame: a character and a style for each cell of the terminal. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly chars: string[];
  readonly styles: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.chars = new Array<string>(width * height).fill(" ");
    this.styles = new Int32Array(width * height);
  }

  clear(): void {
    this.chars.fill(" ");
    this.styles.fill(PLAIN);
  }

  /** Sets one cell. The character must be one column wide and must not come from a user, as it is not sanitized. */
  put(x: number, y: number, char: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const at = y * this.width + x;
    // Half a wide character cannot be shown.
    if (this.chars[at] === COVERED) this.chars[at - 1] = " ";
    if (this.chars[at + 1] === COVERED) this.chars[at + 1] = " ";
    this.chars[at] = char;
    this.styles[at] = style;
  }

  /** Writes any text, shortened to fit and with control characters replaced. Returns the next free column. */
  write(x: number, y: number, text: string, style: Style = PLAIN, maxWidth = this.width - x): number {
    if (x < 0 || y < 0 || y >= this.height) return x;
    let column = x;
    let last = -1;
    for (const char of shorten(printable(text), Math.min(maxWidth, this.width - x))) {
      const width = charWidth(char);
      if (width === 0) {
        if (last >= 0) this.chars[last] += char;
        continue;
      }
      last = y * this.width + column;
      this.put(column++, y, char, style);
      if (width === 2) this.put(column++, y, COVERED, style);
    }
    return column;
  }

  fill({ x, y, width, height }: Box, style: Style = PLAIN): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, " ", style);
    }
  }
}

/** Turns frames into the escapes that bring the terminal from each to the next. */
export class Painter {
  private shown: Canvas;
  private pen: Style = PLAIN;
  /** The index of the cell that the cursor is on, or -1 if that is not known. */
  private cursor = -1;

  /** A new painter assumes that the screen has just been cleared. */
  constructor(width: number, height: number) {
    this.shown = new Canvas(width, height);
  }

  /** Returns the escape sequences that draw this frame, or an empty string if nothing changed. */
  paint({ chars, styles, width }: Canvas): string {
    const { shown } = this;
    let escapes = "";
    for (let at = 0; at < chars.length; at++) {
      const char = chars[at] as string;
      const style = styles[at] as Style;
      if (char === shown.chars[at] && style === shown.styles[at]) continue;
      shown.chars[at] = char;
      shown.styles[at] = style;
      if (char === COVERED) continue;
      escapes += this.moveTo(at, width);
      const pen = char === " " ? penForBlank(this.pen, style) : style;
      escapes += restyle(this.pen, pen);
      this.pen = pen;
      escapes += char;
      const next = at + (chars[at + 1] === COVERED ? 2 : 1);
      // Terminals disagree about emoji and the like, so nothing after one relies on its width.
      this.cursor = next % width === 0 || char.length > 1 ? -1 : next;
    }
    return escapes;
  }

  private moveTo(at: number, width: number): string {
    if (at === this.cursor) return "";
    const [x, y] = [at % width, Math.floor(at / width)];
    const absolute = `\x1b[${y + 1};${x + 1}H`;
    if (this.cursor < 0) return absolute;
    const relative =
      nudge(y - Math.floor(this.cursor / width), "A", "B") + nudge(x - (this.cursor % width), "D", "C");
    return relative.length < absolute.length ? relative : absolute;
  }
}

function nudge(by: number, back: string, forth: string): string {
  if (back === "D" && by < 0 && by > -4) return "\b".repeat(-by);
  return by === 0 ? "" : `\x1b[${Math.abs(by) === 1 ? "" : Math.abs(by)}${by < 0 ? back : forth}`;
}
