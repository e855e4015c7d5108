import { ARENAS } from "../src/app/campaigns/campaign.js";
import { rivalDriver } from "../src/autopilot/rivals/rivals.js";
import { Play } from "../src/engine/play.js";
import { NO_GOALS, plainDesign } from "../src/engine/stage/design.js";
import { seatPlayers } from "../src/engine/stage/seating.js";
import { newWorld } from "../src/engine/step.js";
import { formatStage } from "../src/formats/stage/stage-file.js";
import { medianAndWorst, report, sleep } from "./figures.js";
import { ARROWS, reportDrift } from "./terminal.js";
import { scratchFile, snakegame, TimedProgram } from "./timed-program.js";

const PLAYERS = ["human", "hard", "hard", "hard"];
const COUNTDOWN_FRAMES = 4;

async function started(...args: string[]): Promise<TimedProgram> {
  const program = new TimedProgram(snakegame("match", ...args, ...PLAYERS));
  while (program.frames < COUNTDOWN_FRAMES) await program.writes();
  return program;
}

/** A person against three hard rivals, in the terminal. */
export async function versus(): Promise<void> {
  const delays: number[] = [];
  for (const seed of [1, 2, 3]) delays.push(...(await turnDelays(seed)));
  report("a turn key until it shows, four snakes", medianAndWorst(delays), "5");
  // Each snake has its own lane that wraps round the edge, so that all four survive with no key pressed.
  const lane = [".".repeat(21), ".".repeat(21), "oo>".padEnd(21, "."), ".".repeat(21), "X".repeat(21)];
  const design = plainDesign("lanes", [...lane, ...lane, ...lane, ...lane]);
  const rules = { mission: { ...NO_GOALS, growth: 999 }, items: { growth: 3, poison: 0, life: 20 } };
  const stage = scratchFile("lanes.toml", formatStage({ ...design, ...rules, edges: "wrap", snakes: 4 }));
  await reportDrift(await started(stage, "--speed", "wild", "--seed", "1"), "four snakes");
}

/**
 * Times how long turns take to show. A copy of the match is simulated to find the keys that keep the person alive.
 * It ends at their first gate, after which the key queue may rightly ignore a key, and the two matches would
 * differ.
 */
async function turnDelays(seed: number): Promise<number[]> {
  const program = await started("arena/1", "--speed", "brisk", "--seed", String(seed));
  const hard = rivalDriver("hard", seed);
  const play = new Play(newWorld(seatPlayers(ARENAS.stage(0), 4), seed), [hard, hard, hard, hard]);
  const delays: number[] = [];
  for (; play.goesOnTo(60); play.tick()) {
    const [person] = play.world.snakes;
    if (person?.status !== "playing" || person.passedAt !== null) break;
    const move = hard.move(play.world, 0);
    await sleep(20 + ((play.world.tick * 137) % 170));
    if (move && move !== person.heading) delays.push(await program.delayAfter(ARROWS[move]));
    await program.writes();
  }
  await program.end();
  return delays;
}
