import { type Level, stageOf } from "../app/campaigns/campaign.js";
import { storedDailyPuzzles } from "../app/puzzles/stored-puzzles.js";
import { buildStage, type Stage } from "../engine/stage/stage.js";
import { localeLanguage } from "../node/locale.js";
import { puzzleText } from "../text/puzzles.js";
import { Output } from "./output.js";
import { ProgressLine } from "./progress-line.js";
import { createApp } from "./terminal-app.js";

/** A day's puzzle as the menus open it: the stored one if there is one, and otherwise the generator's. */
export function dailyPuzzle(day: string): Stage {
  const output = new Output(localeLanguage());
  const app = createApp({}, output);
  const stored = storedDailyPuzzles(app).get(day);
  if (stored) return buildStage(stored);
  const progress = new ProgressLine(output);
  while (!app.puzzles.work(day)) progress.show(() => puzzleText.pleaseWait);
  progress.erase();
  return stageOf(app.puzzles.peek(day) as Level);
}
