import { digest } from "../../formats/digest.js";
import { parseDocument } from "../../formats/document.js";
import { parseSummary } from "../../formats/replay/summary.js";
import type { Settings } from "../../formats/settings.js";
import { parseStoredDesign } from "../../formats/stage/stored-stage.js";
import { parseSoloFields, type SoloFields } from "../../formats/wire/game-1.js";
import { REPLAY, replaySchema } from "../../formats/wire/replay-1.js";
import { formatStage } from "../../formats/wire/stage-text.js";
import { dayIn, daysBefore, localDay } from "../campaigns/days.js";

// What earlier releases stored is brought up to date here as it is read, so that no other code knows of them.

type RecordDates = () => readonly { readonly id: string | null; readonly date: string }[];

/**
 * Earlier releases turned the day at midnight UTC, and the first kept no `dailies`, so its records must show them.
 * East of Greenwich the change to local days can leap over a day that the player still had time to play: in Korea, at
 * 08:00 on the 2nd, it was the 1st. That day is excused. `localDays` marks the settings as migrated.
 */
export function withLocalDays(settings: Settings, records: RecordDates, now: string): Settings {
  const { localDays } = settings;
  if (localDays) return localDays.skipped ? { ...settings, excusedDay: localDays.skipped } : settings;
  const recorded = records().flatMap(({ id, date }) =>
    dayIn(id) === date.slice(0, 10) ? date.slice(0, 10) : [],
  );
  const dailies = [...new Set([...(settings.dailies ?? []), ...recorded])].sort();
  const utcDay = now.slice(0, 10);
  const isLeapt = utcDay < localDay(now) && dailies.includes(daysBefore(utcDay, 1));
  return {
    ...settings,
    ...(dailies.length > 0 && { dailies }),
    ...(isLeapt && { excusedDay: utcDay }),
    localDays: { since: now },
  };
}

/**
 * Reads a save's `game` field. An old save with no such field gets the digest of its text as its id, and
 * counts as begun when it was saved.
 */
export function soloFieldsOf(text: string): SoloFields {
  const fields = parseSoloFields(text);
  if (fields) return fields;
  const { ticks, date } = parseSummary(text);
  return {
    format: 1,
    id: digest(text),
    steps: ticks,
    begunOn: /^\d{4}-\d\d-\d\d/.exec(date)?.[0],
    clears: [],
  };
}

/** Whether two solo saves are of one game though their ids differ, which happens where one of them was stored with no id. */
export function areOneOldGame(...texts: [string, string]): boolean {
  if (texts.every(parseSoloFields)) return false;
  const [ours, theirs] = [parseSummary(texts[0]), parseSummary(texts[1])];
  const stageIn = (text: string): string =>
    formatStage(parseStoredDesign(parseDocument(text, REPLAY, replaySchema).stage.join("\n")));
  return (
    ours.ticks > 0 &&
    ours.tickMs === theirs.tickMs &&
    (ours.moves.startsWith(theirs.moves) || theirs.moves.startsWith(ours.moves)) &&
    ours.seed === theirs.seed &&
    stageIn(texts[0]) === stageIn(texts[1])
  );
}
