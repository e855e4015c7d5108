import { existsSync } from "node:fs";
import { CAMPAIGNS } from "../src/app/campaigns/campaign.js";
import { autopilot } from "../src/autopilot/autopilot.js";
import { newGame, step } from "../src/engine/step.js";
import { formatStage } from "../src/formats/stage/stage-file.js";
import { room } from "./boards.js";
import { median, medianAndWorst, report, rounded, sleep, slope } from "./figures.js";
import { releaseBuild } from "./release.js";
import { scratchFile, snakegame, TimedProgram } from "./timed-program.js";

const NSNAKE = ["/usr/games/nsnake", "/usr/bin/nsnake"].find(existsSync);
export const ARROWS = { up: "\x1b[A", right: "\x1b[C", down: "\x1b[B", left: "\x1b[D" };
const NO_ITEMS = { items: { growth: 0, poison: 0, life: 0 } };

export async function launch(): Promise<void> {
  const untilItWrites = async (command: string[], text?: string): Promise<number> => {
    const program = new TimedProgram(command);
    const at = await program.writes(text);
    await program.end();
    return at - program.startedAt;
  };
  const times = {
    node: [] as number[],
    title: [] as number[],
    play: [] as number[],
    nsnake: [] as number[],
    release: [] as number[],
  };
  const release = releaseBuild();
  for (let run = 0; run < 41; run++) {
    const node = new TimedProgram([process.execPath, "-e", "0"]);
    times.node.push((await node.exited) - node.startedAt);
    times.title.push(await untilItWrites(snakegame()));
    times.play.push(await untilItWrites(snakegame("play", "classic")));
    if (release) times.release.push(await untilItWrites([process.execPath, `${release}/snakegame.cjs`]));
    if (NSNAKE) times.nsnake.push(await untilItWrites([NSNAKE], "Arcade"));
  }
  const node = median(times.node);
  const figure = (all: number[]): string => `${rounded(median(all) / node)} x (${rounded(median(all))} ms)`;
  report("node -e 0", `${rounded(node)} ms`);
  report("launch to the title", figure(times.title), "2.5");
  report("launch to play classic", figure(times.play), "2.5");
  if (release) report("  the release, to the title", figure(times.release));
  if (NSNAKE) report("  nsnake", figure(times.nsnake));
}

/** Presses the autopilot's keys in classic/4, at the default speed, at varying moments between ticks. */
export async function play(): Promise<void> {
  const ticks = 100;
  const program = new TimedProgram(snakegame("play", "classic/4", "--seed", "1"));
  await program.writes();
  program.type(" ");
  await program.writes();
  const firstRead = program.reads.length;
  const delays: number[] = [];
  for (let game = newGame(CAMPAIGNS[0].stage(3), 1); game.tick < ticks; ) {
    const move = autopilot(game);
    await sleep(20 + ((game.tick * 137) % 400));
    if (move && move !== game.heading) delays.push(await program.delayAfter(ARROWS[move]));
    await program.writes();
    game = step(game, move);
  }
  const bytes = program.reads.slice(firstRead).reduce((sum, read) => sum + read.bytes, 0);
  report("a turn key until it shows", medianAndWorst(delays), "5");
  report("bytes a tick, 30 x 30", rounded(bytes / ticks), "110");
  await program.end();
  if (NSNAKE) await playNsnake(NSNAKE);
}

async function playNsnake(nsnake: string): Promise<void> {
  const program = new TimedProgram([nsnake]);
  for (const key of ["", "\r"]) {
    program.type(key);
    await sleep(500);
  }
  const firstRead = program.reads.length;
  await sleep(20_000);
  const reads = program.reads.slice(firstRead);
  const ticks = reads.filter(({ at }, index) => at - (reads[index - 1]?.at ?? 0) > 30).length;
  report("  nsnake, bytes a redraw", rounded(reads.reduce((sum, read) => sum + read.bytes, 0) / ticks));
  await program.end();
}

export async function drift(): Promise<void> {
  for (const [side, columns, rows] of [
    [30, 80, 24],
    [256, 300, 140],
  ] as const) {
    const stage = scratchFile("loop.toml", formatStage(room(side, side === 30 ? 15 : 150, NO_ITEMS)));
    const program = new TimedProgram(snakegame("play", stage, "--speed", "wild"), columns, rows);
    await program.writes();
    program.type(" ");
    await program.writes();
    await reportDrift(program, `${side} x ${side}`);
  }
}

/** Times the next 200 frames of a game at `wild`, and ends it. */
export async function reportDrift(program: TimedProgram, what: string): Promise<void> {
  const times: number[] = [];
  while (times.length < 200) times.push(await program.writes());
  const worst = Math.max(...times.slice(1).map((at, index) => Math.abs(at - (times[index] as number) - 90)));
  report(
    `drift at wild, ${what}`,
    `${Math.abs((slope(times) / 90 - 1) * 100).toFixed(4)}%, worst tick ${rounded(worst)} ms off`,
    "0.1%",
  );
  await program.end();
}

export async function idle(): Promise<void> {
  const [menu, paused] = [new TimedProgram(snakegame()), new TimedProgram(snakegame("play", "classic"))];
  const programs = Object.entries({
    "in a menu": menu,
    "while paused": paused,
    ...(NSNAKE && { "in nsnake's menu": new TimedProgram([NSNAKE]) }),
  });
  await paused.writes();
  paused.type(" ");
  await sleep(1200);
  paused.type("p");
  await sleep(500);
  // V8 collects garbage some seconds after a launch, so the first 20 s are reported apart from the next.
  const measure = (): Promise<number[]> => Promise.all(programs.map(([, program]) => program.wakeUps(20)));
  const [firstRates, rates] = [await measure(), await measure()];
  for (const [index, [where, program]] of programs.entries()) {
    report(`wake-ups a second ${where}`, `${rounded(firstRates[index] as number)} in the first 20 s`);
    report("  in the next 20 s", rounded(rates[index] as number), index < 2 ? "0" : "");
    await program.end();
  }
}

/** Even the fastest speed needs half an hour for this many ticks, so each of the command's timers is made to fire at once. */
const HURRY = `
  let now = 0;
  process.uptime = () => now / 1000;
  globalThis.setTimeout = (callback, ms) => setImmediate(() => { now += ms; callback(); });
  globalThis.clearTimeout = clearImmediate;`;

export async function memory(): Promise<void> {
  const [node, ...args] = snakegame(
    "play",
    scratchFile("loop.toml", formatStage(room(30, 15, NO_ITEMS))),
    "--speed",
    "wild",
  );
  const program = new TimedProgram([node as string, "--require", scratchFile("hurry.cjs", HURRY), ...args]);
  await program.writes();
  program.type(" ");
  const samples: string[] = [];
  for (const ticks of [10_000, 25_000, 50_000, 75_000, 100_000]) {
    while (program.frames < ticks) await program.writes();
    samples.push(rounded(program.megabytes("VmRSS")));
  }
  report("peak memory over 100,000 ticks", `${rounded(program.megabytes("VmHWM"))} MB`, "80");
  report("  at 10, 25, 50, 75 and 100 thousand", samples.join(", "), "flat");
  await program.end();
}
