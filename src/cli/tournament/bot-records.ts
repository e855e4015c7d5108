import { existsSync, statSync, utimesSync } from "node:fs";
import { kindOf } from "../../formats/document.js";
import {
  BOTS,
  type BotRecord,
  formatBots,
  MAX_BOTS_BYTES,
  parseBots,
} from "../../formats/wire/tournament-2.js";
import { readTextFile } from "../../node/files.js";
import { checkReplaceable, type FileKind, writeFiles } from "../../node/replace-rule.js";
import { quietly } from "../../node/system-errors.js";
import { tournamentText } from "../../text/commands/tournament.js";
import { inFile } from "../../text/problem.js";
import { afterPlay, type BotFiles, botFilesOf, hasChanged, recordOf } from "./bot-files.js";
import { commandOf, type Entrant } from "./entries.js";

const BOTS_FILE: FileKind = { maxBytes: MAX_BOTS_BYTES, matches: (text) => kindOf(text) === BOTS.snakegame };
/** How long a bot may go on writing after a killed run last marked the time. */
const LAST_WRITE_MS = 200;
/** How long a bot may have gone on writing after the last result of a folder that has no records. */
const LAST_EXIT_MS = 2000;

/** A tournament's bots.json, which says what each bot's files were when it last played. */
export class BotRecords {
  readonly path: string;
  private readonly outFolder: string;
  private readonly records: Map<string, BotRecord>;
  private entrants: readonly Entrant[] = [];

  private constructor(path: string, outFolder: string, records: readonly BotRecord[]) {
    this.path = path;
    this.outFolder = outFolder;
    this.records = new Map(records.map((record) => [record.name, record]));
  }

  static async open(path: string, outFolder: string): Promise<BotRecords> {
    checkReplaceable(path, BOTS_FILE);
    const text = existsSync(path) ? await readTextFile(path, MAX_BOTS_BYTES, tournamentText.tooLarge) : "";
    if (text.trim() === "") return new BotRecords(path, outFolder, []);
    const { mtimeMs } = statSync(path);
    const records = inFile(path, () => parseBots(text)).map((record) =>
      record.killedAt === null ? { ...record, killedAt: mtimeMs } : record,
    );
    return new BotRecords(path, outFolder, records);
  }

  /**
   * Reads the files of this run's bots, and returns the names of those that have changed. A folder of format
   * 1 has no records, so there a file counts as changed if it is newer than the last result.
   */
  compare(entrants: readonly Entrant[], lastResultAt: number): string[] {
    this.entrants = entrants.filter((entrant) => commandOf(entrant) !== undefined);
    const changed: string[] = [];
    for (const entrant of this.entrants) {
      const { name } = entrant;
      const now = botFilesOf(entrant, this.outFolder);
      const record = this.recordAfterKill(name, now);
      const isChanged = record
        ? hasChanged(record, now)
        : [...now.values()].some(({ stats }) => stats.mtimeMs > lastResultAt + LAST_EXIT_MS);
      this.records.set(name, record && !isChanged ? record : recordOf(name, now));
      if (isChanged) changed.push(name);
    }
    return changed;
  }

  /** Marks this run's bots as playing. The mark stays if the run is killed. */
  begin(): void {
    this.update((record) => ({ ...record, killedAt: null }));
  }

  /** Call it once no bot is running. */
  end(): void {
    this.update((record, entrant) =>
      afterPlay(record, botFilesOf(entrant, this.outFolder), Number.POSITIVE_INFINITY),
    );
  }

  private recordAfterKill(name: string, now: BotFiles): BotRecord | undefined {
    const record = this.records.get(name);
    return record?.killedAt ? afterPlay(record, now, record.killedAt + LAST_WRITE_MS) : record;
  }

  private update(change: (record: BotRecord, entrant: Entrant) => BotRecord): void {
    if (this.entrants.length === 0) return;
    for (const entrant of this.entrants)
      this.records.set(entrant.name, change(this.records.get(entrant.name) as BotRecord, entrant));
    writeFiles({ path: this.path, content: formatBots([...this.records.values()]), replaces: BOTS_FILE });
  }
}

/**
 * A killed run cannot record when it ended, so a running one keeps updating the modification time of its
 * bots.json.
 */
export function markStillPlaying(path: string | undefined): void {
  if (path) quietly(() => utimesSync(path, new Date(), new Date()));
}
