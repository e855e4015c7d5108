import { ITEM_KINDS } from "./design.js";
import type { Stage } from "./stage.js";

/** Whether an item or a gate is ever placed at random. If none is, the seed makes no difference. */
export function hasRandomness({ items, gates, start }: Stage): boolean {
  if (ITEM_KINDS.some((kind) => items[kind] > 0)) return true;
  return gates !== "none" && (start.gates === null || gates.life > 0);
}
