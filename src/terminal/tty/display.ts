import { type Abilities, Theme } from "../theme.js";
import { isBasicTerminal } from "./abilities.js";
import { Canvas, Painter } from "./canvas.js";
import { forConsole } from "./style.js";

/**
 * Switches to the alternate screen, hides the cursor, turns wrapping off, and turns on focus reports and bracketed
 * paste.
 */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h";
const LEAVE = "\x1b[m\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l";
/**
 * Without mouse reports, many terminals turn the wheel into arrow keys on the alternate screen, and those would
 * steer.
 */
const CLICKS_ON = "\x1b[?1000h\x1b[?1006h";
const DRAGS_ON = "\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";
const CLEAR = "\x1b[m\x1b[2J";
/** Draws a half block and asks where that left the cursor. */
const MEASURE_BLOCK = "\x1b[H▀\x1b[6n";

/** The terminal's screen and modes. */
export class Display {
  theme: Theme;
  private readonly abilities: Abilities;
  private readonly basic = isBasicTerminal();
  private mouseOn: string;
  private canvas = new Canvas(0, 0);
  private painter = new Painter(0, 0);
  /** Escape sequences to write before the next frame. */
  private preamble = "";
  private entered = false;

  constructor(abilities: Abilities, wantsMouse: boolean) {
    this.abilities = abilities;
    this.mouseOn = wantsMouse ? DRAGS_ON : CLICKS_ON;
    this.theme = new Theme(abilities);
    if (this.theme.blocks) this.preamble = MEASURE_BLOCK;
  }

  /** Takes the terminal over, and makes the next frame a whole one. Safe to repeat, as after SIGSTOP. */
  enter(): void {
    // Node skips a mode that it believes is set, but a shell may have changed it meanwhile.
    if (this.entered) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    this.entered = true;
    this.preamble = ENTER + this.mouseOn + this.preamble;
    this.reset();
  }

  /** A program may want drags on some of its screens only. */
  wantDrags(wanted: boolean): void {
    const mouseOn = wanted ? DRAGS_ON : CLICKS_ON;
    if (mouseOn !== this.mouseOn) this.preamble += MOUSE_OFF + mouseOn;
    this.mouseOn = mouseOn;
  }

  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    process.stdout.write(MOUSE_OFF + (this.basic ? `${CLEAR}\x1b[H` : "") + LEAVE);
    process.stdin.setRawMode(false);
  }

  /** Starts again from a blank screen of the terminal's size. */
  reset(): void {
    // Some terminals, such as a serial line, report no size.
    const [width, height] = [process.stdout.columns || 80, process.stdout.rows || 24];
    this.canvas = new Canvas(width, height);
    this.painter = new Painter(width, height);
    this.preamble += CLEAR;
  }

  /** Handles the terminal's answer to `MEASURE_BLOCK`. */
  blockEndedAt(column: number): void {
    if (column !== 3) return;
    this.theme = new Theme({ ...this.abilities, wideBlocks: true });
    // The first frame's half blocks have pushed other cells out of place.
    this.reset();
  }

  get size(): { readonly width: number; readonly height: number } {
    return this.canvas;
  }

  /** Writes what changed, in one piece, or nothing. */
  show(draw: (canvas: Canvas) => void): void {
    if (!this.entered) return;
    this.canvas.clear();
    draw(this.canvas);
    if (this.basic) this.canvas.styles.set(this.canvas.styles.map(forConsole));
    const frame = this.preamble + this.painter.paint(this.canvas);
    this.preamble = "";
    if (frame !== "") process.stdout.write(`\x1b[?2026h${frame}\x1b[?2026l`);
  }
}
