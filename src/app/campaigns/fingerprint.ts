import { GOALS } from "../../engine/stage/design.js";
import type { Stage } from "../../engine/stage/stage.js";
import { digest } from "../../formats/digest.js";
import type { Campaign } from "./campaign.js";

/**
 * Names a stage by all that bears on play, and not by its name or hint. Records and saves are filed under
 * it, so it never changes.
 */
export function fingerprint({ design, mission, items, gates }: Stage, campaign: Campaign): string {
  const parts = [
    design.rows,
    mission === "endless" ? mission : GOALS.map((goal) => mission[goal]),
    [items.growth, items.poison, items.life],
    gates === "none" ? gates : [gates.after, gates.length, gates.life, gates.exit],
    campaign.seed ?? null,
  ];
  return digest(JSON.stringify(parts));
}
