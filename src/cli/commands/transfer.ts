import { exportData, importData } from "../../app/storage/transfer.js";
import { MAX_DATA_BYTES } from "../../formats/wire/data-1.js";
import { readTextFile } from "../../node/files.js";
import { storedText } from "../../text/data/stored.js";
import { transferCommandText } from "../../text/data/transfer.js";
import { inFile, Problem } from "../../text/problem.js";
import { writeOverSameKind } from "../out-file.js";
import type { Output } from "../output.js";
import { createApp } from "../terminal-app.js";

export function exportCommand(file: string, output: Output): number {
  const app = createApp({}, output);
  const text = exportData(app);
  for (const notice of app.notices) output.warn(notice);
  // It might replace a whole export with part of one.
  if (app.store.hasUnread) throw new Problem(transferCommandText.notExported);
  writeOverSameKind(file, text);
  return 0;
}

export async function importCommand(file: string, output: Output): Promise<number> {
  const text = await readTextFile(file, MAX_DATA_BYTES, storedText.dataTooLarge);
  const app = createApp({}, output);
  const { summary, skipped } = inFile(file, () => importData(app, text));
  for (const notice of [...app.notices, ...skipped]) output.warn(notice);
  if (app.store.hasUnsaved) throw new Problem(transferCommandText.notSaved);
  output.say(summary);
  return skipped.length > 0 ? 1 : 0;
}
