import { digest } from "../../formats/digest.js";
import { formatReplay, type Pace, parseReplay, type Replay } from "../../formats/replay/replay.js";
import { parseSummary, type Summary } from "../../formats/replay/summary.js";
import { peekAtRecord } from "../../formats/wire/replay-1.js";
import {
  builtInLevels,
  type Campaign,
  designOf,
  fingerprintOf,
  type Level,
  levelId,
  levelsOf,
} from "../campaigns/campaign.js";
import type { DocumentStore, Stored } from "./document-store.js";

const PREFIX = "record-";

/** A record, for a list. */
interface RecordSummary extends Summary {
  readonly file: string;
}

/** The stage that a record belongs to, and when it was set. */
interface RecordDate {
  readonly file: string;
  readonly id: string | null;
  readonly date: string;
}

/** What a game is ranked by, and the pace that it was played at. */
export type Mark = Pick<Summary, "ticks" | "length" | "tickMs" | "forgiving" | "hints">;

/** How a game stands among the stage's records, at any pace. */
export interface Standing {
  /** The game is a new record: it beats those at every pace. */
  readonly isNew: boolean;
  /** The best record before this game. */
  readonly best?: Mark;
}

export interface Submitted extends Standing {
  /** The file of the record that it set, if that could not be written yet. */
  readonly unsaved?: string;
}

export function markOf({ final, tickMs, forgiving, hints }: Replay): Mark {
  return { ticks: final.tick, length: final.score.bestLength, tickMs, forgiving, hints };
}

/**
 * A record is its replay, in a file with a name of its own. It is removed only once a better one is written, and all
 * windows rank records alike, so games that run at once need no lock and cannot lose each other's records.
 */
export class Records {
  private readonly store: DocumentStore;

  constructor(store: DocumentStore) {
    this.store = store;
  }

  /** The best for each stage and pace. No replay is played. */
  summaries(): RecordSummary[] {
    return this.bestUnder(PREFIX).sort((a, b) => (a.file < b.file ? -1 : 1));
  }

  /** Lists every record, the newest first, without validating any. */
  dates(): RecordDate[] {
    const all = this.store.files(PREFIX).flatMap((file) => this.store.readOnce(file, readDate) ?? []);
    return all.sort((a, b) => (a.date < b.date ? 1 : -1));
  }

  summary(file: string): RecordSummary | undefined {
    return this.store.read(file, readSummary)?.value;
  }

  /** A stage's best at each pace, the best of them first. No replay is played. */
  of(level: Level): RecordSummary[] {
    // A fingerprint is slow to compute, so it is skipped for a new player, who has no records.
    if (!this.store.hasAny(PREFIX)) return [];
    return this.bestUnder(`${PREFIX}${fingerprintOf(level)}-`);
  }

  /** Plays a record through. Null, with a notice, if it does not end as it says. */
  open({ file }: { readonly file: string }): Replay | null {
    return this.store.read(file, parseReplay)?.value ?? null;
  }

  /** The level at which to resume a campaign: its first stage with no record, or else its first stage. */
  nextIn(campaign: Campaign): Level {
    return levelsOf(campaign).find((level) => this.of(level).length === 0) ?? { campaign, index: 0 };
  }

  /** The best for each stage and pace, played through. */
  all(): Stored<Replay>[] {
    return this.summaries().flatMap(({ file }) => this.store.read(file, parseReplay) ?? []);
  }

  /** Keeps a person's game if it beats the record at its pace. */
  submit(level: Level, replay: Replay, date: string): Submitted {
    const { stage, final, seed, moves } = replay;
    const key = keyOf(level, replay);
    const records = this.of(level);
    const result = { ...markOf(replay), endless: stage.mission === "endless" };
    const counts = result.endless ? result.length > stage.start.snake.length : final.status === "cleared";
    const beats = (old?: Summary): boolean => counts && !(old && byMerit(old, result) <= 0);
    // A paused endless game may already have set a record, and must not be compared with itself.
    const rival = records.find((old) => old.finished || old.seed !== seed || !moves.startsWith(old.moves));
    const file = beats(records.find((old) => keyIn(old.file) === key))
      ? this.keep(key, formatReplay({ ...replay, record: { id: idOf(level), date } }))
      : undefined;
    return {
      isNew: beats(rival),
      best: rival && {
        ticks: rival.ticks,
        length: rival.length,
        tickMs: rival.tickMs,
        forgiving: rival.forgiving,
        hints: rival.hints,
      },
      unsaved: this.store.isSaved(file) ? undefined : file,
    };
  }

  /**
   * Stores an imported record if it beats the one here, and returns whether it did. Throws if it is damaged
   * or cannot be saved.
   */
  merge(file: string, text: string): boolean {
    // Spreading runs the getters that parse the stage, so a damaged one is refused here and not met in a list.
    const incoming = { ...readSummary(text, file) };
    const [old] = this.bestUnder(keyIn(file));
    if (old && byMerit(old, incoming) <= 0) return false;
    // Before a record replaces another, it is replayed to check the result that it claims.
    if (old) parseReplay(text);
    this.store.putNow(keyIn(file) + digest(text), text, readSummary);
    this.dropBeaten(keyIn(file));
    return true;
  }

  /** Removes the records that others have beaten, which windows that wrote at the same moment may have left. */
  tidy(): void {
    const keys = this.store.files(PREFIX).map(keyIn);
    for (const key of new Set(keys.filter((each, index) => each === keys[index - 1]))) this.dropBeaten(key);
  }

  private keep(key: string, text: string): string | undefined {
    const file = this.store.put(key + digest(text), text, readSummary);
    this.dropBeaten(key);
    return file;
  }

  private dropBeaten(key: string): void {
    const [best, ...beaten] = this.ranked(key);
    for (const { file } of beaten) this.store.discard(file, best?.file);
  }

  private ranked(prefix: string): RecordSummary[] {
    return this.store
      .all(prefix, readSummary)
      .map(({ value }) => value)
      .sort(bestFirst);
  }

  /** The best of each stage and pace, the best of them first. */
  private bestUnder(prefix: string): RecordSummary[] {
    const best = new Map<string, RecordSummary>();
    for (const record of this.ranked(prefix))
      if (!best.has(keyIn(record.file))) best.set(keyIn(record.file), record);
    return [...best.values()];
  }
}

/**
 * If a file's name holds the digest of its text, the file has not been edited, so it can be listed without
 * being replayed.
 */
function readSummary(text: string, file: string): RecordSummary {
  if (!file.includes(digest(text))) parseReplay(text);
  return Object.assign(parseSummary(text), { file });
}

function readDate(text: string, file: string): RecordDate {
  return { file, ...peekAtRecord(text) };
}

/**
 * The prefix of the file names of a stage's records at one pace. A stage by turns has no speed, and so only
 * one record.
 */
function keyOf(level: Level, { tickMs, forgiving }: Pace): string {
  const pace = designOf(level).pace === "turns" ? "0" : `${tickMs}${forgiving ? "f" : ""}`;
  return `${PREFIX}${fingerprintOf(level)}-${pace}-`;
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

type Ranked = Pick<Summary, "endless" | "ticks" | "length" | "hints">;

/** A record whose hints were not counted gives way to an equal unaided clear, but not to a hinted one. */
const UNCOUNTED_HINTS = 0.5;

/** Sorts the better result first. Hints decide only between results that are otherwise equal. */
function byMerit(a: Ranked, b: Ranked): number {
  const merit = ({ endless, ticks, length }: Ranked): number => (endless ? length : -ticks);
  return merit(b) - merit(a) || (a.hints ?? UNCOUNTED_HINTS) - (b.hints ?? UNCOUNTED_HINTS);
}

/** Of two equal records, the earlier one comes first. */
function bestFirst(a: RecordSummary, b: RecordSummary): number {
  return byMerit(a, b) || (a.date + a.file < b.date + b.file ? -1 : 1);
}
