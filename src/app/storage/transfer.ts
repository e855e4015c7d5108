import { NewerDocument } from "../../formats/document.js";
import { parseSummary } from "../../formats/replay/summary.js";
import { DEFAULT_SETTINGS } from "../../formats/settings.js";
import { type DataFile, formatData, parseData } from "../../formats/wire/data-1.js";
import { parseKeptStages } from "../../formats/wire/my-stage-1.js";
import { peekAtRecord } from "../../formats/wire/replay-1.js";
import { formatSettings, parseSettings } from "../../formats/wire/settings-1.js";
import { transferText } from "../../text/data/transfer.js";
import { FileProblem, Problem } from "../../text/problem.js";
import { joined, printable, type Text, verbatim } from "../../text/text.js";
import { asBriefNotice } from "../notices.js";
import type { Context } from "../screens/screen.js";
import { withLocalDays } from "./migrations.js";
import { nameOf } from "./my-stages.js";

export type PlayerData = Pick<Context, "host" | "store" | "preferences" | "records" | "saves" | "myStages">;
type Outcome = "added" | "known" | "full";

/** The names of the player's files. No name from an import is used as a path unless it has one of these shapes. */
const KINDS = {
  settings: /^settings(\.[2-5])?\.json$/,
  last: /^last(\.[2-5])?\.json$/,
  records: /^record-[\da-f]{16}-\d{1,4}f?-[\da-f]{1,16}(\.[2-5])?\.json$/,
  saves: /^save-\d{1,20}-[\da-f]{1,16}(\.[2-5])?\.json$/,
  results: /^recent-\d{1,20}-[\da-f]{1,16}(\.[2-5])?\.json$/,
  stages: /^stage-[\da-f]{16}(\.[2-5])?\.json$/,
};
type Kind = keyof typeof KINDS;

const MOST_NAMED = 3;

export interface Imported {
  /** What was added, for the player. It is good news unless the import failed. */
  readonly summary: Text;
  readonly skipped: readonly Skipped[];
}

/** A file that was left out of an import. */
export interface Skipped {
  readonly what: Text;
  readonly why: Text;
  /** The file is invalid, so no release could import it, however much room there were. */
  readonly isDamaged: boolean;
}

export function exportData(data: PlayerData): string {
  return formatData(exportedFiles(data));
}

/** All of the player's data, with what could not be saved yet, and damaged files as they are. */
export function exportedFiles({ store, myStages, saves }: PlayerData): DataFile[] {
  // In a terminal the settings have a folder of their own, so they are asked for by name.
  const settings = ["", ".2", ".3", ".4", ".5"].map((number) => `settings${number}.json`);
  const [stages, removed] = [myStages.list(), myStages.removed()].map((entries) =>
    entries.map(({ id }) => `stage-${id}.json`),
  ) as [string[], string[]];
  const left = [...removed, ...saves.throwawayFiles()];
  const names = [...new Set([...settings, ...stages, ...store.files("")])].filter(
    (name) => kindOf(name) && !left.includes(name),
  );
  return names.flatMap((name) => {
    const text = store.textOf(name);
    return text === null ? [] : { name, text };
  });
}

/**
 * Merges an export into the player's data without losing any of that data. A file that cannot be saved at
 * once is skipped, so that nothing is reported as imported and then lost in a reload. Throws a `FileProblem`
 * if the text is not an export.
 */
export function importData(data: PlayerData, text: string): Imported {
  const { store, records } = data;
  const added = { settings: 0, last: 0, records: 0, saves: 0, results: 0, stages: 0 };
  const skipped: Skipped[] = [];
  const files = byWorth(parseData(text).files);
  const take = (file: DataFile): void => {
    const kind = kindOf(file.name);
    try {
      if (!kind) throw new Problem(transferText.unknownFile);
      const outcome = merge(data, kind, file, files);
      if (outcome === "full") throw new Problem(transferText.noRoom);
      if (outcome === "added") added[kind]++;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const what = kind && !(error instanceof FileProblem) ? describe(kind, file) : undefined;
      const isDamaged = error instanceof FileProblem && !(error instanceof NewerDocument);
      skipped.push({ what: what ?? verbatim(printable(file.name.slice(0, 80))), why: error.text, isDamaged });
    }
  };
  // What is waiting to be saved has the first claim on any room.
  store.retry();
  store.withOneListing(() => files.forEach(take));
  store.withOneListing(() => records.tidy());
  const counts = [added.records, added.saves, added.stages] as const;
  const hasFailed = skipped.length > 0 && counts.every((count) => count === 0);
  return {
    summary: hasFailed ? transferText.noneImported : asBriefNotice(transferText.imported(...counts)),
    skipped,
  };
}

/** One notice for each reason, which names the first few files, for a screen that shows notices one at a time. */
export function skippedNotices(skipped: readonly Skipped[]): Text[] {
  const groups = new Map<string, { reason: Text; all: Text[] }>();
  for (const { what, why } of skipped) {
    if (!groups.has(why.en)) groups.set(why.en, { reason: why, all: [] });
    groups.get(why.en)?.all.push(what);
  }
  return [...groups.values()].map(({ reason, all }) => {
    const some = joined(all.slice(0, MOST_NAMED), ", ");
    return transferText.skipped(
      all.length > MOST_NAMED ? transferText.andMore(some, all.length - MOST_NAMED) : some,
      reason,
    );
  });
}

/**
 * Orders the files in case there is not room for all. What is hardest to make again comes first, and newer
 * saves come before older ones.
 */
function byWorth(files: readonly DataFile[]): DataFile[] {
  const of = (kind?: Kind): DataFile[] => files.filter(({ name }) => kindOf(name) === kind);
  // The records of an export with no settings may still show days of the streak, which are merged as settings.
  const settings =
    of("settings").length > 0
      ? of("settings")
      : [{ name: "settings.json", text: formatSettings(DEFAULT_SETTINGS) }];
  return [
    of(),
    settings,
    of("stages"),
    of("records"),
    of("results"),
    of("saves").reverse(),
    of("last"),
  ].flat();
}

/** What the player would call a file. Undefined if it is too damaged to say. */
function describe(kind: Kind, { text }: DataFile): Text | undefined {
  if (kind === "settings") return transferText.settings;
  if (kind === "results") return transferText.results;
  if (kind === "last") return transferText.lastGame;
  try {
    const { en, ko } = kind === "stages" ? nameOf(parseKeptStages(text)) : parseSummary(text).name;
    const name = { en: printable(en.slice(0, 80)), ko: printable(ko.slice(0, 80)) };
    return { stages: transferText.stage, records: transferText.record, saves: transferText.save }[kind](name);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return undefined;
  }
}

function merge(
  { host, preferences, records, saves, myStages }: PlayerData,
  kind: Kind,
  { name, text }: DataFile,
  all: readonly DataFile[],
): Outcome {
  if (kind === "records") return records.merge(name, text) ? "added" : "known";
  if (kind === "saves" || kind === "results") return saves.merge(name, text);
  if (kind === "stages") return myStages.merge(text);
  if (kind === "last") saves.mergeLastGame(text);
  else {
    const theirRecords = all.filter((file) => kindOf(file.name) === "records");
    preferences.merge(
      withLocalDays(
        parseSettings(text),
        () => theirRecords.map((file) => peekAtRecord(file.text)),
        host.timestamp(),
      ),
    );
  }
  return "added";
}

export function kindOf(name: string): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(name));
}
