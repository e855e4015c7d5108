import { ARENAS } from "../src/app/campaigns/arenas.js";
import { rivalDriver } from "../src/autopilot/rivals/rivals.js";
import { Play } from "../src/engine/play.js";
import { seatPlayers } from "../src/engine/stage/seating.js";
import { buildStage, type Stage } from "../src/engine/stage/stage.js";
import { newWorld, stepWorld } from "../src/engine/step.js";
import { isPlaying, type World } from "../src/engine/world.js";
import { room } from "./boards.js";
import { median, percentile, report, rounded, timed } from "./figures.js";

const TICKS = 150;

export function matches(): void {
  const arenas = Array.from({ length: ARENAS.size }, (_, index) => fourAlive(ARENAS.stage(index)));
  const worlds = arenas.flat();
  const stepAll = (): void => {
    for (const game of arenas)
      for (const [tick, { snakes }] of game.slice(1).entries())
        stepWorld(
          game[tick] as World,
          snakes.map(({ move }) => move),
        );
  };
  report(
    "a four-snake tick, microseconds",
    rounded((1000 * timed(stepAll, 51)) / (worlds.length - arenas.length)),
  );
  report("three rivals' moves on an arena, ms", thinking(worlds), "5");
  const lasting = { items: { growth: 3, poison: 0, life: 0 } };
  report("the same on 256 x 256, ms", thinking(fourAlive(buildStage(room(256, 15, lasting)))));
}

/** The states of a match of four, for as long as they all play. */
function fourAlive(stage: Stage): World[] {
  const drivers = (["normal", "hard", "normal", "hard"] as const).map((name) => rivalDriver(name, 1));
  const play = new Play(newWorld(seatPlayers(stage, 4), 1), drivers);
  const worlds: World[] = [];
  for (; play.goesOnTo(TICKS) && play.world.snakes.every(isPlaying); play.tick()) worlds.push(play.world);
  return worlds;
}

/** Three of `hard`, which thinks the longest, after a run to warm up. */
function thinking(worlds: readonly World[]): string {
  const hard = rivalDriver("hard", 1);
  const think = (world: World): number => {
    const start = performance.now();
    for (const seat of [1, 2, 3]) hard.move(world, seat);
    return performance.now() - start;
  };
  worlds.forEach(think);
  const times = worlds.map(think);
  return `${rounded(median(times))}, 99th percentile ${rounded(percentile(times, 0.99))}`;
}
