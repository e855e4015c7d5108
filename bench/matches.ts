import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { buildStage } from "../src/engine/stage/stage.js";
import { room } from "./boards.js";
import { median, msOf, percentile, report, rounded } from "./figures.js";
import * as here from "./four-snakes.js";
import { releaseBuild, SECOND_RELEASE } from "./release.js";

type FourSnakes = typeof here;

export async function matches(): Promise<void> {
  const release = releaseBuild(SECOND_RELEASE);
  const builds = await Promise.all([".", ...(release ? [`${release}/..`] : [])].map(bundledIn));
  compare("a four-snake tick, microseconds", builds, "playRules", 50);
  compare("the same with three hard rivals", builds, "playWithRivals", 1);
  report("that on an arena, ms", spread(here.arenaTicks()), "5");
  const lasting = { items: { growth: 3, poison: 0, life: 0 } };
  report("that on 256 x 256, ms", spread(here.fourAlive(buildStage(room(256, 15, lasting)))));
}

/** Bundles and loads four-snakes.ts against the project's source in `folder`. */
async function bundledIn(folder: string): Promise<FourSnakes> {
  const contents = readFileSync("bench/four-snakes.ts", "utf8");
  const { outputFiles } = await build({
    stdin: { contents, loader: "ts", resolveDir: resolve(folder, "bench") },
    bundle: true,
    format: "esm",
    platform: "node",
    loader: { ".toml": "text" },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
}

/** Compares two builds by CPU time. They take turns, so that other programs hardly change the ratio. */
function compare(
  what: string,
  builds: readonly FourSnakes[],
  work: "playRules" | "playWithRivals",
  laps: number,
): void {
  const timers = builds.map((built) => {
    const ticks = built.arenaTicks();
    const run = (): void => {
      for (let lap = 0; lap < laps; lap++) ticks.forEach(built[work]);
    };
    return () => cpuMicroseconds(run) / (laps * ticks.length);
  });
  const rounds = Array.from({ length: 21 }, () => timers.map((timer) => timer()));
  const [now, then] = timers.map((_, which) => median(rounds.map((round) => round[which] as number)));
  report(what, rounded(now as number));
  if (now && then)
    report(`  as a part of ${SECOND_RELEASE}'s`, `${rounded(now / then)} (${rounded(then)})`, "0.6");
}

function cpuMicroseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** After a run to warm up. */
function spread(ticks: readonly here.Tick[]): string {
  ticks.forEach(here.playWithRivals);
  const times = ticks.map((tick) => msOf(() => here.playWithRivals(tick)));
  return `${rounded(median(times))}, 99th percentile ${rounded(percentile(times, 0.99))}`;
}
