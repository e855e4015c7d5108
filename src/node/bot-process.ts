import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { type Direction, isDirection } from "../engine/grid.js";
import { botText } from "../text/cli.js";
import { Problem } from "../text/problem.js";
import { quoted } from "../text/text.js";
import { onEndingSignal } from "./signals.js";

const PATIENCE_S = 5;
/** How long a bot has to finish by itself once its input ends. */
const FAREWELL_MS = 1000;
const MAX_ANSWER_LENGTH = 1000;
const MAX_UNREAD_BYTES = 8 * 1024 * 1024;

/** Another program that steers. However the run ends, neither it nor anything that it started is left behind. */
export class BotProcess {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly chunks: AsyncIterator<string>;
  /** Says how it ended. */
  private readonly exit: Promise<string>;
  private unread = "";

  constructor(command: string) {
    // In a process group of its own, so that the shell's children can be ended with it.
    const child = spawn(command, {
      shell: true,
      detached: process.platform !== "win32",
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.child = child;
    this.chunks = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
    this.exit = new Promise((resolve) => {
      child.on("exit", (status, signal) => resolve(signal ?? `status ${status}`));
      child.on("error", (error) => resolve(error.message));
    });
    // A bot that is gone is reported when its answer is due.
    child.stdin.on("error", () => {});
    process.on("exit", this.kill);
    onEndingSignal((status) => process.exit(status));
  }

  tell(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  async answer(): Promise<Direction | null> {
    if (this.child.stdin.writableLength > MAX_UNREAD_BYTES) throw new Problem(botText.deaf);
    const line = await within(PATIENCE_S * 1000, this.readLine());
    if (line === undefined) {
      // Something that it started may hold its output open.
      const how = await within(0, this.exit);
      throw new Problem(how ? botText.exited(how) : botText.silent(PATIENCE_S));
    }
    const answer = line.trim();
    if (isDirection(answer)) return answer;
    if (answer !== "") throw new Problem(botText.nonsense(quoted(answer)));
    return null;
  }

  /** Lets it finish, as it may have results of its own to write. */
  async dismiss(): Promise<void> {
    this.child.stdin.end();
    await within(FAREWELL_MS, this.exit);
  }

  readonly kill = (): void => {
    const { pid, exitCode, stdin, stdout } = this.child;
    process.off("exit", this.kill);
    try {
      if (pid && process.platform !== "win32") process.kill(-pid, "SIGKILL");
      // Windows soon gives the number of an ended process to another.
      else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // It has ended by itself.
    }
    stdin.destroy();
    stdout.destroy();
  };

  private async readLine(): Promise<string> {
    while (!this.unread.includes("\n")) {
      if (this.unread.length > MAX_ANSWER_LENGTH) throw new Problem(botText.nonsense(quoted(this.unread)));
      const { done, value } = await this.chunks.next();
      if (done) throw new Problem(botText.exited(await this.exit));
      this.unread += value;
    }
    const line = this.unread.slice(0, this.unread.indexOf("\n"));
    this.unread = this.unread.slice(line.length + 1);
    return line;
  }
}

/** What a promise gives, or undefined if it takes too long. */
function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
