import type { Stage } from "../engine/stage/stage.js";
import { filesText } from "../text/files.js";
import { FILE_START, FileProblem, located } from "../text/problem.js";
import { storedText } from "../text/stored.js";
import type { Text } from "../text/text.js";
import { kindOf, looksLikeDocument } from "./document.js";
import type { Legend } from "./import/plain/legend.js";
import { parseReplay, type Replay } from "./replay/replay.js";
import { findShareCode } from "./share/find-share-code.js";
import { type Note, type ReadStage, readStages } from "./stage/stage-source.js";
import { parseCampaign, type SharedCampaign } from "./wire/campaign-1.js";

export interface Contents {
  readonly stages: readonly ReadStage[];
  /** A campaign's. */
  readonly name?: Text;
  readonly replay?: Replay;
}

/** Whatever a player may open: a stage file, plain maps, a campaign, a replay or a share code. */
export async function readContents(text: string, fileName: string, legend?: Legend): Promise<Contents> {
  const code = looksLikeDocument(text) ? null : findShareCode(text);
  if (code) {
    const { stage, campaign, ...game } = (await import("./share/share-code.js")).parseShareCode(code);
    return campaign ? contentsOf(campaign) : { stages: [unplaced(stage)], ...game };
  }
  if (!looksLikeDocument(text)) return { stages: readStages(text, fileName, legend) };
  if (kindOf(text) === "campaign") return contentsOf(parseCampaign(text));
  if (kindOf(text) === "data") throw new FileProblem(storedText.dataToImport);
  const replay = parseReplay(text);
  return { stages: [unplaced(replay.stage)], replay };
}

function contentsOf({ name, stages }: SharedCampaign): Contents {
  return { name, stages: stages.map(unplaced) };
}

/** A stage that comes from no text that its user could look into. */
export function unplaced(stage: Stage): ReadStage {
  return { stage, notes: [], placeOf: () => FILE_START };
}

/** What the reader said of a file, as `FILE:LINE:COLUMN: note: ...`. */
export function noteText(file: string, { kind, text, place }: Note): Text {
  return located(file, place, filesText[kind](text));
}
