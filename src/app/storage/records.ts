import { digest } from "../../formats/digest.js";
import {
  formatReplay,
  goesOnFrom,
  type Pace,
  parseReplay,
  type Replay,
} from "../../formats/replay/replay.js";
import { fingerprint } from "../../formats/wire/fingerprint.js";
import { builtInLevels, type Level, levelId, stageOf } from "../campaigns/campaign.js";
import type { DocumentStore, Stored } from "./document-store.js";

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
  private readonly store: DocumentStore;

  constructor(store: DocumentStore) {
    this.store = store;
  }

  best(level: Level, pace: Pace): Replay | null {
    return bestOf(this.store.all(keyOf(level, pace), parseReplay))?.value ?? null;
  }

  /** The best for each stage, speed and forgiving option. */
  all(): Stored<Replay>[] {
    const contenders = new Map<string, Stored<Replay>[]>();
    for (const entry of this.store.all(PREFIX, parseReplay)) {
      const key = entry.file.slice(0, entry.file.lastIndexOf("-"));
      contenders.set(key, [...(contenders.get(key) ?? []), entry]);
    }
    return [...contenders.values()].flatMap((entries) => bestOf(entries) ?? []);
  }

  /** Keeps a person's game if it beats the record. */
  submit(level: Level, replay: Replay, date: string): Standing {
    const key = keyOf(level, replay);
    const contenders = this.store.all(key, parseReplay);
    const best = bestOf(contenders)?.value ?? null;
    if (!counts(replay) || (best && merit(best) >= merit(replay))) {
      // An endless game may have set the record itself, when it was paused.
      return { best, isNew: best !== null && goesOnFrom(replay, best) };
    }
    const text = formatReplay({ ...replay, record: { id: idOf(level), date } });
    if (this.store.put(key + digest(text), text, parseReplay)) {
      for (const beaten of contenders) this.store.discard(beaten.file);
      this.prune();
    }
    return { best: replay, isNew: true };
  }

  private prune(): void {
    if (this.store.files(PREFIX).length <= MAX_RECORDS) return;
    const lasting = new Set(builtInLevels().map(levelId));
    const dateOf = ({ value }: Stored<Replay>): string => value.record?.date ?? "";
    const passing = this.store
      .all(PREFIX, parseReplay)
      .filter(({ value }) => !lasting.has(value.record?.id ?? null));
    passing.sort((a, b) => (dateOf(a) < dateOf(b) ? -1 : 1));
    for (const old of passing.slice(0, Math.min(PRUNE_BATCH, passing.length - 1)))
      this.store.discard(old.file);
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

function bestOf(entries: Stored<Replay>[]): Stored<Replay> | undefined {
  return entries.toSorted((a, b) => merit(b.value) - merit(a.value))[0];
}
