import { expiry, type Game, type Item } from "./game.js";
import type { Random } from "./random.js";
import { ITEM_KINDS, MAX_ITEMS } from "./stage/design.js";

/** Removes the items whose time is up, and tops each kind up to the stage's count. */
export function renewItems({ stage, tick, snake, items }: Game, random: Random): readonly Item[] {
  const renewed = items.filter((item) => item.expires !== tick);
  // Includes the cells of the items that have just vanished.
  const taken = items.map((item) => item.at);
  for (const kind of ITEM_KINDS) {
    let missing = stage.items[kind];
    for (const item of renewed) if (item.kind === kind) missing--;
    for (; missing > 0 && renewed.length < MAX_ITEMS; missing--) {
      const at = random.cell(stage, stage.floor, taken, snake);
      if (!at) return renewed;
      renewed.push({ kind, at, expires: expiry(tick, stage.items.life) });
      taken.push(at);
    }
  }
  return renewed;
}

export function itemsDue({ stage, tick, items }: Game): boolean {
  let growth = 0;
  for (const item of items) {
    if (item.expires === tick) return true;
    if (item.kind === "growth") growth++;
  }
  return growth < stage.items.growth || items.length - growth < stage.items.poison;
}
