import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import type { ProcessEnd } from "../text/commands/bots.js";
import { adoptGroup, HAS_GROUPS, killGroup } from "./process-groups.js";

/** How long to wait for the rest of a killed bot's standard error. */
const LAST_WORDS_MS = 500;
const MAX_HELD_ERRORS = 64 * 1024;
const MAX_LINE_LENGTH = 1000;
const MAX_UNREAD_BYTES = 8 * 1024 * 1024;

export interface BotSettings {
  /** The working folder of the bot's command. By default it is this process's. */
  readonly folder?: string;
  /**
   * Whether the bot's standard error is collected in `heldErrors`. Otherwise it goes to this process's standard
   * error.
   */
  readonly holdsErrors: boolean;
}

/**
 * A bot's child process, which reads and writes lines. However the run ends, neither it nor anything that it started
 * is left running.
 */
export class BotProcess {
  readonly heldErrors = { text: "", isCut: false };
  private readonly child: ChildProcessByStdio<Writable, Readable, Readable | null>;
  /** Resolves when the process ends. */
  private readonly exit: Promise<ProcessEnd>;
  private unread = "";
  private hasEnded = false;
  private wake: (() => void) | undefined;

  constructor(command: string, { folder, holdsErrors }: BotSettings) {
    const child = spawn(command, {
      cwd: folder,
      shell: true,
      detached: HAS_GROUPS,
      // On Windows this gives the bot its own console, so that the user's Ctrl-C does not reach it and look like a
      // crash. This process kills it instead.
      windowsHide: holdsErrors,
      stdio: ["pipe", "pipe", holdsErrors ? "pipe" : "inherit"],
    }) as BotProcess["child"];
    this.child = child;
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.hold(text));
    // The output is always read, or a bot that prints as it finishes would block on a full pipe.
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (this.unread.length <= MAX_LINE_LENGTH) this.unread += text;
      this.wake?.();
    });
    this.exit = new Promise((resolve) => {
      child.on("exit", (code, signal) => resolve(code ?? String(signal)));
      child.on("error", (error) => resolve(error.message));
    });
    child.stdout.on("close", async () => {
      await this.exit;
      this.hasEnded = true;
      this.wake?.();
    });
    // A bot that is gone is reported when its answer is due.
    child.stdin.on("error", () => {});
    adoptGroup(child);
  }

  /** Whether it has left a great deal of its input unread. */
  get hasUnreadBacklog(): boolean {
    return this.child.stdin.writableLength > MAX_UNREAD_BYTES;
  }

  get hasLine(): boolean {
    return this.unread.includes("\n") || this.unread.length > MAX_LINE_LENGTH;
  }

  tell(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  /** Its next line, or undefined if it ends or takes longer than this. A line that is far too long is cut short. */
  async nextLine(ms: number): Promise<string | undefined> {
    const arrival = new Promise<void>((resolve) => {
      this.wake = () => (this.hasLine || this.hasEnded) && resolve();
      this.wake();
    });
    await within(ms, arrival);
    if (!this.hasLine) return undefined;
    const [line = ""] = this.unread.split("\n", 1);
    this.unread = this.unread.slice(line.length + 1);
    return line;
  }

  /** How it ended, if it does so within this time. */
  endsWithin(ms: number): Promise<ProcessEnd | undefined> {
    return within(ms, this.exit);
  }

  endInput(): void {
    this.child.stdin.end();
  }

  /** Kills the bot. When the promise has settled, `heldErrors` is complete. */
  async kill(): Promise<void> {
    const { stdin, stdout, stderr } = this.child;
    killGroup(this.child);
    if (stderr) await within(LAST_WORDS_MS, finished(stderr)).catch(() => {});
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
  }

  private hold(text: string): void {
    const all = this.heldErrors.text + text;
    this.heldErrors.isCut ||= all.length > MAX_HELD_ERRORS;
    this.heldErrors.text = all.slice(-MAX_HELD_ERRORS);
  }
}

/** What a promise gives, or undefined if it takes too long. */
function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  if (ms === Number.POSITIVE_INFINITY) return promise;
  return new Promise((resolve, reject) => {
    // After the process is resumed from Ctrl-Z the timer is overdue. `setImmediate` lets waiting input be read first.
    const timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
