import type { Stage } from "../engine/stage/stage.js";
import { filesText } from "../text/files.js";
import { FILE_START, located } from "../text/problem.js";
import type { Text } from "../text/text.js";
import { looksLikeDocument } from "./document.js";
import type { Legend } from "./import/plain/legend.js";
import { parseReplay, type Replay } from "./replay/replay.js";
import { findShareCode } from "./share/find-share-code.js";
import { type Note, type ReadStage, readStages } from "./stage/stage-source.js";

export interface Contents {
  readonly stages: readonly ReadStage[];
  readonly replay?: Replay;
}

/** Whatever a player may open: a stage file, plain maps, a replay or a share code. */
export async function readContents(text: string, fileName: string, legend?: Legend): Promise<Contents> {
  const code = findShareCode(text);
  if (code) {
    const { stage, replay } = (await import("./share/share-code.js")).parseShareCode(code);
    return { stages: [unplaced(stage)], replay };
  }
  if (!looksLikeDocument(text)) return { stages: readStages(text, fileName, legend) };
  const replay = parseReplay(text);
  return { stages: [unplaced(replay.stage)], replay };
}

/** A stage that comes from no text that its user could look into. */
export function unplaced(stage: Stage): ReadStage {
  return { stage, notes: [], placeOf: () => FILE_START };
}

/** What the reader said of a file, as `FILE:LINE:COLUMN: note: ...`. */
export function noteText(file: string, { kind, text, place }: Note): Text {
  return located(file, place, filesText[kind](text));
}
