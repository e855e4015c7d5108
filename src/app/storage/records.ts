import { digest } from "../../formats/digest.js";
import { formatReplay, type Pace, parseReplay, type Replay } from "../../formats/replay/replay.js";
import type { Summary } from "../../formats/replay/summary.js";
import { peekAtRecord } from "../../formats/wire/replay-1.js";
import {
  builtInLevels,
  type Campaign,
  fingerprintOf,
  type Level,
  levelId,
  levelsOf,
} from "../campaigns/campaign.js";
import type { DocumentStore, Stored } from "./document-store.js";
import { type ReplaySummary, summaryReader } from "./replay-summary.js";

const PREFIX = "record-";
/** Past this many, the oldest records of daily and players' own stages make way, a batch at a time. */
export const MAX_RECORDS = 500;
const PRUNE_BATCH = 25;

const readSummary = summaryReader(parseReplay);

export interface Standing {
  /** Played through when it is first asked for. */
  readonly best: Replay | null;
  readonly isNew: boolean;
  /** The new record's file, if it could not be written yet. */
  readonly unsaved?: string;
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

  /** The best for each stage and pace. No replay is played. */
  summaries(): ReplaySummary[] {
    return this.bestUnder(PREFIX);
  }

  /** Of which stage each record is, and when it was set, the newest first. None is checked. */
  dates(): { readonly file: string; readonly id: string | null; readonly date: string }[] {
    const all = this.store.all(PREFIX, peekAtRecord).map(({ file, value }) => ({ file, ...value }));
    return all.sort((a, b) => (a.date < b.date ? 1 : -1));
  }

  summary(file: string): ReplaySummary | undefined {
    return this.store.read(file, readSummary)?.value;
  }

  /** A stage's best at each pace, the best of them first. No replay is played. */
  of(level: Level): ReplaySummary[] {
    // A fingerprint needs the stage built, which a new player's first screen can do without.
    if (this.store.files(PREFIX).length === 0) return [];
    return this.bestUnder(`${PREFIX}${fingerprintOf(level)}-`).sort(bestFirst);
  }

  /** Plays a record through. Null, with a notice, if it does not end as it says. */
  open({ file }: { readonly file: string }): Replay | null {
    return this.store.read(file, parseReplay)?.value ?? null;
  }

  best(level: Level, pace: Pace): Replay | null {
    const [best] = this.bestUnder(keyOf(level, pace));
    return best ? this.open(best) : null;
  }

  /** Where a player takes up a campaign of their own: at its first stage with no record, or else at its start. */
  nextIn(campaign: Campaign): Level {
    return levelsOf(campaign).find((level) => this.of(level).length === 0) ?? { campaign, index: 0 };
  }

  /** The best for each stage and pace, played through. */
  all(): Stored<Replay>[] {
    return this.summaries().flatMap(({ file }) => this.store.read(file, parseReplay) ?? []);
  }

  /** Keeps a person's game if it beats the record. */
  submit(level: Level, replay: Replay, date: string): Standing {
    const key = keyOf(level, replay);
    const [old] = this.bestUnder(key);
    const { stage, final } = replay;
    const result = {
      endless: stage.mission === "endless",
      ticks: final.tick,
      length: final.score.bestLength,
    };
    const counts = result.endless ? result.length > stage.start.snake.length : final.status === "cleared";
    if (counts && !(old && merit(old) >= merit(result))) {
      const file = this.keep(key, formatReplay({ ...replay, record: { id: idOf(level), date } }));
      return { best: replay, isNew: true, unsaved: this.store.isSaved(file) ? undefined : file };
    }
    let best: Replay | null = null;
    const openBest = (): Replay | null => (old ? this.open(old) : null);
    return {
      get best(): Replay | null {
        best ??= openBest();
        return best;
      },
      // An endless game may have set the record itself, when it was paused.
      isNew:
        old !== undefined && !old.finished && old.seed === replay.seed && replay.moves.startsWith(old.moves),
    };
  }

  /** Keeps a record from elsewhere if it beats the one here, and says whether it did. Throws if it is damaged. */
  merge(file: string, text: string): boolean {
    // The copy reads the stage too, so a damaged one is refused here and not met in a list.
    const incoming = { ...readSummary(text, file) };
    const [old] = this.bestUnder(keyIn(file));
    return !(old && merit(old) >= merit(incoming)) && this.keep(keyIn(file), text) !== undefined;
  }

  private keep(key: string, text: string): string | undefined {
    const beaten = this.store.all(key, readSummary);
    const file = this.store.put(key + digest(text), text, readSummary);
    if (!file) return undefined;
    for (const old of beaten) if (old.file !== file) this.store.discard(old.file, file);
    this.prune();
    return file;
  }

  private bestUnder(prefix: string): ReplaySummary[] {
    const best = new Map<string, ReplaySummary>();
    for (const { file, value } of this.store.all(prefix, readSummary)) {
      const other = best.get(keyIn(file));
      if (other && merit(other) >= merit(value)) continue;
      best.set(keyIn(file), Object.assign(value, { fingerprint: file.split("-")[1] ?? "" }));
    }
    return [...best.values()];
  }

  private prune(): void {
    if (this.store.files(PREFIX).length <= MAX_RECORDS) return;
    const lasting = new Set(builtInLevels().map(levelId));
    const passing = this.store.all(PREFIX, readSummary).filter(({ value }) => !lasting.has(value.id));
    passing.sort((a, b) => (a.value.date < b.value.date ? -1 : 1));
    for (const old of passing.slice(0, Math.min(PRUNE_BATCH, passing.length - 1)))
      this.store.discard(old.file);
  }
}

/** How the names of a stage's records at one pace begin. */
function keyOf(level: Level, { tickMs, forgiving }: Pace): string {
  return `${PREFIX}${fingerprintOf(level)}-${tickMs}${forgiving ? "f" : ""}-`;
}

function keyIn(file: string): string {
  return file.slice(0, file.lastIndexOf("-") + 1);
}

/** A copy of a built-in stage shares its records, so it shares its id. */
function idOf(level: Level): string | null {
  if (level.campaign.id !== null) return levelId(level);
  const print = fingerprintOf(level);
  return levelId(builtInLevels().find((each) => fingerprintOf(each) === print) ?? level);
}

function merit({ endless, ticks, length }: Pick<Summary, "endless" | "ticks" | "length">): number {
  return endless ? length : -ticks;
}

function bestFirst(a: Summary, b: Summary): number {
  return merit(b) - merit(a);
}
