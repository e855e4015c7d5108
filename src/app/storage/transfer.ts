import { parseReplay } from "../../formats/replay/replay.js";
import { type DataFile, formatData, parseData } from "../../formats/wire/data-1.js";
import { transferText } from "../../text/data/transfer.js";
import { Problem } from "../../text/problem.js";
import { printable, type Text } from "../../text/text.js";
import type { Context } from "../screens/screen.js";

type Data = Pick<Context, "store" | "preferences" | "records" | "saves" | "myStages">;
type Outcome = "added" | "known" | "full";

/** The names of the player's files. No name from an import is used as a path unless it has one of these shapes. */
const KINDS = {
  settings: /^settings(\.[2-5])?\.json$/,
  last: /^last(\.[2-5])?\.json$/,
  records: /^record-[\da-f]{16}-\d{1,4}f?-[\da-f]{1,16}(\.[2-5])?\.json$/,
  saves: /^save-\d{1,20}-[\da-f]{1,16}(\.[2-5])?\.json$/,
  stages: /^stage-[\da-f]{16}(\.[2-5])?\.json$/,
};
type Kind = keyof typeof KINDS;

export interface Imported {
  /** What was added, for the player. */
  readonly summary: Text;
  /** Each file that was left out, and why. */
  readonly skipped: readonly Text[];
}

/** All of the player's data as one file, with what could not be saved yet, and damaged files as they are. */
export function exportData({ store, myStages }: Data): string {
  // In a terminal the settings have a folder of their own, so they are asked for by name.
  const settings = ["", ".2", ".3", ".4", ".5"].map((number) => `settings${number}.json`);
  const [stages, removed] = [myStages.list(), myStages.removed()].map((entries) =>
    entries.map(({ id }) => `stage-${id}.json`),
  ) as [string[], string[]];
  const names = [...new Set([...settings, ...stages, ...store.files("")])].filter(
    (name) => kindOf(name) && !removed.includes(name),
  );
  return formatData(
    names.flatMap((name) => {
      const text = store.textOf(name);
      return text === null ? [] : { name, text };
    }),
  );
}

/** Merges an export into the player's data, and loses nothing of it. Throws a `FileProblem` if the text is no export. */
export function importData(data: Data, text: string): Imported {
  const added = { settings: 0, last: 0, records: 0, saves: 0, stages: 0 };
  const skipped: Text[] = [];
  const files = parseData(text);
  // The newest saves first, in case there is not room for all.
  const isSave = ({ name }: DataFile): boolean => kindOf(name) === "saves";
  for (const file of [...files.filter((each) => !isSave(each)), ...files.filter(isSave).reverse()]) {
    const kind = kindOf(file.name);
    try {
      if (!kind) throw new Problem(transferText.unknownFile);
      const outcome = merge(data, kind, file);
      if (outcome === "full") throw new Problem(transferText.noRoom);
      if (outcome === "added") added[kind]++;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      skipped.push(transferText.skipped(printable(file.name.slice(0, 80)), error.text));
    }
  }
  return { summary: transferText.imported(added.records, added.saves, added.stages), skipped };
}

function merge(
  { preferences, records, saves, myStages }: Data,
  kind: Kind,
  { name, text }: DataFile,
): Outcome {
  if (kind === "records") return records.merge(name, text) ? "added" : "known";
  if (kind === "saves") return saves.merge(name, text);
  if (kind === "stages") return myStages.merge(text);
  if (kind === "settings") preferences.merge(text);
  else if (!saves.hasLastGame()) saves.keepAsLastGame(parseReplay(text));
  return "added";
}

function kindOf(name: string): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(name));
}
