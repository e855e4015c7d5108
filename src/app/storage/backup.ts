// Whether a new export may take the place of an old one.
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
import { type Data, exportedFiles, importData, kindOf } from "./transfer.js";

const EXPORTS = "exports";

/** How many files of each kind an old export has that the player's data lacks. */
export type Losses = Record<"records" | "stages" | "saves" | "settings" | "other", number>;

/** Tells the exports of one data folder from all others. The folder has no id until its first export is written. */
export class Backups {
  private readonly data: Data;
  private readonly id: string;
  private readonly count: number;

  constructor(data: Data) {
    const { host, store } = data;
    const stored = store.get(EXPORTS, parseExportCount)?.value;
    this.data = data;
    this.id = stored?.id ?? digest(`${host.timestamp()} ${host.randomSeed()}`);
    this.count = stored?.count ?? 0;
  }

  /** The mark for the next export. The folder's path is part of it, since a copy of a folder goes its own way. */
  get nextSource(): ExportSource {
    return { folder: digest(this.id + this.data.host.storage.describe(EXPORTS)), number: this.count + 1 };
  }

  /** If this cannot be stored, the export only counts as another folder's, which loses nothing. */
  noteExport(): void {
    this.data.store.put(EXPORTS, formatExportCount({ id: this.id, count: this.count + 1 }), parseExportCount);
  }

  /** What would be lost with an old export. What the player has finished, changed or deleted since is no loss. */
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

/** An earlier release's export does not say whose it is, so each of its files must show that it went on here. */
function hasLaterVersion({ store, myStages, records }: Data, { name, text }: DataFile): boolean {
  const kind = kindOf(name);
  if (kind === "settings") return store.textOf(name) !== null;
  if (kind === "stages") {
    // A deleted stage keeps its file for a while. One that was only opened here lacks what was drawn on it there.
    const ours = myStages.get(name.slice("stage-".length, -".json".length));
    const theirs = unlessDamaged(() => parseKeptStages(text));
    return ours !== null && (ours.origin === "drawn" || theirs?.origin === "opened");
  }
  const save = kind === "saves" ? unlessDamaged(() => parseSummary(text)) : undefined;
  if (!save) return false;
  const goesOn = (game?: Summary): boolean => game?.seed === save.seed && game.moves.startsWith(save.moves);
  return goesOn(store.get("last", parseSummary)?.value) || records.summaries().some(goesOn);
}

/** Imports files into a copy of the data, so that an import always ends a refusal, whatever its rules for merging are. */
function addedByImport(data: Data, files: readonly DataFile[]): Losses {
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
  // An import with no settings makes some up from its records' dates.
  if (!files.some(({ name }) => kindOf(name) === "settings")) losses.settings = 0;
  // What no import could ever take in must not stand in the way for ever.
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
