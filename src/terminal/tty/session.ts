import { EXIT_STATUS, exitAsHungUp, onExitSignal } from "../../node/signals.js";
import { cliText } from "../../text/commands/cli.js";
import { terminalText } from "../../text/commands/terminal.js";
import { Problem } from "../../text/problem.js";
import type { Language } from "../../text/text.js";
import type { DrawContext } from "../draw-context.js";
import { colourCount, drawsUnicode } from "./abilities.js";
import type { Canvas } from "./canvas.js";
import { clockNow } from "./clock.js";
import { Display } from "./display.js";
import type { InputEvent } from "./input.js";
import { InputReader } from "./input-reader.js";
import { wrap } from "./width.js";

/** What runs in the terminal. Times are from `clockNow`. */
export interface Program {
  readonly done: boolean;
  readonly language: Language;
  /** The smallest window in which the program can be used. */
  readonly minSize: { readonly width: number; readonly height: number };
  /**
   * If true, the program gets drags as well as clicks and the wheel, and gets Ctrl-C as a key instead of being
   * ended by it.
   */
  readonly takesAllInput: boolean;
  /** Whether this key may be kept back a moment, to tell a second tap from a held key. */
  mayWait(key: string): boolean;
  input(event: InputEvent, now: number): void;
  /** Called when the player is away or the window has changed. */
  interrupt(now: number): void;
  /** Called when a signal or a crash is about to end the process. It is the last chance to save anything. */
  abandon(now: number): void;
  wakeAt(): number | null;
  advance(now: number): void;
  draw(context: DrawContext): void;
}

export { clockNow };

const SIGNAL_MS = 20;

export function requireTerminal(): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb")
    throw new Problem(cliText.needsTerminal);
}

/** Runs a program until it is done or a signal ends it, and gives the exit code. The terminal is always restored. */
export function runInTerminal(program: Program, ascii: boolean): Promise<number> {
  return new Promise((resolve) => new Session(program, ascii, resolve).start());
}

class Session {
  private readonly program: Program;
  private readonly display: Display;
  private readonly reader: InputReader;
  private readonly resolve: (status: number) => void;
  private timer: NodeJS.Timeout | undefined;
  private ended = false;

  constructor(program: Program, ascii: boolean, resolve: (status: number) => void) {
    this.program = program;
    this.resolve = resolve;
    this.reader = new InputReader(
      (events) => this.handle(events),
      (key) => program.mayWait(key),
    );
    this.display = new Display(
      { colours: colourCount(), ascii: ascii || !drawsUnicode(), wideBlocks: false },
      program.takesAllInput,
    );
  }

  start(): void {
    const { stdin, stdout } = process;
    onExitSignal((status) => this.abort(status));
    const hangUp = (): void => {
      exitAsHungUp();
      this.abort(EXIT_STATUS.SIGHUP);
    };
    stdin.on("end", hangUp).on("error", hangUp);
    stdout.prependListener("error", hangUp);
    // This listener goes first, so that the report of a crash is printed on the restored screen.
    process.prependListener("uncaughtException", () => this.abort(1));
    if (process.platform !== "win32")
      process.on("SIGTSTP", this.suspend).on("SIGCONT", () => this.comeBack());
    stdout.on("resize", () => {
      this.display.reset();
      this.pause();
    });
    stdin.setEncoding("utf8").on("data", (chunk: string) => this.reader.read(chunk));
    this.display.enter();
    // An error thrown directly from here would reject the promise and bypass the crash handler.
    process.nextTick(() => this.refresh());
  }

  private handle(events: readonly InputEvent[]): void {
    const { program } = this;
    for (const event of events) {
      if (this.ended || program.done) break;
      const key = event.type === "key" ? event.key : null;
      if (event.type === "cursor") this.display.blockEndedAt(event.column);
      else if (event.type === "blur") program.interrupt(clockNow());
      else if (key === "ctrl+c" && (!program.takesAllInput || this.tooSmall)) this.abort(EXIT_STATUS.SIGINT);
      else if (key === "ctrl+z" && process.platform !== "win32") this.suspend();
      else if (key === "ctrl+l") this.display.reset();
      // Nothing may start where it cannot be seen.
      else if (!this.tooSmall || key === "q") program.input(event, clockNow());
    }
    this.refresh();
  }

  private get tooSmall(): boolean {
    const { size } = this.display;
    return size.width < this.program.minSize.width || size.height < this.program.minSize.height;
  }

  /** Draws a frame, and sets the timer if the program asks to be woken. */
  private refresh(): void {
    const { program } = this;
    if (program.done) this.end(0);
    if (this.ended) return;
    if (this.tooSmall) program.interrupt(clockNow());
    this.display.wantDrags(program.takesAllInput);
    this.display.show((canvas) => this.draw(canvas));
    clearTimeout(this.timer);
    const wakeAt = program.wakeAt();
    if (wakeAt === null) return;
    // Newer Nodes print a warning over the screen for a negative delay.
    const delay = Math.max(0, Math.ceil(wakeAt - clockNow()));
    // Keys and signals that are already waiting go first: after SIGSTOP, the pause must beat the overdue tick.
    this.timer = setTimeout(() => setImmediate(() => this.wake()), delay);
  }

  private wake(): void {
    if (this.ended) return;
    this.program.advance(clockNow());
    this.refresh();
  }

  private draw(canvas: Canvas): void {
    const { language, minSize } = this.program;
    if (!this.tooSmall) {
      this.program.draw({ canvas, theme: this.display.theme, language });
      return;
    }
    const text = terminalText.tooSmall(minSize.width, minSize.height, canvas.width, canvas.height);
    for (const [y, line] of wrap(text[language], canvas.width).entries()) canvas.write(0, y, line);
  }

  private pause(): void {
    this.reader.stop();
    if (!this.ended) this.program.interrupt(clockNow());
    this.refresh();
  }

  private readonly suspend = (): void => {
    this.program.interrupt(clockNow());
    this.display.leave();
    process.off("SIGTSTP", this.suspend);
    // The whole process group is stopped, or `npm start` would keep the terminal. The call returns on `fg`, or at
    // once if there is no job control.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    this.comeBack();
  };

  private comeBack(): void {
    this.pause();
    // `kill` wakes a suspended job to end it. Taking the terminal before that signal is seen would stop it again.
    setTimeout(() => {
      if (this.ended) return;
      this.display.enter();
      this.refresh();
      // A stopped job gets no resize signal, so this makes Node ask for the size again.
      process.emit("SIGWINCH");
    }, SIGNAL_MS);
  }

  private abort(status: number): void {
    if (this.ended) return;
    this.end(status);
    try {
      this.program.abandon(clockNow());
    } catch (error) {
      // In a crash, the first error is the one worth reporting.
      if (status !== 1) throw error;
    }
  }

  private end(status: number): void {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.timer);
    this.reader.stop();
    this.display.leave();
    process.stdin.destroy();
    this.resolve(status);
  }
}
