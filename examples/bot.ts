// A bot that searches ahead with the game's own rules, so gates, doors, plates and wrapping edges need no code here.
//
//     snakegame sim course --bot "node bot.ts" --games 20
//
// It trusts one guess at where later items and gates will appear: trying several is a place to start improving it.
// Node runs TypeScript from 22.18 on; with an older one, use "npx tsx bot.ts".
import { createInterface } from "node:readline";
import { type Direction, type Game, gameFromState, type StageJson, step } from "snakegame";

const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
/** The search looks this many ticks ahead. Beyond that, random items and gates make a plan unreliable. */
const HORIZON = 40;
/** A snake that is shorter than this dies if it eats poison. */
const SPARE_LENGTH = 4;

/** How much of the mission a game has done, as seen from now. Time passes by itself, and so does not count. */
function progress({ mission }: StageJson, now: Game, { score }: Game): number {
  if (mission === "endless") return score.length;
  const wantedLength = now.score.bestLength < mission.length ? mission.length : SPARE_LENGTH;
  return (
    Math.min(score.length, wantedLength) +
    Math.min(score.growth, mission.growth) +
    Math.min(score.gates, mission.gates) +
    // Poison counts twice, to outweigh the cell of length that it costs.
    Math.min(score.poison, mission.poison) * 2
  );
}

/** Whether the snake can stay alive for so many ticks, depth first. */
function survives(game: Game, ticks: number, budget = { steps: 2000 }): boolean {
  if (game.status !== "playing" || ticks === 0) return game.status !== "dead";
  return DIRECTIONS.some((move) => budget.steps-- > 0 && survives(step(game, move), ticks - 1, budget));
}

function isSafe(game: Game): boolean {
  return survives(game, game.score.length + 2);
}

/** Breadth first: the first move of the shortest safe way to progress, or else any safe move. */
function choose(stage: StageJson, now: Game): Direction {
  const firsts = DIRECTIONS.map((first) => ({ first, game: step(now, first) }));
  const queue = [...firsts];
  const seen = new Set<string>();
  const plates = new Set(stage.plates?.map(String));
  for (const { first, game } of queue) {
    // A cell is worth a second visit with another part of the snake on a plate: the doors ahead may differ.
    const onPlate = plates.size > 0 ? game.snake.findIndex((cell) => plates.has(String(cell))) : -1;
    const place = `${game.snake[0]} ${game.heading} ${onPlate}`;
    if (game.status === "dead" || game.tick > now.tick + HORIZON || seen.has(place)) continue;
    seen.add(place);
    if (progress(stage, now, game) > progress(stage, now, now) && isSafe(game)) return first;
    for (const move of DIRECTIONS) queue.push({ first, game: step(game, move) });
  }
  const alive = firsts.filter(({ game }) => game.status !== "dead");
  return (alive.find(({ game }) => isSafe(game)) ?? alive[0])?.first ?? now.heading;
}

let stage!: StageJson;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.stage) stage = message.stage;
  // The seed stands in for what a bot cannot know: where later items and gates will appear.
  else if (message.status === "playing") console.log(choose(stage, gameFromState(stage, message, 0)));
}
