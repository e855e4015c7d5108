// This module decides whether a new export may overwrite an old one. The document below holds the data
// folder's id and the number of exports made from it.
import { digest } from "../../formats/digest.js";
import { parseSummary, type Summary } from "../../formats/replay/summary.js";
import {
  type DataFile,
  type ExportedData,
  type ExportSource,
  formatData,
  formatExportCount,
  parseExportCount,
} from "../../formats/wire/data-1.js";
import { parseKeptStages } from "../../formats/wire/my-stage-1.js";
import { Problem } from "../../text/problem.js";
import { App } from "../app.js";
import { memoryStorage } from "../host.js";
import { exportedFiles, importData, kindOf, type PlayerData } from "./transfer.js";

const EXPORTS = "exports";

/** How many files of each kind an old export has that the player's data lacks. */
export type Losses = Record<"records" | "stages" | "saves" | "settings" | "other", number>;

/** Tells the exports of one data folder from all others. The folder has no id until its first export is written. */
export class Backups {
  private readonly data: PlayerData;
  private readonly id: string;
  private readonly count: number;

  constructor(data: PlayerData) {
    const { host, store } = data;
    const stored = store.get(EXPORTS, parseExportCount)?.value;
    this.data = data;
    this.id = stored?.id ?? digest(`${host.timestamp()} ${host.randomSeed()}`);
    this.count = stored?.count ?? 0;
  }

  /**
   * Identifies the next export. The folder's path is included, so that a copy of the folder counts as a
   * different one.
   */
  get nextSource(): ExportSource {
    return { folder: digest(this.id + this.data.host.storage.describe(EXPORTS)), number: this.count + 1 };
  }

  /**
   * Counts an export. If the count cannot be stored, the export is later treated as another folder's, which
   * loses nothing.
   */
  noteExport(): void {
    this.data.store.put(EXPORTS, formatExportCount({ id: this.id, count: this.count + 1 }), parseExportCount);
  }

  /**
   * Counts what overwriting an old export would lose. Anything that the player has since finished, changed or
   * deleted is not counted.
   */
  lostWith({ files, source }: ExportedData): Losses {
    const { data } = this;
    // A folder that was restored from an older copy has not seen its own later exports.
    const isOwn = source?.folder === this.nextSource.folder && source.number <= this.count;
    const isChangedHere = ({ name, text }: DataFile): boolean => {
      // No player can delete a record, so one that is missing is always a loss.
      if (isOwn) return kindOf(name) !== "records";
      return source === undefined && hasLaterVersion(data, { name, text });
    };
    return addedByImport(
      data,
      files.filter((file) => data.store.textOf(file.name) !== file.text && !isChangedHere(file)),
    );
  }
}

/**
 * Whether the player's data holds a later version of a file. An export from an earlier release does not name
 * its folder, so each of its files is checked in this way.
 */
function hasLaterVersion({ store, myStages, records }: PlayerData, { name, text }: DataFile): boolean {
  const kind = kindOf(name);
  if (kind === "settings") return store.textOf(name) !== null;
  if (kind === "stages") {
    // A deleted stage keeps its file for a while, so it is found too. A stage that was only opened here does
    // not replace one that was edited in the export.
    const ours = myStages.get(name.slice("stage-".length, -".json".length));
    const theirs = unlessDamaged(() => parseKeptStages(text));
    return ours !== null && (ours.origin === "drawn" || theirs?.origin === "opened");
  }
  const save = kind === "saves" ? unlessDamaged(() => parseSummary(text)) : undefined;
  if (!save) return false;
  const goesOn = (game?: Summary): boolean => game?.seed === save.seed && game.moves.startsWith(save.moves);
  return goesOn(store.get("last", parseSummary)?.value) || records.summaries().some(goesOn);
}

/**
 * Counts what importing the files would add, by importing them into a copy of the data. So whatever the rules
 * for merging are, a player who is refused an overwrite can always import the old export and then succeed.
 */
function addedByImport(data: PlayerData, files: readonly DataFile[]): Losses {
  const losses = { records: 0, stages: 0, saves: 0, settings: 0, other: 0 };
  if (files.length === 0) return losses;
  const storage = memoryStorage();
  for (const name of new Set([...exportedFiles(data).map((file) => file.name), ...data.store.files("")]))
    if (kindOf(name)) storage.write(name, data.store.textOf(name) ?? "");
  const write = (name: string, text: string): void => {
    const kind = kindOf(name);
    losses[
      kind === "records" || kind === "stages" || kind === "saves" || kind === "settings" ? kind : "other"
    ]++;
    storage.write(name, text);
  };
  const copy = new App({ ...data.host, storage: { ...storage, write } });
  const { skipped } = importData(copy, formatData(files));
  // An import with no settings creates some from its records' dates. Those are not a loss.
  if (!files.some(({ name }) => kindOf(name) === "settings")) losses.settings = 0;
  // A file that was skipped for lack of room, or because it is from a newer release, counts as a loss. A
  // damaged file does not: no release can import it, so it would block the overwrite for ever.
  losses.other += skipped.filter(({ isDamaged }) => !isDamaged).length;
  return losses;
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
