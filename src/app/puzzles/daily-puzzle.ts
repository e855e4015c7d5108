import type { Design } from "../../engine/stage/design.js";
import type { Grade } from "../../formats/grade.js";
import { puzzleText } from "../../text/puzzles.js";
import { isDay } from "../campaigns/days.js";

/** The list starts at Sunday, as `Date` counts weekdays. */
const GRADE_BY_WEEKDAY: readonly Grade[] = [5, 1, 2, 3, 3, 4, 5];

export function dailyGrade(day: string): Grade {
  return GRADE_BY_WEEKDAY[new Date(day).getUTCDay()] as Grade;
}

/**
 * The date of a daily puzzle that was sent or stored. It is read from the name, since another release may
 * generate a different puzzle for that date.
 */
export function dayOfPuzzle({ name, pace }: Design): string | undefined {
  const day = name.en.slice(-10);
  return isDay(day) && pace === "turns" && name.en === puzzleText.dailyName(day).en ? day : undefined;
}
