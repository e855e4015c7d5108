import type { Stage } from "../engine/stage/stage.js";
import { filesText } from "../text/data/files.js";
import { storedText } from "../text/data/stored.js";
import { located } from "../text/message.js";
import { FILE_START, FileProblem } from "../text/problem.js";
import type { Text } from "../text/text.js";
import { kindOf, looksLikeDocument } from "./document.js";
import type { Legend } from "./import/symbols/legend.js";
import { isPage } from "./page-file.js";
import { type MatchReplay, parseAnyReplay } from "./replay/match-replay.js";
import type { Replay } from "./replay/replay.js";
import { findShareCode } from "./share/find-share-code.js";
import { parseShareCode } from "./share/share-code.js";
import { parseSentStage } from "./stage/stage-file.js";
import { type Note, type ReadStage, readStages } from "./stage/stage-source.js";
import { parseCampaign, type SharedCampaign } from "./wire/campaign-1.js";

export interface Contents {
  readonly stages: readonly ReadStage[];
  /** Only a campaign has a name. */
  readonly name?: Text;
  readonly replay?: Replay;
  readonly match?: MatchReplay;
}

/** Whatever a player may open: a stage file, plain maps, a campaign, a replay or a share code. */
export function readContents(text: string, fileName: string, legend?: Legend): Contents {
  const code = looksLikeDocument(text) ? null : findShareCode(text);
  if (code) {
    const { stage, campaign, ...game } = parseShareCode(code, parseSentStage);
    return campaign ? contentsOf(campaign) : { stages: [unplaced(stage)], ...game };
  }
  if (isPage(text)) throw new FileProblem(storedText.emptyPage);
  if (!looksLikeDocument(text)) return { stages: readStages(text, fileName, legend) };
  if (kindOf(text) === "campaign") return contentsOf(parseCampaign(text));
  if (kindOf(text) === "data") throw new FileProblem(storedText.dataToImport);
  const game = parseAnyReplay(text, parseSentStage);
  return { stages: [unplaced((game.replay ?? game.match).stage)], ...game };
}

function contentsOf({ name, stages }: SharedCampaign): Contents {
  return { name, stages: stages.map(unplaced) };
}

/** A built-in stage, or one from a code or a replay, has no lines for a message to point to. */
export function unplaced(stage: Stage): ReadStage {
  return { stage, notes: [], placeOf: () => FILE_START };
}

/** What the reader said of a file, as `FILE:LINE:COLUMN: note: ...`. */
export function noteText(file: string, { kind, text, place }: Note): Text {
  return located(file, place, text, filesText[kind]);
}
