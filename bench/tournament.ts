import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { median, report, rounded } from "./figures.js";
import { field, scratchFolder, snakegame } from "./timed-program.js";

const PYTHON = process.env.PYTHON ?? "python3";
const ROUNDS = 3;

/** Whole runs of `tournament --out`, between copies of the example bot. */
export async function tournament(): Promise<void> {
  if (availableParallelism() < 2) report("a tournament on two cores", "skipped, as there is one");
  else await twoCores();
  await fortyBots();
}

/** The two bots of a game think at once, so one job alone may use a second core. Only `taskset` holds it to one. */
async function twoCores(): Promise<void> {
  const ways = [
    { cores: "0", jobs: 1, seconds: [] as number[] },
    { cores: "0,1", jobs: 1, seconds: [] as number[] },
    { cores: "0,1", jobs: 2, seconds: [] as number[] },
  ];
  for (let round = 0; round < ROUNDS; round++)
    for (const { cores, jobs, seconds } of ways) {
      const start = performance.now();
      await once(begin(["taskset", "-c", cores], 5, 10, jobs), "exit");
      seconds.push((performance.now() - start) / 1000);
    }
  const [oneCore = 0, oneJob = 0, both = 0] = ways.map(({ seconds }) => median(seconds));
  const times = `100 games in ${rounded(oneCore)} s and ${rounded(both)} s`;
  report("a tournament, two cores against one", `${rounded(oneCore / both)} x (${times})`, "1.5");
  report("  two jobs against one, on two cores", `${rounded(oneJob / both)} x`);
}

async function fortyBots(): Promise<void> {
  const child = begin([], 40, 2, 2);
  const samples: number[] = [];
  const timer = setInterval(() => samples.push(megabytesUnder(child.pid as number)), 200);
  await once(child, "exit");
  clearInterval(timer);
  const quarters = [0, 1, 2, 3].map((part) =>
    median(samples.slice((part * samples.length) / 4, ((part + 1) * samples.length) / 4)),
  );
  const figure = `${quarters.map(rounded).join(", ")}; at most ${rounded(Math.max(...samples))}`;
  report("40 bots, MB in each quarter of the run", figure, "level");
}

function begin(prefix: readonly string[], bots: number, games: number, jobs: number): ChildProcess {
  const players = Array.from({ length: bots }, (_, index) => `bot${index + 1}=bot:${PYTHON} examples/bot.py`);
  const options = ["--games", String(games), "--jobs", String(jobs), "--seed", "1", "--out", scratchFolder()];
  const [program, ...words] = [...prefix, ...snakegame("tournament", "arena/1", ...players, ...options)];
  return spawn(program as string, words, { stdio: ["ignore", "ignore", "inherit"] }).on("exit", (status) => {
    if (status !== 0) throw new Error(`the tournament ended with status ${status}`);
  });
}

/** The resident memory of a process and all its descendants: here the command, its workers and their bots. */
function megabytesUnder(pid: number): number {
  try {
    const own = (field(`/proc/${pid}/status`, "VmRSS") * 1024) / 1e6 || 0;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return [...children].reduce((sum, each) => sum + megabytesUnder(Number(each)), own);
  } catch {
    // The process has ended in the meantime.
    return 0;
  }
}
