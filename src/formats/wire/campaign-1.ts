import * as v from "valibot";
import type { Design } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { storedText } from "../../text/data/stored.js";
import { FileProblem, Problem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import { fitsDocument, formatDocument, inField, parseDocument, textSchema } from "../document.js";
import { MAX_MAPS } from "../stage/stage-error.js";
import { parseStoredStage } from "../stage/stored-stage.js";
import { pick } from "./stage-fields.js";
import { stageLines } from "./stage-text.js";

const CAMPAIGN = { snakegame: "campaign", format: 1 };
/** This is the area of sixteen of the largest maps. Checking more would make a campaign slow to open. */
const MAX_CELLS = 16 * 256 * 256;

/** Stages in order, under one name. */
export interface SharedCampaign {
  readonly name: Text;
  readonly stages: readonly Stage[];
}

export const stagesSchema = v.pipe(v.array(v.array(v.string())), v.minLength(1));
const schema = v.object({ name: textSchema, stages: stagesSchema });

/** Throws a `Problem` if the campaign could not be read back. */
export function formatCampaign({ name, stages }: SharedCampaign): string {
  const designs = stages.map(({ design }) => design);
  const text = formatDocument(CAMPAIGN, { name: pick(name, "en", "ko"), stages: designs.map(stageLines) });
  if (stages.length > MAX_MAPS || cellsOf(designs) > MAX_CELLS || !fitsDocument(text)) {
    throw new Problem(storedText.campaignTooLarge(MAX_MAPS, MAX_CELLS));
  }
  return text;
}

export function parseCampaign(text: string): SharedCampaign {
  const { name, stages } = parseDocument(text, CAMPAIGN, schema);
  let cells = 0;
  const parseOne = (lines: string[]): Stage => {
    const stage = inField(text, "stages", () => parseStoredStage(lines.join("\n")));
    cells += cellsOf([stage.design]);
    if (cells > MAX_CELLS || stages.length > MAX_MAPS)
      throw new FileProblem(storedText.campaignTooLarge(MAX_MAPS, MAX_CELLS));
    return stage;
  };
  return { name, stages: stages.map(parseOne) };
}

function cellsOf(designs: readonly Design[]): number {
  return designs.reduce((sum, { rows }) => sum + rows.length * (rows[0]?.length ?? 0), 0);
}
