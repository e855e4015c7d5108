import { digest } from "../formats/digest.js";
import { formatReplay, goesOnFrom, type Pace, parseReplay, type Replay } from "../formats/replay.js";
import { builtInLevels, type Level, levelId, stageOf } from "./campaign.js";
import { fingerprint } from "./fingerprint.js";
import type { Shelf, Shelved } from "./shelf.js";

const PREFIX = "record-";
/** Past this many, the oldest records of daily and players' own stages make way, a batch at a time. */
export const MAX_RECORDS = 500;
const PRUNE_BATCH = 25;

export interface Standing {
  readonly best: Replay | null;
  readonly isNew: boolean;
}

/**
 * A record is its replay, in a file with a name of its own. A better one is written before a worse one is
 * removed, so games that run at once need no lock and cannot lose each other's records.
 */
export class Records {
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  best(level: Level, pace: Pace): Replay | null {
    return bestOf(this.shelf.all(keyOf(level, pace), parseReplay))?.value ?? null;
  }

  /** The best for each stage, speed and forgiving option. */
  all(): Shelved<Replay>[] {
    const rivals = new Map<string, Shelved<Replay>[]>();
    for (const entry of this.shelf.all(PREFIX, parseReplay)) {
      const key = entry.file.slice(0, entry.file.lastIndexOf("-"));
      rivals.set(key, [...(rivals.get(key) ?? []), entry]);
    }
    return [...rivals.values()].flatMap((entries) => bestOf(entries) ?? []);
  }

  /** Keeps a person's game if it beats the record. */
  submit(level: Level, replay: Replay, date: string): Standing {
    const key = keyOf(level, replay);
    const rivals = this.shelf.all(key, parseReplay);
    const best = bestOf(rivals)?.value ?? null;
    if (!counts(replay) || (best && merit(best) >= merit(replay))) {
      // An endless game may have set the record itself, when it was paused.
      return { best, isNew: best !== null && goesOnFrom(replay, best) };
    }
    const text = formatReplay({ ...replay, record: { id: idOf(level), date } });
    if (this.shelf.put(key + digest(text), text, parseReplay)) {
      for (const beaten of rivals) this.shelf.discard(beaten.file);
      this.prune();
    }
    return { best: replay, isNew: true };
  }

  private prune(): void {
    if (this.shelf.files(PREFIX).length <= MAX_RECORDS) return;
    const lasting = new Set(builtInLevels().map(levelId));
    const dateOf = ({ value }: Shelved<Replay>): string => value.record?.date ?? "";
    const passing = this.shelf
      .all(PREFIX, parseReplay)
      .filter(({ value }) => !lasting.has(value.record?.id ?? null));
    passing.sort((a, b) => (dateOf(a) < dateOf(b) ? -1 : 1));
    for (const old of passing.slice(0, Math.min(PRUNE_BATCH, passing.length - 1)))
      this.shelf.discard(old.file);
  }
}

function keyOf(level: Level, { tickMs, forgiving }: Pace): string {
  return `${PREFIX}${fingerprint(stageOf(level), level.campaign)}-${tickMs}${forgiving ? "f" : ""}-`;
}

/** A copy of a built-in stage shares its records, so it shares its id. */
function idOf(level: Level): string | null {
  const printOf = (each: Level): string => fingerprint(stageOf(each), each.campaign);
  return levelId(
    level.campaign.id === null
      ? (builtInLevels().find((each) => printOf(each) === printOf(level)) ?? level)
      : level,
  );
}

function counts({ stage, final }: Replay): boolean {
  return stage.mission === "endless"
    ? final.score.bestLength > stage.start.snake.length
    : final.status === "cleared";
}

function merit({ stage, final }: Replay): number {
  return stage.mission === "endless" ? final.score.bestLength : -final.tick;
}

function bestOf(entries: Shelved<Replay>[]): Shelved<Replay> | undefined {
  return entries.toSorted((a, b) => merit(b.value) - merit(a.value))[0];
}
