import { type Summary, Tally } from "../../analysis/tally.js";
import { playOut } from "../../analysis/trial.js";
import type { Stage } from "../../engine/stage/stage.js";
import { checkText } from "../../text/check.js";
import type { Output } from "../output.js";

/** An endless or huge stage gets fewer games, not minutes. An ordinary game takes a tenth of this. */
const MS_PER_GAME = 50;
const LEAST_MS = 10_000;
const PROGRESS_MS = 250;
const ERASE_LINE = "\r\x1b[K";

export interface Trial extends Summary {
  /** The greatest length in any game. */
  readonly bestLength: number;
}

/** Lets the autopilot play seeds 0, 1, 2 and so on, with progress on a terminal. */
export function runTrial(stage: Stage, games: number, output: Output): Trial {
  const showsProgress = process.stderr.isTTY && process.env.TERM !== "dumb";
  const began = performance.now();
  const deadline = began + Math.max(LEAST_MS, games * MS_PER_GAME);
  const tally = new Tally();
  let bestLength = 0;
  let shownAt = began;
  for (let seed = 0, now = began; seed < games && now < deadline; seed++, now = performance.now()) {
    if (showsProgress && now - shownAt >= PROGRESS_MS) {
      process.stderr.write(ERASE_LINE + checkText.progress(seed + 1, games)[output.language]);
      shownAt = now;
    }
    const game = playOut(stage, seed);
    tally.add(game);
    bestLength = Math.max(bestLength, game.score.bestLength);
  }
  if (shownAt > began) process.stderr.write(ERASE_LINE);
  return { ...tally.summary(), bestLength };
}
