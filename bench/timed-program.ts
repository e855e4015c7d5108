import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pty from "@lydell/node-pty";
import { sleep } from "./figures.js";

const SCRATCH = mkdtempSync(join(tmpdir(), "snakegame-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export function scratchFile(name: string, text: string): string {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

export function scratchFolder(): string {
  return mkdtempSync(join(SCRATCH, "home-"));
}

/** A program in a real pty, by default with a new home, whose output is timed as it arrives. */
export class TimedProgram {
  readonly startedAt: number;
  readonly exited: Promise<number>;
  /** When each read came, and its bytes. */
  readonly reads: { at: number; bytes: number }[] = [];
  frames = 0;
  private readonly child: pty.IPty;
  private waiting: { text: string; resolve(at: number): void } | null = null;

  constructor([file, ...args]: string[], cols = 80, rows = 24, home = scratchFolder()) {
    const env = {
      PATH: process.env.PATH ?? "",
      LANG: "C.UTF-8",
      COLORTERM: "truecolor",
      HOME: home,
      SNAKEGAME_HOME: home,
    };
    this.startedAt = performance.now();
    this.child = pty.spawn(file as string, args, { name: "xterm-256color", cols, rows, env });
    // A read may end in the middle of what is waited for.
    let tail = "";
    this.child.onData((chunk) => {
      const data = tail + chunk;
      tail = data.slice(1 - FRAME_END.length);
      const at = performance.now();
      this.reads.push({ at, bytes: Buffer.byteLength(chunk) });
      this.frames += data.split(FRAME_END).length - 1;
      if (this.waiting && data.includes(this.waiting.text)) this.waiting.resolve(at);
    });
    this.exited = new Promise((resolve) => this.child.onExit(() => resolve(performance.now())));
  }

  type(keys: string): void {
    this.child.write(keys);
  }

  /** Types a key, and gives the ms until the next frame. */
  async delayAfter(key: string): Promise<number> {
    const pressedAt = performance.now();
    this.type(key);
    return (await this.writes()) - pressedAt;
  }

  /** Resolves with the time at which the program next writes `text`. */
  writes(text = FRAME_END): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`it never wrote ${JSON.stringify(text)}`)), 20_000);
      this.waiting = {
        text,
        resolve: (at) => {
          clearTimeout(timer);
          resolve(at);
        },
      };
    });
  }

  /** Context switches of all its threads, each second. Linux only, as is `megabytes`. */
  async wakeUps(seconds: number): Promise<number> {
    const tasks = `/proc/${this.child.pid}/task`;
    const count = (): number =>
      readdirSync(tasks).reduce(
        (sum, task) => sum + field(`${tasks}/${task}/status`, "voluntary_ctxt_switches"),
        0,
      );
    const before = count();
    await sleep(seconds * 1000);
    return (count() - before) / seconds;
  }

  megabytes(which: "VmRSS" | "VmHWM"): number {
    return (field(`/proc/${this.child.pid}/status`, which) * 1024) / 1e6;
  }

  async end(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.exited;
  }
}

const FRAME_END = "\x1b[?2026l";

export function field(file: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(readFileSync(file, "utf8"))?.[1]);
}

export const snakegame = (...args: string[]): string[] => [process.execPath, "dist/snakegame.cjs", ...args];
