import type { Design } from "../../engine/stage/design.js";
import type { Context } from "../screens/screen.js";
import { dayOfPuzzle } from "./daily-puzzle.js";

/**
 * A cache whose keys are entries of `Records.dates`. An entry stays the same object while its file exists.
 */
const designs = new WeakMap<object, Design | undefined>();

/** The puzzles that have a record and are not built in, the most recently solved first. */
export function solvedPuzzles({ records }: Context): Design[] {
  return records.dates().flatMap((entry) => {
    if (entry.id !== null) return [];
    if (!designs.has(entry)) {
      const record = records.summary(entry.file);
      designs.set(entry, record?.byTurns ? record.design : undefined);
    }
    return designs.get(entry) ?? [];
  });
}

/**
 * By date, the daily puzzles that the player has solved or begun. Another release may generate another puzzle for the
 * same day, so the one in the record or the save is the one to open. Where there are both, the record's wins.
 */
export function storedDailyPuzzles(context: Context): Map<string, Design> {
  const begun = context.saves
    .summaries()
    .flatMap((save) => (save.kind === "solo" && save.id === null && save.byTurns ? [save.design] : []));
  const byDay = new Map<string, Design>();
  for (const design of [...begun, ...solvedPuzzles(context)]) {
    const day = dayOfPuzzle(design);
    if (day) byDay.set(day, design);
  }
  return byDay;
}
