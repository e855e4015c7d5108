import { Backups, type Losses } from "../../app/storage/backup.js";
import { exportedFiles, importData } from "../../app/storage/transfer.js";
import {
  type ExportedData,
  formatData,
  isData,
  MAX_DATA_BYTES,
  parseData,
} from "../../formats/wire/data-1.js";
import { readTextFile } from "../../node/files.js";
import { type FileKind, writeFiles } from "../../node/replace-rule.js";
import { lossText, replacingText } from "../../text/data/replacing.js";
import { storedText } from "../../text/data/stored.js";
import { transferText } from "../../text/data/transfer.js";
import { inFile, Problem } from "../../text/problem.js";
import { joined } from "../../text/text.js";
import type { Output } from "../output.js";
import { createApp } from "../terminal-app.js";

export function exportCommand(file: string, output: Output): number {
  const app = createApp({}, output);
  const backups = new Backups(app);
  const content = formatData(exportedFiles(app), backups.nextSource);
  for (const notice of app.notices) output.warn(notice);
  // An export that lacks the unread files might replace an earlier one that has them.
  if (app.store.hasUnread) throw new Problem(transferText.notExported);
  writeFiles({ path: file, content, replaces: exportKind(backups) });
  backups.noteExport();
  return 0;
}

function exportKind(backups: Backups): FileKind {
  const refuseLoss = (text: string, path: string): void => {
    const losses = backups.lostWith(parseOld(text, path));
    const lost = (Object.keys(losses) as (keyof Losses)[])
      .filter((kind) => losses[kind] > 0)
      .map((kind) => lossText[kind](losses[kind]));
    if (lost.length > 0) throw new Problem(replacingText.wouldLose(path, joined(lost, ", ")));
  };
  return { maxBytes: MAX_DATA_BYTES, matches: isData, refuseLoss };
}

function parseOld(text: string, path: string): ExportedData {
  try {
    return parseData(text);
  } catch (error) {
    throw error instanceof Problem ? new Problem(replacingText.unreadable(path, error.text)) : error;
  }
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
