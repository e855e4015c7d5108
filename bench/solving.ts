import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Game } from "../src/engine/game.js";
import { DIRECTIONS, opposite } from "../src/engine/grid.js";
import { type Goals, plainDesign } from "../src/engine/stage/design.js";
import { newGame, step } from "../src/engine/step.js";
import { parseStoredStage } from "../src/formats/stage/stored-stage.js";
import { formatStage } from "../src/formats/wire/stage-text.js";
import { report, rounded, timed } from "./figures.js";
import { scratchFile } from "./timed-program.js";

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/**
 * A breadth-first search with as small a key as the hard puzzles allow. The tests' plain search is more careful,
 * and slower.
 */
function plainSearch(start: Game): void {
  const { width, doors, plates } = start.stage;
  const goals = start.stage.mission as Goals;
  const cycle = doors && plates.length === 0 ? 2 * doors.period : 1;
  const seen = new Set<string>();
  const queue = [start];
  for (const game of queue) {
    for (const direction of DIRECTIONS) {
      if (direction === opposite(game.heading)) continue;
      const next = step(game, direction);
      if (next.status === "cleared") return;
      if (next.status === "dead") continue;
      const { snake, items, heading, score, tick } = next;
      const cells = [...snake, ...items.map(({ at }) => at)].map(([x, y]) => y * width + x);
      const key = `${cells} ${heading} ${Math.min(score.gates, goals.gates)} ${score.bestLength >= goals.length} ${tick % cycle}`;
      if (seen.size < seen.add(key).size) queue.push(next);
    }
  }
}

function runSolve(...targets: string[]): { text: string; megabytes: number } {
  const { stdout, stderr } = spawnSync(process.execPath, [
    "--import",
    REPORT_PEAK,
    "dist/snakegame.cjs",
    "solve",
    "--lang=en",
    ...targets,
  ]);
  const text = String(stdout)
    .replace(/^ *[URDL]+\n/gm, "")
    .replace(/^.*?: /, "")
    .replace(/\n */g, "; ");
  return { text, megabytes: Number(/\d+$/.exec(String(stderr).trim())?.[0]) / 1024 };
}

/** The largest board, open, with a long snake and as many items as a stage may have. */
function largestStage(snakeLength: number): string {
  const rows = Array.from({ length: 256 }, (_, y) => {
    if (y === 1) return `${"o".repeat(snakeLength - 1)}>`.padEnd(256, ".");
    return (y % 5 === 4 && y < 250 ? `${".".repeat((y * 97) % 256)}+` : "").padEnd(256, ".");
  });
  const items = { growth: 0, poison: 0, life: 0, most: 50 };
  const mission = { length: 0, growth: 50, poison: 0, gates: 0, ticks: 0 };
  return formatStage({ ...plainDesign("largest", rows), items, mission });
}

export function solving(): void {
  const saved = (text: string, number: number): string => scratchFile(`${number}.toml`, text);
  const puzzles: { stage: string }[] = JSON.parse(readFileSync("test/fixtures/hard-puzzles.json", "utf8"));
  const files = puzzles.map(({ stage }, number) => saved(stage, number));
  const solveMs = (targets: string[]): number =>
    timed(() => spawnSync(process.execPath, ["dist/snakegame.cjs", "solve", ...targets]));
  const together = solveMs(files);
  const apart = files.reduce((sum, file) => sum + solveMs([file]), 0);
  const began = performance.now();
  for (const { stage } of puzzles) plainSearch(newGame(parseStoredStage(stage), 0));
  const plainMs = performance.now() - began;
  report("A plain search of the hard puzzles", `${rounded(plainMs)} ms`);
  report("solve, in one launch", `${rounded(together)} ms, ${rounded(plainMs / together)} times`);
  report(
    "solve, in a launch each",
    `${rounded(apart)} ms, ${rounded(plainMs / apart)} times`,
    "25, toward 100",
  );

  const long = { "adventure/10": "adventure/10", "adventure/5": "adventure/5", "course/5": "course/5" };
  const large = {
    "256 x 256": saved(largestStage(3), 8),
    "256 x 256, length 250": saved(largestStage(250), 9),
  };
  for (const [name, target] of Object.entries({ ...long, ...large })) {
    const start = performance.now();
    const { text, megabytes } = runSolve(target);
    report(
      `solve ${name}`,
      `${rounded((performance.now() - start) / 1000)} s, ${rounded(megabytes)} MB: ${text}`,
      "500 MB",
    );
  }
}
