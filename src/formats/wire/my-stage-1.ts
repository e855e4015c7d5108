import * as v from "valibot";
import type { Design } from "../../engine/stage/design.js";
import type { Text } from "../../text/text.js";
import { formatDocument, inField, parseDocument, textSchema } from "../document.js";
import { MAX_MAPS } from "../stage/stage-error.js";
import { parseStoredDesign } from "../stage/stored-stage.js";
import { stagesSchema } from "./campaign-1.js";
import { pick } from "./stage-fields.js";
import { stageLines } from "./stage-text.js";

const MY_STAGE = { snakegame: "my-stage", format: 1 };

/** One entry of My stages: a stage, finished or not, or a campaign. */
export interface KeptStages {
  /** Null for a single stage, which goes by its own name. */
  readonly campaignName: Text | null;
  readonly designs: readonly Design[];
  readonly origin: "drawn" | "opened";
  /** The list runs from the least to the greatest. */
  readonly order: number;
  /** When it was deleted, or null. */
  readonly removed: string | null;
}

const schema = v.object({
  name: v.nullable(textSchema),
  origin: v.picklist(["drawn", "opened"]),
  order: v.pipe(v.number(), v.finite()),
  removed: v.nullable(v.string()),
  stages: v.pipe(stagesSchema, v.maxLength(MAX_MAPS)),
});

export function formatKeptStages({ campaignName, origin, order, removed, designs }: KeptStages): string {
  const name = pick(campaignName, "en", "ko");
  return formatDocument(MY_STAGE, { name, origin, order, removed, stages: designs.map(stageLines) });
}

export function parseKeptStages(text: string): KeptStages {
  const { name, origin, order, removed, stages } = parseDocument(text, MY_STAGE, schema);
  const designs = inField(text, "stages", () =>
    stages.map((lines) => parseStoredDesign(lines.join("\n"), "")),
  );
  return { campaignName: name, origin, order, removed, designs };
}
