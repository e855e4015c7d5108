// matches.ts bundles this file against the current source and against a release's, so it uses only what both have.
import { readFileSync } from "node:fs";
import { rivalDriver } from "../src/autopilot/rivals/rivals.js";
import { seatPlayers } from "../src/engine/stage/seating.js";
import type { Stage } from "../src/engine/stage/stage.js";
import { newWorld, stepWorld } from "../src/engine/step.js";
import { isPlaying, type Move, type World } from "../src/engine/world.js";
import { parseStage } from "../src/formats/stage/stage-file.js";

const TICKS = 150;

export interface Tick {
  readonly world: World;
  readonly moves: readonly Move[];
}

/** The ticks of a match of four, for as long as they all play. */
export function fourAlive(stage: Stage): Tick[] {
  const drivers = (["normal", "hard", "normal", "hard"] as const).map((name) => rivalDriver(name, 1));
  const ticks: Tick[] = [];
  let world = newWorld(seatPlayers(stage, 4), 1);
  while (world.tick < TICKS && world.snakes.every(isPlaying)) {
    const moves = drivers.map((driver, seat) => driver.move(world, seat));
    ticks.push({ world, moves });
    world = stepWorld(world, moves);
  }
  return ticks;
}

export function arenaTicks(): Tick[] {
  return [1, 2, 3, 4].flatMap((arena) =>
    fourAlive(parseStage(readFileSync(`stages/arena/${arena}.toml`, "utf8"))),
  );
}

export function playRules({ world, moves }: Tick): void {
  stepWorld(world, moves);
}

/** The rival that thinks the longest. */
const HARD = rivalDriver("hard", 1);

export function playWithRivals(tick: Tick): void {
  for (const seat of [1, 2, 3]) HARD.move(tick.world, seat);
  playRules(tick);
}
