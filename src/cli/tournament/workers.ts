import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { HAS_GROUPS } from "../../node/process-groups.js";
import type { ProcessEnd } from "../../text/commands/bots.js";
import { tournamentText } from "../../text/commands/tournament.js";
import { Problem } from "../../text/problem.js";
import type { ScheduledGame } from "./schedule.js";
import { type PlayedGame, WORKER, type WorkerMessage, type WorkerSetup } from "./worker.js";

type Batches = Generator<ScheduledGame[]>;

/** The processes that play a tournament's games. */
export class Workers {
  private readonly workerSetup: WorkerSetup;
  private readonly running = new Set<ChildProcess>();
  private isStopped = false;

  constructor(workerSetup: WorkerSetup) {
    this.workerSetup = workerSetup;
  }

  /** Plays all the batches, `jobs` at a time, and calls `take` with each game as it ends. */
  async play(batches: Batches, jobs: number, take: (game: PlayedGame) => void): Promise<void> {
    const runs: Promise<void>[] = [];
    for (let job = 0; job < jobs; job++) {
      const { value: first } = batches.next();
      if (first) runs.push(this.runWorker(first, batches, take));
    }
    await Promise.all(runs).finally(() => this.stop());
  }

  /** Once this has settled, no worker and no bot is left. */
  async stop(): Promise<void> {
    this.isStopped = true;
    const exits = [...this.running].map((worker) => once(worker, "exit"));
    for (const worker of this.running) if (worker.connected) worker.disconnect();
    await Promise.allSettled(exits);
  }

  /** One worker plays this batch, and then takes the next until there is none. */
  private runWorker(
    first: ScheduledGame[],
    batches: Batches,
    take: (game: PlayedGame) => void,
  ): Promise<void> {
    // The worker gets its own process group, so the terminal's Ctrl-C does not reach it and cannot be
    // mistaken for a bot's crash. On Windows, a hidden console does the same.
    const worker = spawn(
      process.execPath,
      [...process.execArgv, process.argv[1] as string, "tournament", WORKER],
      {
        detached: HAS_GROUPS,
        windowsHide: true,
        serialization: "advanced",
        stdio: ["ignore", "ignore", "ignore", "ipc"],
      },
    );
    this.running.add(worker);
    return new Promise((resolve, reject) => {
      const fail = (how: ProcessEnd): void => {
        this.running.delete(worker);
        if (!this.isStopped) reject(new Problem(tournamentText.workerEnded(how)));
      };
      worker.on("exit", (code, signal) => fail(signal ?? (code as number)));
      worker.on("error", (error) => fail(error.message));
      worker.on("message", (message: WorkerMessage) => {
        if (this.isStopped) return;
        try {
          if (message !== "idle") return take(message);
          const { value: next } = batches.next();
          if (next) worker.send(next);
          else resolve();
        } catch (error) {
          reject(error);
        }
      });
      worker.send(this.workerSetup);
      worker.send(first);
    });
  }
}
