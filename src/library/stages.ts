import {
  ARENAS,
  builtInLevels,
  findCampaign,
  levelId,
  levelsOf,
  stageOf,
} from "../app/campaigns/campaign.js";
import type { Stage as WholeStage } from "../engine/stage/stage.js";
import * as stageFile from "../formats/stage/stage-file.js";
import { shown } from "./checks.js";
import type { Stage } from "./types.js";

/** Reads the text of a stage file. Throws a `StageError` if it is not a valid stage. */
export function parseStage(text: string): Stage {
  if (typeof text !== "string") throw new TypeError("parseStage takes a stage file's text, as a string");
  return stageFile.parseStage(text) as WholeStage & Stage;
}

/** A stage by its name on the command line: `classic/1`, `course/7`, `arena/2`, `endless`, `daily/2027-01-31`. */
export function builtInStage(name: string): Stage {
  const campaign = findCampaign(String(name).replace(/\/\d+$/, ""));
  const level = campaign && levelsOf(campaign).find((candidate) => levelId(candidate) === name);
  if (level) return stageOf(level) as WholeStage & Stage;
  const names = [...new Set([...builtInLevels(), ...levelsOf(ARENAS)].map(levelId)), "daily/YYYY-MM-DD"];
  throw new RangeError(`there is no built-in stage ${shown(name)}; there are ${names.join(", ")}`);
}
