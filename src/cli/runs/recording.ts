import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { MAX_SEED } from "../../engine/random.js";
import { fitsDocument } from "../../formats/document.js";
import { parseAnyReplay } from "../../formats/replay/match-replay.js";
import { DiskStorage } from "../../node/disk-storage.js";
import { checkReplaceable, writeFiles } from "../../node/replace-rule.js";
import { quietly } from "../../node/system-errors.js";
import { botText } from "../../text/commands/bots.js";
import { filesText } from "../../text/data/files.js";
import { storedText } from "../../text/data/stored.js";
import { Problem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import { REPLAY_FILE } from "../file-kinds.js";
import { commandLine } from "./command-line.js";

/** The file in the data folder that holds a failed game's replay if the user asked for no recording. */
const LAST_FAILURE = "bot-failure.json";

export function checkRecordFile(path: string): void {
  checkReplaceable(path, REPLAY_FILE);
}

/** Checks the files that `--record-lost` could write in a run of so many games, before the first is played. */
export function checkLostFiles(
  lostFile: (seed: number) => string | undefined,
  firstSeed: number,
  games = 1,
): void {
  const first = lostFile(firstSeed);
  if (first === undefined) return;
  checkRecordFile(first);
  // A run may have millions of seeds, so only those that name a file in the folder are looked at.
  for (const name of quietly(() => readdirSync(dirname(first))) ?? []) {
    const seed = Number(/(\d+)\.json$/.exec(name)?.[1]);
    const gamesBefore = (seed - firstSeed + MAX_SEED + 1) % (MAX_SEED + 1);
    if (gamesBefore > 0 && gamesBefore < games) checkRecordFile(lostFile(seed) as string);
  }
}

export function writeReplay(path: string, replay: string): void {
  checkReadable(path, replay);
  writeFiles({ path, content: replay, replaces: REPLAY_FILE });
}

/** The longest allowed replay depends on its stage, so the text is checked by parsing it. */
function checkReadable(path: string, replay: string): void {
  try {
    if (!fitsDocument(replay)) throw new Problem(storedText.pastDocumentLimit);
    parseAnyReplay(replay);
  } catch (error) {
    throw error instanceof Problem ? new Problem(filesText.replayTooLong(path, error.text)) : error;
  }
}

/** Writes the replay of a game that a bot broke off, and says where it is. */
export function keepFailedGame(file: string | undefined, replay: string): Text {
  const path = file ?? new DiskStorage().describe(LAST_FAILURE);
  try {
    writeReplay(path, replay);
    return botText.keptSoFar(commandLine(["replay", path]));
  } catch (error) {
    if (error instanceof Problem) return error.text;
    throw error;
  }
}
