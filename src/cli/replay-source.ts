import { existsSync } from "node:fs";
import { looksLikeDocument, MAX_DOCUMENT_BYTES } from "../formats/document.js";
import { readContents } from "../formats/open-any.js";
import { parseReplay, type Replay } from "../formats/replay/replay.js";
import { findShareCode } from "../formats/share/find-share-code.js";
import { readTextFile } from "../node/files.js";
import { cliText } from "../text/cli.js";
import { inFile, inFileLater, Problem } from "../text/problem.js";
import { storedText } from "../text/stored.js";
import type { Output } from "./output.js";
import { isShareCode } from "./targets.js";
import { createApp } from "./terminal-app.js";

export function namesLastGame(target: string): boolean {
  return target === "last" && !existsSync(target);
}

/** A checked replay: the last game, a share code, or a file that holds a replay or a code. */
export async function loadReplay(target: string, output: Output): Promise<Replay> {
  if (namesLastGame(target)) {
    const app = createApp({}, output);
    const last = app.saves.lastGame();
    for (const notice of app.notices) output.warn(notice);
    if (!last) throw new Problem(cliText.noLastGame);
    return last;
  }
  const text = isShareCode(target)
    ? target
    : await readTextFile(target, MAX_DOCUMENT_BYTES, storedText.tooLarge);
  if (looksLikeDocument(text) || !findShareCode(text)) return inFile(target, () => parseReplay(text));
  const reading = readContents(text, target);
  const { replay } = await (text === target ? reading : inFileLater(target, reading));
  if (!replay) throw new Problem(cliText.codeOfStage);
  return replay;
}
