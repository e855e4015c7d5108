import { ITEM_RULES, itemKindsOf } from "../../engine/stage/design.js";
import type { StageRules } from "../../engine/stage/stage.js";
import { digest } from "../digest.js";
import { optionsJson, rulesJson } from "./stage-fields.js";

/**
 * A hash of everything in a stage that affects play, which leaves out its name, hint and par. `seed` is its
 * campaign's fixed seed, if there is one. Records and saves are stored under this hash, so it must never change.
 */
export function fingerprint(stage: StageRules, { seed }: { readonly seed?: number }): string {
  const rules = Object.values(rulesJson(stage));
  const values = rules.map((part) => (typeof part === "string" ? part : Object.values(part as object)));
  const { seed: ownSeed, ...options } = optionsJson(stage.design, "inFingerprint");
  // The values are hashed without their keys, so a kind of item that only some stages use must be added by name.
  const laterKinds = itemKindsOf(stage.design).filter((kind) => ITEM_RULES[kind].since > 1);
  const parts = [stage.design.rows, ...values, seed ?? ownSeed ?? null, ...laterKinds];
  return digest(JSON.stringify(Object.keys(options).length > 0 ? [...parts, options] : parts));
}
