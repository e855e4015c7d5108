import { ITEM_RULES, itemKindsOf } from "../../engine/stage/design.js";
import type { StageRules } from "../../engine/stage/stage.js";
import { digest } from "../digest.js";
import { optionsJson, rulesJson } from "./stage-fields.js";

/**
 * Names a stage by all that bears on play, and not by its name, hint or par. `seed` is the one that its campaign is always
 * played on. Records and saves are filed under it, so it never changes.
 */
export function fingerprint(stage: StageRules, { seed }: { readonly seed?: number }): string {
  const rules = Object.values(rulesJson(stage));
  const values = rules.map((part) => (typeof part === "string" ? part : Object.values(part as object)));
  const { seed: ownSeed, ...options } = optionsJson(stage.design, "inFingerprint");
  // The values have no keys, so a kind that only some stages use must be named.
  const laterKinds = itemKindsOf(stage.design).filter((kind) => ITEM_RULES[kind].since > 1);
  const parts = [stage.design.rows, ...values, seed ?? ownSeed ?? null, ...laterKinds];
  return digest(JSON.stringify(Object.keys(options).length > 0 ? [...parts, options] : parts));
}
