import type { App } from "../../app/app.js";
import { missingFrom } from "../../app/storage/backup.js";
import { exportData, importData } from "../../app/storage/transfer.js";
import { type DataFile, isData, MAX_DATA_BYTES, parseData } from "../../formats/wire/data-1.js";
import { readTextFile } from "../../node/files.js";
import { writeFiles } from "../../node/replace-rule.js";
import { storedText } from "../../text/data/stored.js";
import { transferText } from "../../text/data/transfer.js";
import { inFile, Problem } from "../../text/problem.js";
import { printable } from "../../text/text.js";
import type { Output } from "../output.js";
import { createApp } from "../terminal-app.js";

export function exportCommand(file: string, output: Output): number {
  const app = createApp({}, output);
  const text = exportData(app);
  for (const notice of app.notices) output.warn(notice);
  // An export that lacks the unread files might replace an earlier one that has them.
  if (app.store.hasUnread) throw new Problem(transferText.notExported);
  const refuseLoss = (old: string): void => checkNothingIsLost(app, printable(file), old);
  writeFiles({
    path: file,
    content: text,
    replaces: { maxBytes: MAX_DATA_BYTES, matches: isData, refuseLoss },
  });
  return 0;
}

function checkNothingIsLost(app: App, path: string, oldText: string): void {
  let old: DataFile[];
  try {
    old = parseData(oldText);
  } catch (error) {
    throw error instanceof Problem ? new Problem(transferText.unreadableFile(path, error.text)) : error;
  }
  const { records, stages } = missingFrom(app, old);
  if (records + stages > 0) throw new Problem(transferText.wouldLose(path, records, stages));
}

export async function importCommand(file: string, output: Output): Promise<number> {
  const text = await readTextFile(file, MAX_DATA_BYTES, storedText.dataTooLarge);
  const app = createApp({}, output);
  const { summary, skipped } = inFile(file, () => importData(app, text));
  for (const notice of app.notices) output.warn(notice);
  for (const { what, why } of skipped) output.warn(transferText.skipped(what, why));
  output.say(summary);
  return skipped.length > 0 ? 1 : 0;
}
