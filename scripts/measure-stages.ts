// Prints the table in docs/autopilot.md:
//   npx esbuild scripts/measure-stages.ts --bundle --platform=node | node - FIRST_SEED GAMES
import { readdirSync, readFileSync } from "node:fs";
import { DEFAULT_MAX_TICKS, Tally } from "../src/analysis/tally.js";
import { playOut } from "../src/analysis/trial.js";
import { autopilot } from "../src/autopilot/autopilot.js";
import type { Game } from "../src/engine/game.js";
import { Random, seedRandom } from "../src/engine/random.js";
import { GOALS } from "../src/engine/stage/design.js";
import type { Stage } from "../src/engine/stage/stage.js";
import { newGame, step } from "../src/engine/step.js";
import { parseStage } from "../src/formats/stage/stage-file.js";

const MISSES_ONE_TURN_IN = 20;
const [firstSeed = 0, games = 1000] = process.argv.slice(2).map(Number);

/** The autopilot with a player's fingers: now and then a turn comes too late for its tick. */
function playClumsily(stage: Stage, seed: number): Game {
  const fingers = new Random(seedRandom(~seed));
  let game = newGame(stage, seed);
  while (game.status === "playing" && game.tick < DEFAULT_MAX_TICKS) {
    const turn = autopilot(game);
    game = step(game, turn && fingers.below(MISSES_ONE_TURN_IN) > 0 ? turn : null);
  }
  return game;
}

function measure(stage: Stage, play: typeof playClumsily): { rate: string; median: number | null } {
  const tally = new Tally();
  for (let game = 0; game < games; game++) tally.add(play(stage, firstSeed + game));
  const { cleared, medianTicks } = tally.summary();
  return { rate: `${((100 * cleared) / games).toFixed(1)}%`, median: medianTicks };
}

console.log(
  "| Stage | Name | Mission | Cleared | Median ticks | Cleared clumsily |\n|---|---|---|--:|--:|--:|",
);
for (const campaign of ["classic", "course"]) {
  for (let number = 1; number <= readdirSync(`stages/${campaign}`).length; number++) {
    const id = `${campaign}/${number}`;
    const stage = parseStage(readFileSync(`stages/${id}.toml`, "utf8"));
    const { mission } = stage;
    const goals = mission === "endless" ? mission : GOALS.map((goal) => mission[goal] || "-").join(" ");
    const { rate, median } = measure(stage, playOut);
    console.log(
      `| \`${id}\` | ${stage.name} | ${goals} | ${rate} | ${median} | ${measure(stage, playClumsily).rate} |`,
    );
  }
}
