import { FLOOR } from "../../engine/stage/board.js";
import type { Design } from "../../engine/stage/design.js";
import { buildStage } from "../../engine/stage/stage.js";
import { puzzleText } from "../../text/puzzles.js";
import type { Level } from "../campaigns/campaign.js";
import { recognise } from "../campaigns/recognise.js";
import { starsOf } from "../campaigns/stars.js";
import { stageRow } from "../gallery/stage-rows.js";
import { summaryText } from "../labels.js";
import { playLevel } from "../play/open-game.js";
import type { MenuRow } from "../screens/menu.js";
import type { Context } from "../screens/screen.js";
import type { Picture } from "../view.js";
import { dailyGrade } from "./daily-puzzle.js";
import { measurementOf } from "./measured-grades.js";
import { storedDailyPuzzles } from "./stored-puzzles.js";

/** This placeholder keeps the row's size until the puzzle has been generated. */
const BLANK: Picture = { rows: Array(9).fill(FLOOR.repeat(9)), edges: "solid" };
/** A stored puzzle that takes more work than this to grade is shown without a grade, so that the screen opens at once. */
const MOST_GRADING_WORK = 60_000;

/** Opens a day's puzzle: the stored one if there is one, and otherwise the generator's, once it has been made. */
export function openDailyPuzzle(context: Context, day: string): void {
  const open = (level: Level): void => context.open(playLevel(context, level));
  const stored = storedDailyPuzzles(context).get(day);
  if (stored) open(levelOfStored(stored));
  else context.puzzles.request(day, open);
}

/** What a list shows beside a day: its record, or that it is begun, or else its grade. */
export function dailyPuzzleStanding(
  { records }: Context,
  day: string,
  stored: ReadonlyMap<string, Design>,
): Pick<MenuRow, "value" | "stars"> {
  const design = stored.get(day);
  if (!design) return { value: puzzleText.ofGrade(dailyGrade(day)) };
  const level = levelOfStored(design);
  const [best] = records.of(level);
  return best ? { value: summaryText(best), stars: starsOf(records, level) } : { value: puzzleText.begun };
}

function levelOfStored(design: Design): Level {
  return recognise(buildStage(design));
}

export function dailyPuzzleRow(context: Context, day: string, group: string): MenuRow {
  const choose = (): void => openDailyPuzzle(context, day);
  const stored = storedDailyPuzzles(context).get(day);
  const level = stored ? levelOfStored(stored) : context.puzzles.peek(day);
  const grade = stored ? measurementOf(stored).runUpTo(MOST_GRADING_WORK).result?.grade : dailyGrade(day);
  return {
    ...(level
      ? stageRow(context, level, group, { choose })
      : { group, picture: BLANK, value: puzzleText.making, choose }),
    id: "daily-puzzle",
    label: grade ? puzzleText.dailyOfGrade(grade) : puzzleText.today,
    detail: () => puzzleText.dailyMeans,
  };
}
